#pragma once

#include <optional>

#include "base/interval.h"
#include "map/grid_shape.h"
#include "map/user_data.h"

namespace hexmap {

/// The game's rules for movement and line of sight. docs/games.md says how they apply.
struct GameRules {
  static constexpr Interval kRange{0, 1'000'000};

  double climb = 1;
  double plants = 0.5;
  double road = 0.5;
  double maxStep = 1;
  std::optional<double> water;  ///< The movement cost of entering water. If it is not set, water is impassable.
  double eye = 1;
  double treeHeight = 2;

  bool operator==(const GameRules&) const = default;
};

/// Describes one numeric rule for movement or sight, so that code can loop over all such rules.
struct RuleDefinition {
  std::string_view key;
  double GameRules::* value;
  std::string_view label;
  std::string_view help;
};

inline constexpr std::array<RuleDefinition, 6> kRuleRows{{
    {"climb", &GameRules::climb, "Climb", "Added to a step for each level that it goes up"},
    {"plants", &GameRules::plants, "Trees", "Added to a step for each density of plants, from 1 to 3"},
    {"road", &GameRules::road, "Road", "All that a step along a road costs"},
    {"maxStep", &GameRules::maxStep, "Steepest", "The most levels that one step may go up or down"},
    {"eye", &GameRules::eye, "Eye height", "In levels above the ground or the water"},
    {"treeHeight", &GameRules::treeHeight, "Tree height", "In levels. Plants of medium or high density block sight"},
}};

/// A terrain's movement rules, parsed from its "passable" and "cost" properties.
struct TerrainRules {
  std::optional<bool> passable;
  std::optional<double> cost;         ///< The movement cost of entering the terrain. It is always above 0.
  std::vector<std::string> problems;  ///< An error message for each of "passable" and "cost" whose value is invalid.
};

/// Reads a terrain's "passable" and "cost" as people type them: keys in any letter case, and values such as "False",
/// "no", 0 or "3".
TerrainRules terrainRulesOf(const UserData& data);

/// Whether a terrain's property is one of its movement rules, "passable" or "cost".
bool isTerrainRule(const Property& property);

/// Returns `data` with its "passable" and "cost" properties replaced by `rules`, in their standard spelling.
UserData withTerrainRules(UserData data, const TerrainRules& rules);

/// The distance between neighbouring hexes in the game's world, such as 6 miles.
struct MapScale {
  static constexpr Interval kRange{0, 1e12};
  static constexpr std::size_t kLongestUnit = 60;  ///< The longest allowed name of a distance unit, in bytes.

  double hex = 0;  ///< The distance across one hex in the game's own unit, or 0 if the map has no scale.
  std::string unit = "miles";

  bool operator==(const MapScale&) const = default;
};

/// How coordinates are shown to the user: as "4,17" from zero, or as "0518" like a wargame.
enum class HexNumbering : std::uint8_t { kFromZero, kWargame };
inline constexpr std::array<std::string_view, 2> kNumberingNames{"col,row", "0101"};

/// Formats a cell's coordinates as "4,17", or as "0518". The second form counts from 1, and is padded to suit the map's
/// longer side.
std::string placeName(HexNumbering numbering, const GridShape& shape, Offset cell);

/// Formats a distance for the user, such as "7 hexes, 42 miles".
std::string distanceText(const MapScale& scale, int hexes);

}  // namespace hexmap
