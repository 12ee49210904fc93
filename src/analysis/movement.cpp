#include "analysis/movement.h"

#include <charconv>

namespace hexmap {

double costOf(const PaletteEntry& entry) {
  // No sum of steps of this size overflows.
  constexpr double kDearest = 1e200;
  const std::string* passable = propertyJson(entry.data.properties, "passable");
  if (passable != nullptr && *passable == "false") return kNoStep;
  double cost = 0;
  if (const std::string* json = propertyJson(entry.data.properties, "cost"))
    std::from_chars(json->data(), json->data() + json->size(), cost);
  return cost > 0 ? std::min(cost, kDearest) : 1;
}

Movement::Movement(const Map& map, Traveller traveller)
    : rules_(map.rules),
      building_(traveller == Traveller::kRoadBuilder),
      steepest_(static_cast<int>(building_ ? std::min(rules_.maxStep, 1.0) : rules_.maxStep)),
      water_(building_ ? kNoStep : rules_.water.value_or(kNoStep)),
      // A bridge is dearer than a stretch of level road.
      river_(building_ ? 1.2 : 0) {
  std::ranges::transform(*map.palette, terrain_.begin(), costOf);
  cheapestTerrain_ = std::ranges::min(std::span(terrain_).first(map.palette->size()));
  if (cheapestTerrain_ == kNoStep) cheapestTerrain_ = 1;
  cheapest_ = map.grid.extent().layers().roads != 0 ? std::min(cheapestTerrain_, rules_.road) : cheapestTerrain_;
}

}  // namespace hexmap
