#pragma once

#include <optional>

#include "base/interval.h"
#include "map/grid_shape.h"
#include "map/user_data.h"

namespace hexmap {

/// Of movement and sight. docs/games.md says how they apply.
struct Rules {
  static constexpr Interval kRange{0, 1'000'000};

  double climb = 1;
  double plants = 0.5;
  double road = 0.5;
  double maxStep = 1;
  std::optional<double> water;  ///< Without it, water cannot be entered.
  double eye = 1;
  double treeHeight = 2;

  bool operator==(const Rules&) const = default;
};

/// A rule that always has a value.
struct RuleRow {
  std::string_view key;
  double Rules::* value;
  std::string_view label;
  std::string_view help;
};

inline constexpr std::array<RuleRow, 6> kRuleRows{{
    {"climb", &Rules::climb, "Climb", "Added to a step for each level that it goes up"},
    {"plants", &Rules::plants, "Trees", "Added to a step for each density of plants, from 1 to 3"},
    {"road", &Rules::road, "Road", "All that a step along a road costs"},
    {"maxStep", &Rules::maxStep, "Steepest", "The most levels that one step may go up or down"},
    {"eye", &Rules::eye, "Eye height", "In levels above the ground or the water"},
    {"treeHeight", &Rules::treeHeight, "Tree height", "In levels. Plants of medium or high density block sight"},
}};

/// What a terrain's properties "passable" and "cost" say.
struct TerrainRules {
  std::optional<bool> passable;
  std::optional<double> cost;         ///< It is above 0.
  std::vector<std::string> problems;  ///< A line for each of the two whose value cannot be read.
};

/// Reads them as people type them: keys in any letter case, and values such as "False", "no", 0 or "3".
TerrainRules terrainRulesOf(const UserData& data);

/// Whether a property of a terrain is one of those two.
bool isTerrainRule(const Property& property);

/// `data` with these rules, in their usual spelling, in place of any that it has.
UserData withTerrainRules(UserData data, const TerrainRules& rules);

/// The real distance from a cell to its neighbour.
struct MapScale {
  static constexpr Interval kRange{0, 1e12};
  static constexpr std::size_t kLongestUnit = 60;  ///< In bytes.

  double hex = 0;  ///< 0 if the map has no scale.
  std::string unit = "miles";

  bool operator==(const MapScale&) const = default;
};

/// How people see a cell's place.
enum class Numbering : std::uint8_t { kFromZero, kWargame };
inline constexpr std::array<std::string_view, 2> kNumberingNames{"col,row", "0101"};

/// "4,17", or "0518": from 1, with as many digits each as the map's longer side needs.
std::string placeName(Numbering numbering, const GridShape& shape, Offset cell);

/// "7 hexes, 42 miles".
std::string distanceText(const MapScale& scale, int hexes);

}  // namespace hexmap
