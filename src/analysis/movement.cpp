#include "analysis/movement.h"

namespace hexmap {

double costOf(const PaletteEntry& entry) {
  // A terrain's movement cost is capped at this value, so that the sum over a route cannot overflow.
  constexpr double kDearest = 1e200;
  const TerrainRules rules = terrainRulesOf(entry.data);
  return rules.passable.value_or(true) ? std::min(rules.cost.value_or(1), kDearest) : kNoStep;
}

MovementCosts::MovementCosts(const Map& map, TravellerKind traveller)
    : road_(map.rules.road),
      water_{0, traveller == TravellerKind::kRoadBuilder ? kNoStep : map.rules.water.value_or(kNoStep)},
      // Routing a new road through a cell with a river costs extra, since a bridge costs more than level road.
      river_{0, traveller == TravellerKind::kRoadBuilder ? 1.2 : 0},
      wall_{0, traveller == TravellerKind::kRoadBuilder ? 0 : kNoStep} {
  const GameRules& rules = map.rules;
  const double steepest = traveller == TravellerKind::kRoadBuilder ? std::min(rules.maxStep, 1.0) : rules.maxStep;
  for (int rise = -kMostRise; rise <= kMostRise; ++rise)
    slope_[kMostRise + rise] = std::abs(rise) > steepest ? kNoStep : rules.climb * std::max(rise, 0);
  for (int density = 0; density < std::ssize(plants_); ++density) plants_[density] = rules.plants * density;
  std::ranges::transform(*map.palette, terrain_.begin(), costOf);
  cheapestTerrain_ = std::ranges::min(std::span(terrain_).first(map.palette->size()));
  if (cheapestTerrain_ == kNoStep) cheapestTerrain_ = 1;
  cheapest_ = map.grid.extent().layers().roads != 0 ? std::min(cheapestTerrain_, road_) : cheapestTerrain_;
}

}  // namespace hexmap
