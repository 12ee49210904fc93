#pragma once

#include <cmath>

#include "map/cell.h"
#include "map/landscape.h"
#include "map/map.h"

namespace hexmap {

/// The movement cost of an impossible step between two hexes.
inline constexpr double kNoStep = HUGE_VAL;

/// The kind of traveller that a route is found for.
enum class TravellerKind : std::uint8_t {
  kWalker,
  /// Finds routes for new roads. It pays the movement costs of walking, plus extra in cells with a river. It may cross
  /// walls, where gates can be opened, but not water or cliffs.
  kRoadBuilder,
};

/// Gives the cost of each step between two hexes, by the map's rules and its terrains.
class MovementCosts {
 public:
  explicit MovementCosts(const Map& map, TravellerKind traveller = TravellerKind::kWalker);

  /// Tells whether a cell is passable, so that a route may enter it.
  [[nodiscard]] bool mayEnter(const HexCell& cell) const {
    return cell.absent == 0 && cell.structure == 0 && terrain_[cell.terrain] != kNoStep &&
           water_[isOpenWater(cell) ? 1 : 0] != kNoStep;
  }

  /// Returns the movement cost of stepping from one cell to its neighbour in `direction`.
  [[nodiscard, gnu::always_inline]] double cost(const HexCell& from, const HexCell& to, int direction) const {
    const int rise = standingLevel(to) - standingLevel(from);
    const double ground = terrain_[to.terrain] + slope_[kMostRise + rise] + plants_[to.plants] +
                          water_[isOpenWater(to) ? 1 : 0] + river_[std::min<int>(to.river, 1)] +
                          kBarred[std::min(to.absent | to.structure, 1)];
    if (((from.roads >> direction) & 1) != 0 && ground != kNoStep) return road_;
    return ground + wall_[from.walls ^ to.walls];
  }

  /// Returns a lower bound on the movement cost of any step between two hexes.
  [[nodiscard]] double cheapest() const { return cheapest_; }
  /// Returns a lower bound on the movement cost of any step that does not follow a road. The bound is above 0.
  [[nodiscard]] double cheapestTerrain() const { return cheapestTerrain_; }

 private:
  /// The greatest possible height difference between two cells, in levels: from the lowest ground to the surface of the
  /// deepest water on the highest ground.
  static constexpr int kMostRise = kMaxElevation + UINT8_MAX - kMinElevation;
  /// The extra movement cost without an obstacle (index 0) and with it (index 1). A table lookup is faster than a
  /// branch that the processor cannot predict.
  using CostWithoutAndWith = std::array<double, 2>;
  static constexpr CostWithoutAndWith kBarred{0, kNoStep};

  double road_;
  CostWithoutAndWith water_;
  CostWithoutAndWith river_;
  CostWithoutAndWith wall_;
  std::array<double, 4> plants_{};
  std::array<double, (2 * kMostRise) + 1> slope_{};
  std::array<double, kMaxPaletteSize> terrain_{};
  double cheapestTerrain_;
  double cheapest_;
};

/// Returns the movement cost of entering a terrain, which is 1 unless the terrain sets its own. An impassable terrain
/// costs `kNoStep`.
double costOf(const PaletteEntry& entry);

}  // namespace hexmap
