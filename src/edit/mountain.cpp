#include "edit/mountain.h"

#include "base/hash.h"
#include "edit/terrain_lookup.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

double chance(Axial key, std::uint32_t seed) { return hashOf(key.q, key.r, seed) / static_cast<double>(UINT32_MAX); }

/// Returns a mountain's height in elevation levels. A hill is low enough to have only slopes, and a rocky mountain has
/// cliffs.
double heightOf(const MountainBrush& mountain) {
  return (mountain.kind == MountainBrush::MountainKind::kRocky ? 2.5 : 0.8) * (mountain.radius + 1);
}

/// Returns the mountain's height at a cell as a fraction, from 0 at its foot to 1 at its highest peak.
double shareAt(const GridShape& shape, Offset cell, Axial peak, const MountainBrush& mountain,
               const Symmetry& symmetry) {
  // The noise added to a cell's distance from the mountain's peak is less than one hex, so that the slope has no pits
  // that would trap a river.
  constexpr double kRagged = 0.7;
  constexpr double kSaddle = 0.55;
  const double aside = kRagged * (chance(symmetry.representative(shape, cell), mountain.seed) - 0.5);
  const double away = distanceToImages(shape, symmetry, cell, peak);
  const double near = std::max(0.0, 1 - ((away + (away > 0 ? aside : 0)) / (mountain.radius + 0.8)));
  const double form = mountain.kind == MountainBrush::MountainKind::kRocky ? near * (0.35 + (0.65 * near))
                                                                           : glm::smoothstep(0.0, 1.0, near);
  // All peaks but the main summit get a random lower height, so that a mountain range has passes.
  return form * (peak == mountain.summit ? 1 : glm::mix(kSaddle, 1.0, chance(peak, mountain.seed + 1)));
}

/// Caches the `GroundKind` of each terrain in a palette. Terrains may be appended to the palette while the cache is in
/// use.
class GroundKindCache {
 public:
  GroundKindCache(const Theme& theme, const Shared<Palette>& palette) : theme_(theme), palette_(palette) {}

  GroundKind of(int terrain) {
    if (!known_[terrain]) known_[terrain] = meaningOf(theme_, (*palette_)[terrain]).kind;
    return *known_[terrain];
  }

 private:
  const Theme& theme_;
  const Shared<Palette>& palette_;
  std::array<std::optional<GroundKind>, kMaxPaletteSize> known_;
};

/// Gives a cell on a new mountain the terrain and plants that suit its height. The cell was raised by `rise` elevation
/// levels, and `was` is its earlier state.
void coverSlope(HexCell& cell, const HexCell& was, int rise, const MountainBrush& mountain, bool wooded,
                const Theme& theme, Shared<Palette>& palette, GroundKindCache& kinds) {
  constexpr double kSnowLine = 0.68;
  constexpr double kTreeLine = 0.22;
  constexpr int kLeastForSnow = 4;
  const double share = rise / heightOf(mountain);
  if (cell.water > 0) return;
  if (mountain.kind == MountainBrush::MountainKind::kRocky && share > kTreeLine) {
    if (kinds.of(cell.terrain) != GroundKind::kSnow)
      cell.terrain = terrainOfKind(palette, theme, share > kSnowLine && rise >= kLeastForSnow ? "snow" : "rock");
    cell.plants = 0;
    cell.farms = 0;
    return;
  }
  if (was.water > 0) cell.terrain = terrainOfKind(palette, theme, rise == 1 ? "sand" : "grass");
  if (kinds.of(cell.terrain) != GroundKind::kGrass) return;
  if (mountain.kind == MountainBrush::MountainKind::kHill && share > 0.5)
    cell.terrain = terrainOfKind(palette, theme, "meadow");
  if (mountain.kind == MountainBrush::MountainKind::kRocky && wooded && cell.plants + cell.farms + cell.buildings == 0)
    cell.plants = 2;
}

/// Lowers a new hill's elevations `levels` until the hill makes no cliff where the ground had none. No cell is lowered
/// below its elevation in `grid`.
void easeSlopes(std::map<Offset, int>& levels, const HexGrid& before, const HexGrid& grid) {
  for (bool lowered = true; std::exchange(lowered, false);) {
    for (auto& [at, level] : levels) {
      int highest = level;
      grid.topology().forEachNeighbour(at, [&](int, Offset next) {
        if (surfaceLevel(before.at(at)) - surfaceLevel(before.at(next)) > 1) return;
        const auto raised = levels.find(next);
        highest = std::min(highest, 1 + std::max(surfaceLevel(grid.at(next)),
                                                 raised != levels.end() ? raised->second : kMinElevation));
      });
      highest = std::max(highest, std::min(level, grid.at(at).level()));
      if (std::exchange(level, highest) != highest) lowered = true;
    }
  }
}

}  // namespace

Map shapeMountain(Map map, const HexGrid& before, const CellSet& cells, Axial peak, const MountainBrush& mountain,
                  const Symmetry& symmetry) {
  const GridShape& shape = before.shape();
  const bool hollow = mountain.kind == MountainBrush::MountainKind::kHollow;
  // A mountain that is raised under water starts from just below the surface, however deep the water is.
  const auto footOf = [](const HexCell& cell) { return surfaceLevel(cell) - (cell.water > 0 ? 1 : 0); };
  std::map<Offset, int> levels;
  forEachIn(cells, [&](Offset at) {
    const auto rise = static_cast<int>(std::lround(heightOf(mountain) * shareAt(shape, at, peak, mountain, symmetry)));
    if (rise != 0) levels[at] = hollow ? before.at(at).level() - rise : footOf(before.at(at)) + rise;
  });
  if (mountain.kind == MountainBrush::MountainKind::kHill) easeSlopes(levels, before, map.grid);

  // A mountain's cells are processed one at a time, so that only the terrains that they use are added to the map's
  // palette.
  std::map<Offset, HexCell> shaped;
  CellSet changed;
  GroundKindCache kinds(themeOf(map), map.palette);
  for (const auto& [at, level] : levels) {
    const HexCell& was = before.at(at);
    HexCell cell = was;
    moveGround(cell, level);
    if (hollow ? cell.level() >= map.grid.at(at).level() : cell.level() <= map.grid.at(at).level()) continue;
    if (!hollow)
      coverSlope(cell, was, level - footOf(was), mountain,
                 chance(symmetry.representative(shape, at), mountain.seed + 2) < 0.55, themeOf(map), map.palette,
                 kinds);
    shaped[at] = cell;
    changed.insert(at);
  }
  map.grid = changeCells(map.grid, changed, [&](Offset at, HexCell& cell) { cell = shaped.at(at); });
  return map;
}

}  // namespace hexmap
