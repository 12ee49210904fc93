#pragma once

#include "exchange/import_report.h"
#include "map/colour.h"
#include "map/game/field.h"

namespace hexmap {

// What a hex of a MegaMek board says, and what of that a cell shows.

/// One of a hex's terrains: "name:level" or "name:level:exits".
struct BoardTerrain {
  std::string name;  ///< In lower case.
  std::int64_t level = 0;
  std::optional<std::int64_t> exits;

  [[nodiscard]] std::string text() const {
    return exits ? fmt::format("{}:{}:{}", name, level, *exits) : fmt::format("{}:{}", name, level);
  }
};

/// A hex, apart from its level.
struct BoardHex {
  std::vector<BoardTerrain> terrains;
  std::string theme;
  std::optional<std::int64_t> level;  ///< Only if no cell can have it.

  /// Null if it has none.
  [[nodiscard]] const BoardTerrain* find(std::string_view name) const {
    const auto found = std::ranges::find(terrains.rbegin(), terrains.rend(), name, &BoardTerrain::name);
    return found == terrains.rend() ? nullptr : &*found;
  }
  [[nodiscard]] std::int64_t levelOf(std::string_view name) const {
    return find(name) != nullptr ? find(name)->level : 0;
  }
  [[nodiscard]] std::string terrainsText() const;
};

/// Throws a `BoardError`.
std::vector<BoardTerrain> readTerrains(std::string_view text);

/// A theme or a terrain that gives a hex its colour.
struct BoardGround {
  std::string_view name;
  Colour colour;
};

/// The first `kBoardThemes` are themes, and the first of all stands for none. A hex shows the last that it has.
std::span<const BoardGround> boardGrounds();
inline constexpr int kBoardThemes = 7;
int groundOf(const BoardHex& hex);

/// Without its terrain and its level, and with only the roads whose exits are written.
HexCell cellOf(const BoardHex& hex, ImportReport& report);

// So that it can go back as it came, a board's hexes are kept in a secret field, with a region for each that differs.
// They are then moved, copied and undone with their cells.

inline constexpr std::string_view kBoardField = "MegaMek";
/// That field has this property, as false, if the board's option was.
inline constexpr std::string_view kRoadsToPavement = "exit_roads_to_pavement";

inline bool isBoardSource(const Field& field) { return field.name == kBoardField && !field.numeric(); }
Region regionOf(const BoardHex& hex);
/// Blank if it has been changed into something that is no hex.
BoardHex boardHexOf(const Region& region);

/// With the roads that join by themselves, and each on both sides of its edge. `sources` holds places in `kinds`.
HexGrid withBoardRoads(const HexGrid& grid, const FieldCells& sources, std::span<const BoardHex> kinds,
                       bool roadsToPavement);

}  // namespace hexmap
