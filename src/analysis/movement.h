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
    return cell.absent == 0 && cell.structure == 0 && terrain_[cell.terrain] != kNoStep &&
           water_[isOpenWater(cell) ? 1 : 0] != kNoStep;
  }

  /// Into the neighbour that lies in `direction`.
  [[nodiscard, gnu::always_inline]] double cost(const HexCell& from, const HexCell& to, int direction) const {
    const int rise = standingLevel(to) - standingLevel(from);
    const double ground = terrain_[to.terrain] + slope_[kMostRise + rise] + plants_[to.plants] +
                          water_[isOpenWater(to) ? 1 : 0] + river_[std::min<int>(to.river, 1)] +
                          kBarred[std::min(to.absent | to.structure, 1)];
    if (((from.roads >> direction) & 1) != 0 && ground != kNoStep) return road_;
    return ground + wall_[from.walls ^ to.walls];
  }

  /// No step costs less.
  [[nodiscard]] double cheapest() const { return cheapest_; }
  /// No step off the roads costs less. It is above 0.
  [[nodiscard]] double cheapestTerrain() const { return cheapestTerrain_; }

 private:
  /// Between the deepest water on the highest ground, and the lowest ground.
  static constexpr int kMostRise = kMaxElevation + UINT8_MAX - kMinElevation;
  /// What is added without something, and with it. A search cannot foresee branches on these, so they are tables.
  using Either = std::array<double, 2>;
  static constexpr Either kBarred{0, kNoStep};

  double road_;
  Either water_;
  Either river_;
  Either wall_;
  std::array<double, 4> plants_{};
  std::array<double, (2 * kMostRise) + 1> slope_{};
  std::array<double, kMaxPaletteSize> terrain_{};
  double cheapestTerrain_;
  double cheapest_;
};

/// Its property "cost" if that is a positive number, and otherwise 1. `kNoStep` if "passable" is false.
double costOf(const PaletteEntry& entry);

}  // namespace hexmap
