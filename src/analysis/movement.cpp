#include "analysis/movement.h"

#include <charconv>

#include "base/numbers.h"

namespace hexmap {

double costOf(const PaletteEntry& entry) {
  // No sum of steps of this size overflows.
  constexpr double kDearest = 1e200;
  const std::string* passable = propertyJson(entry.data.properties, "passable");
  if (passable != nullptr && *passable == "false") return kNoStep;
  const std::string* json = propertyJson(entry.data.properties, "cost");
  const double cost = json != nullptr ? parseNumber<double>(*json).value_or(0) : 0;
  return cost > 0 ? std::min(cost, kDearest) : 1;
}

Movement::Movement(const Map& map, Traveller traveller)
    : road_(map.rules.road),
      water_{0, traveller == Traveller::kRoadBuilder ? kNoStep : map.rules.water.value_or(kNoStep)},
      // A bridge is dearer than a stretch of level road.
      river_{0, traveller == Traveller::kRoadBuilder ? 1.2 : 0},
      wall_{0, traveller == Traveller::kRoadBuilder ? 0 : kNoStep} {
  const Rules& rules = map.rules;
  const double steepest = traveller == Traveller::kRoadBuilder ? std::min(rules.maxStep, 1.0) : rules.maxStep;
  for (int rise = -kMostRise; rise <= kMostRise; ++rise)
    slope_[kMostRise + rise] = std::abs(rise) > steepest ? kNoStep : rules.climb * std::max(rise, 0);
  for (int density = 0; density < std::ssize(plants_); ++density) plants_[density] = rules.plants * density;
  std::ranges::transform(*map.palette, terrain_.begin(), costOf);
  cheapestTerrain_ = std::ranges::min(std::span(terrain_).first(map.palette->size()));
  if (cheapestTerrain_ == kNoStep) cheapestTerrain_ = 1;
  cheapest_ = map.grid.extent().layers().roads != 0 ? std::min(cheapestTerrain_, road_) : cheapestTerrain_;
}

}  // namespace hexmap
