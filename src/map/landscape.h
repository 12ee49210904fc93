#pragma once

#include <string_view>

#include "hex/transform.h"
#include "map/grid.h"

// The rules of water, rivers and roads. Maps may break them: tools refuse to, and the editor marks where one does.

namespace hexmap {

/// The level just under which a wet cell's water stands; for a dry cell, that of its ground.
constexpr int surfaceLevel(const HexCell& cell) { return cell.level() + cell.water; }

/// The level of its roads and of whoever is in it: that of its deck, or else `surfaceLevel`.
constexpr int standingLevel(const HexCell& cell) {
  return cell.level() + (cell.bridge != 0 ? cell.bridge : cell.water);
}

/// Whether it has water and no deck over that.
constexpr bool isOpenWater(const HexCell& cell) { return cell.water > 0 && cell.bridge == 0; }

/// Puts a deck at `level`, as far as it can; none if the ground is that high.
constexpr void setDeck(HexCell& cell, int level) {
  cell.bridge = static_cast<std::uint8_t>(std::clamp(level - cell.level(), 0, 255));
}

/// Sets the depth that puts the water at `level`, as far as it can; none if the ground is that high.
constexpr void setSurface(HexCell& cell, int level) {
  cell.water = static_cast<std::uint8_t>(std::clamp(level - cell.level(), 0, 255));
}

/// Changes the ground and leaves any water's surface and any deck where they are.
constexpr void moveGround(HexCell& cell, int level) {
  const int surface = surfaceLevel(cell);
  const int deck = standingLevel(cell);
  cell.setLevel(level);
  if (cell.bridge > 0) setDeck(cell, deck);
  if (cell.water > 0) setSurface(cell, surface);
}

/// Sets of edges have a bit for each direction.
constexpr bool hasEdge(unsigned edges, int direction) { return ((edges >> turned(direction, 0)) & 1U) != 0; }
constexpr std::uint8_t edgeBit(int direction) { return static_cast<std::uint8_t>(1U << direction); }

constexpr bool flowsToward(const HexCell& cell, int direction) { return cell.river == direction + 1; }

/// Whether two neighbouring decks join without a road between them. They do if one has no roads at all, and no cliff
/// parts them.
constexpr bool decksJoin(const HexCell& a, const HexCell& b) {
  const int rise = standingLevel(a) - standingLevel(b);
  return a.bridge != 0 && b.bridge != 0 && (a.roads == 0 || b.roads == 0) && rise >= -1 && rise <= 1;
}

/// The edges through which a river may enter a cell, as turns from its outflow, with the straightest course first.
inline constexpr std::array kInflowTurns{3, 2, 4, 1, 5};

/// The edges of a cell that a river crosses, in or out. A source on the rim enters from off the map.
unsigned riverEdges(const HexGrid& grid, Offset at);

/// A river grows for this many cells, so a change to one shows this far downstream.
inline constexpr int kFullFlow = 14;

/// How many cells drain through this one, itself included, up to `kFullFlow`. A lake, or the land beyond the rim,
/// counts as half of that.
int flowThrough(const HexGrid& grid, Offset at);

/// Why no river should flow, or no road lead, from one cell to the next; empty if it may.
std::string_view riverRefusal(const HexCell& from, const HexCell& to);
std::string_view roadRefusal(const HexCell& from, const HexCell& to);

/// What is wrong with a cell's river or roads; empty if nothing is.
std::string_view problemAt(const HexGrid& grid, Offset at);

/// With its river and its roads turned or mirrored.
HexCell turnedCell(HexCell cell, HexTransform transform);

}  // namespace hexmap
