#pragma once

#include "exchange/import_report.h"
#include "map/colour.h"
#include "map/game/field.h"

namespace hexmap {

// These types describe a hex of a MegaMek board, and convert it to a cell of a map.

/// One terrain of a MegaMek hex, which a board writes as "name:level" or "name:level:exits".
struct MegaMekTerrain {
  std::string name;  ///< The terrain's name, in lower case.
  std::int64_t level = 0;
  std::optional<std::int64_t> exits;

  [[nodiscard]] std::string text() const {
    return exits ? fmt::format("{}:{}:{}", name, level, *exits) : fmt::format("{}:{}", name, level);
  }
};

/// The terrains and the theme of a hex on a MegaMek board.
struct MegaMekHex {
  std::vector<MegaMekTerrain> terrains;
  std::string theme;
  std::optional<std::int64_t> level;  ///< The hex's level is kept here only if it is out of a cell's range.

  /// Returns the hex's last terrain with that name, or null if it has none.
  [[nodiscard]] const MegaMekTerrain* find(std::string_view name) const {
    const auto found = std::ranges::find(terrains.rbegin(), terrains.rend(), name, &MegaMekTerrain::name);
    return found == terrains.rend() ? nullptr : &*found;
  }
  [[nodiscard]] std::int64_t levelOf(std::string_view name) const {
    return find(name) != nullptr ? find(name)->level : 0;
  }
  [[nodiscard]] std::string terrainsText() const;
};

/// Parses a hex's list of terrains. Throws a `MegaMekError` if the list is malformed.
std::vector<MegaMekTerrain> readTerrains(std::string_view text);

/// A MegaMek theme or terrain that gives a hex its colour.
struct MegaMekGround {
  std::string_view name;
  Colour colour;
};

/// Lists the grounds that a MegaMek hex can show. The first `kBoardThemes` are themes, and the very first means no
/// theme. A hex shows the last ground in this list that it has.
std::span<const MegaMekGround> boardGrounds();
inline constexpr int kBoardThemes = 7;
int groundOf(const MegaMekHex& hex);

/// Converts a MegaMek hex to a cell, apart from its terrain and level. Only roads with explicit exits are set.
HexCell cellOf(const MegaMekHex& hex, ImportReport& report);

// The name of the secret field that keeps an imported board's original hexes, with a region for each distinct hex. The
// originals are thus moved, copied and undone with their cells, and can be exported again unchanged.

inline constexpr std::string_view kBoardField = "MegaMek";
/// The field `kBoardField` has this property, set to false, if the MegaMek board turned the option of that name off.
inline constexpr std::string_view kRoadsToPavement = "exit_roads_to_pavement";

inline bool isBoardSource(const Field& field) { return field.name == kBoardField && !field.numeric(); }
Region regionOf(const MegaMekHex& hex);
/// Returns the MegaMek hex that a region stores, or a blank hex if the user has edited it into something invalid.
MegaMekHex boardHexOf(const Region& region);

/// Adds the roads that MegaMek joins automatically, and puts each road on both sides of its edge. `sources` holds each
/// cell's index in `kinds`.
HexGrid withBoardRoads(const HexGrid& grid, const FieldCells& sources, std::span<const MegaMekHex> kinds,
                       bool roadsToPavement);

}  // namespace hexmap
