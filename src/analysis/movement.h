#pragma once

#include <cmath>

#include "map/cell.h"
#include "map/landscape.h"
#include "map/map.h"

namespace hexmap {

/// What a step costs where there is none.
inline constexpr double kNoStep = HUGE_VAL;

/// Who is on the way.
enum class Traveller : std::uint8_t {
  kWalker,
  /// Pays the same, and more in a river's cell. It opens gates in walls, and keeps off water and cliffs.
  kRoadBuilder,
};

/// The cost of each step on a map, by its rules and its palette.
class Movement {
 public:
  explicit Movement(const Map& map, Traveller traveller = Traveller::kWalker);

  /// Whether any step could end there.
  [[nodiscard]] bool mayEnter(const HexCell& cell) const {
    return cell.absent == 0 && terrain_[cell.terrain] != kNoStep && (cell.water == 0 || water_ != kNoStep);
  }

  /// Into the neighbour that lies in `direction`.
  [[nodiscard, gnu::always_inline]] double cost(const HexCell& from, const HexCell& to, int direction) const {
    const int rise = surfaceLevel(to) - surfaceLevel(from);
    if (!mayEnter(to) || std::abs(rise) > steepest_) return kNoStep;
    if (((from.roads >> direction) & 1) != 0) return rules_.road;
    if (from.walls != to.walls && !building_) return kNoStep;
    return terrain_[to.terrain] + (rules_.climb * std::max(rise, 0)) + (rules_.plants * to.plants) +
           (to.water > 0 ? water_ : 0) + (to.river != 0 ? river_ : 0);
  }

  /// No step costs less.
  [[nodiscard]] double cheapest() const { return cheapest_; }
  /// No step off the roads costs less. It is above 0.
  [[nodiscard]] double cheapestTerrain() const { return cheapestTerrain_; }

 private:
  Rules rules_;
  bool building_;
  int steepest_;
  double water_;
  double river_;
  std::array<double, kMaxPaletteSize> terrain_{};
  double cheapestTerrain_;
  double cheapest_;
};

/// Its property "cost" if that is a positive number, and otherwise 1. `kNoStep` if "passable" is false.
double costOf(const PaletteEntry& entry);

}  // namespace hexmap
