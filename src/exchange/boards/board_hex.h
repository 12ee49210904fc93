#pragma once

#include "exchange/import_report.h"
#include "map/colour.h"
#include "map/game/field.h"

namespace hexmap {

// These types describe a hex of a MegaMek board, and convert it to a cell of a map.

/// One terrain of a MegaMek hex, which a board writes as "name:level" or "name:level:exits".
struct MegaMekTerrain {
  std::string name;  ///< The MegaMek terrain's name, in lower case.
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
  std::optional<std::int64_t> level;  ///< The MegaMek hex's level, set only if a map cell cannot store it.

  /// Returns the MegaMek hex's last terrain with the given name, or null if it has none.
  [[nodiscard]] const MegaMekTerrain* find(std::string_view name) const {
    const auto found = std::ranges::find(terrains.rbegin(), terrains.rend(), name, &MegaMekTerrain::name);
    return found == terrains.rend() ? nullptr : &*found;
  }
  [[nodiscard]] std::int64_t levelOf(std::string_view name) const {
    return find(name) != nullptr ? find(name)->level : 0;
  }
  [[nodiscard]] std::string terrainsText() const;
};

/// Parses a MegaMek hex's list of terrains. Throws a `MegaMekError` if the list is malformed.
std::vector<MegaMekTerrain> readTerrains(std::string_view text);

/// A MegaMek theme or terrain that gives a hex its colour.
struct MegaMekGround {
  std::string_view name;
  Colour colour;
};

/// Lists the MegaMek themes and terrains that give a hex its colour. The first `kBoardThemes` entries are themes, and
/// entry 0 means no theme. If several entries apply to a hex, the last one wins.
std::span<const MegaMekGround> boardGrounds();
inline constexpr int kBoardThemes = 7;
int groundOf(const MegaMekHex& hex);

/// Converts a MegaMek hex to a cell, apart from its terrain and level. Only roads with explicit exits are set.
HexCell cellOf(const MegaMekHex& hex, ImportReport& report);

// The name of the secret data field in which a map keeps the original hexes of an imported MegaMek board, with one
// region for each distinct hex. The originals are thus moved, copied and undone with their cells, and can be exported
// again unchanged.

inline constexpr std::string_view kBoardField = "MegaMek";
/// The name of a MegaMek board option. If an imported board turns it off, the data field `kBoardField` gets a property
/// of this name, set to false.
inline constexpr std::string_view kRoadsToPavement = "exit_roads_to_pavement";

inline bool isBoardSource(const Field& field) { return field.name == kBoardField && !field.numeric(); }
Region regionOf(const MegaMekHex& hex);
/// Returns the MegaMek hex stored in a region of the data field `kBoardField`, or a blank hex if the user's edits have
/// made the region invalid.
MegaMekHex boardHexOf(const Region& region);

/// Adds the roads that MegaMek joins automatically, and marks each road in both hexes that it connects. `sources` gives
/// each cell's original MegaMek hex, as an index into `kinds`.
HexGrid withBoardRoads(const HexGrid& grid, const FieldCells& sources, std::span<const MegaMekHex> kinds,
                       bool roadsToPavement);

}  // namespace hexmap
