#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "map/map.h"
#include "map/progress.h"

namespace hexmap {

enum class Preset : std::uint8_t { kContinent, kIslands, kHighlands };
inline constexpr std::array<const char*, 3> kPresetNames{"continent", "islands", "highlands"};

/// Where the wind comes from.
enum class Wind : std::uint8_t { kWest, kNorth, kEast, kSouth };
inline constexpr std::array<const char*, 4> kWindNames{"west", "north", "east", "south"};

struct WorldRecipe {
  GridShape shape{80, 60};
  std::uint32_t seed = 1;
  Preset preset = Preset::kContinent;
  Wind wind = Wind::kWest;
  // `kWorldDials` explains these.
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

/// A number of the recipe, for the command line and the dialog alike.
struct WorldDial {
  const char* name;
  const char* label;
  double WorldRecipe::* value;
  Interval range;
  const char* help;
};

inline constexpr std::array<WorldDial, 8> kWorldDials{{
    {"land", "Land", &WorldRecipe::land, {0.05, 0.95}, "The share of cells above the sea"},
    {"roughness", "Roughness", &WorldRecipe::roughness, {0, 1}, "How high the mountains are, and how ragged the coast"},
    {"erosion", "Erosion", &WorldRecipe::erosion, {0, 1}, "How deep running water has cut its valleys"},
    {"moisture", "Moisture", &WorldRecipe::moisture, {0, 1}, "How much rain the wind brings"},
    {"rivers", "Rivers", &WorldRecipe::rivers, {0, 1}, "How many rivers there are"},
    {"towns", "Towns", &WorldRecipe::towns, {0, 1}, "How many towns there are, with their farms and roads"},
    {"north",
     "North edge",
     &WorldRecipe::northLatitude,
     {-90, 90},
     "The latitude of the north edge, which sets its temperature"},
    {"south", "South edge", &WorldRecipe::southLatitude, {-90, 90}, "The latitude of the south edge"},
}};

/// Names the first value that is out of range, with its range.
Result<> checkRecipe(const WorldRecipe& recipe);

/// The same recipe gives the same map, on any number of threads.
Result<Map> generateWorld(const WorldRecipe& recipe, const Progress& progress = {});

}  // namespace hexmap
