#pragma once

#include <string_view>

#include "hex/transform.h"
#include "map/grid.h"

// The rules for water, rivers and roads, such as that no river runs uphill. The editing tools never break them. A
// loaded map may, and the editor then highlights the hex.

namespace hexmap {

/// Returns the elevation of a cell's water surface, or of its ground if the cell is dry.
constexpr int surfaceLevel(const HexCell& cell) { return cell.level() + cell.water; }

/// Returns the elevation at which roads run and units stand in a cell: on its bridge, if any, or else on its water or
/// ground.
constexpr int standingLevel(const HexCell& cell) {
  return cell.level() + (cell.bridge != 0 ? cell.bridge : cell.water);
}

/// Whether the cell has water and no bridge over the water.
constexpr bool isOpenWater(const HexCell& cell) { return cell.water > 0 && cell.bridge == 0; }

/// Gives the cell a bridge whose deck is at `level`, or removes its bridge if the ground is already that high.
constexpr void setDeck(HexCell& cell, int level) {
  cell.bridge = static_cast<std::uint8_t>(std::clamp(level - cell.level(), 0, 255));
}

/// Sets the cell's water depth so that the surface is at `level`. The cell becomes dry if the ground is that high.
constexpr void setSurface(HexCell& cell, int level) {
  cell.water = static_cast<std::uint8_t>(std::clamp(level - cell.level(), 0, 255));
}

/// Changes a cell's ground elevation, while keeping its water surface and its bridge at their present heights.
constexpr void moveGround(HexCell& cell, int level) {
  const int surface = surfaceLevel(cell);
  const int deck = standingLevel(cell);
  cell.setLevel(level);
  if (cell.bridge > 0) setDeck(cell, deck);
  if (cell.water > 0) setSurface(cell, surface);
}

/// Whether `edges`, a mask with one bit for each of a hex's six edges, has the bit for `direction`.
constexpr bool hasEdge(unsigned edges, int direction) { return ((edges >> turned(direction, 0)) & 1U) != 0; }
constexpr std::uint8_t edgeBit(int direction) { return static_cast<std::uint8_t>(1U << direction); }

constexpr bool flowsToward(const HexCell& cell, int direction) { return cell.river == direction + 1; }

/// Whether the bridges of two neighbouring cells join although no road links them. They do if one of them has no roads
/// at all, and their heights differ by at most one level.
constexpr bool decksJoin(const HexCell& a, const HexCell& b) {
  const int rise = standingLevel(a) - standingLevel(b);
  return a.bridge != 0 && b.bridge != 0 && (a.roads == 0 || b.roads == 0) && rise >= -1 && rise <= 1;
}

/// The hex edges through which a river may flow in, as 60-degree turns from the edge where it flows out. The
/// straightest course comes first.
inline constexpr std::array kInflowTurns{3, 2, 4, 1, 5};

/// Returns a bit mask of the cell's edges through which a river flows in or out. A river that starts at the map's edge
/// counts as flowing in from outside.
unsigned riverEdges(const HexGrid& grid, Offset at);

/// A river widens over this many cells, so an edit to a river can change its look this far downstream.
inline constexpr int kFullFlow = 14;

/// Returns how many river cells drain through this cell, itself included, up to `kFullFlow`. A lake, or a source beyond
/// the map's edge, counts as half of `kFullFlow`.
int flowThrough(const HexGrid& grid, Offset at);

/// `riverRefusal` and `roadRefusal` say why a river or a road may not go from one cell to the next, or return an empty
/// string if it may.
std::string_view riverRefusal(const HexCell& from, const HexCell& to);
std::string_view roadRefusal(const HexCell& from, const HexCell& to);

/// Describes what is wrong with a cell's river or roads, or returns an empty text if nothing is.
std::string_view problemAt(const HexGrid& grid, Offset at);

/// Returns the cell with the directions of its river and its roads rotated or mirrored.
HexCell turnedCell(HexCell cell, HexTransform transform);

}  // namespace hexmap
