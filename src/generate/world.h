#pragma once

#include <array>
#include <string_view>

#include "base/progress.h"
#include "map/map.h"

namespace hexmap {

enum class Preset : std::uint8_t { kContinent, kIslands, kHighlands };

/// Where the wind comes from.
enum class Wind : std::uint8_t { kWest, kNorth, kEast, kSouth };

struct WorldRecipe {
  GridShape shape{80, 60};
  std::uint32_t seed = 1;
  Preset preset = Preset::kContinent;
  Wind wind = Wind::kWest;
  // `worldOptions` explains these.
  double land = 0.5;
  double roughness = 0.5;
  double erosion = 0.5;
  double moisture = 0.5;
  double rivers = 0.5;
  double towns = 0.5;
  double northLatitude = 60;
  double southLatitude = 28;

  bool operator==(const WorldRecipe&) const = default;
};

/// The share of land that suits a preset.
constexpr double usualLand(Preset preset) { return std::array{0.5, 0.32, 0.88}[static_cast<std::size_t>(preset)]; }

/// All of a recipe but its shape, for the command line and the dialog alike. "land" is automatic: as suits the preset.
OptionRows worldOptions();
WorldRecipe recipeOf(GridShape shape, const Options& options);

/// Names the first value that is out of range, with its range.
Result<> checkRecipe(const WorldRecipe& recipe);

/// The same recipe gives the same map, on any number of threads.
Result<Map> generateWorld(const WorldRecipe& recipe, const Progress& progress = {});

}  // namespace hexmap
