#include "edit/sketch/traced_land.h"

#include "base/hash.h"
#include "edit/sketch/raster.h"
#include "edit/sketch/sketch.h"
#include "edit/water_edit.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "theme/terrain_meaning.h"

namespace hexmap {
namespace {

/// The relief that a terrain's cells get when a map is traced from a picture. Marsh and ice may be wet or dry.
enum class Landform : std::uint8_t { kPlain, kDeep, kShallows, kWetOrDry, kForest, kHills, kMountains, kSnow };

Landform landformOf(const Theme& theme, const PaletteEntry& entry) {
  switch (meaningOf(theme, entry).kind) {
    case GroundKind::kPlain:
      return looksLikeWater(entry.ownColour.value_or(entry.colour)) ? Landform::kDeep : Landform::kPlain;
    case GroundKind::kSea: return Landform::kDeep;
    case GroundKind::kShallows: return Landform::kShallows;
    case GroundKind::kMarsh:
    case GroundKind::kIce: return Landform::kWetOrDry;
    case GroundKind::kForest:
    case GroundKind::kJungle:
    case GroundKind::kTaiga: return Landform::kForest;
    case GroundKind::kHills:
    case GroundKind::kEarth: return Landform::kHills;
    case GroundKind::kRock:
    case GroundKind::kBasalt: return Landform::kMountains;
    case GroundKind::kSnow: return Landform::kSnow;
    default: return Landform::kPlain;
  }
}

void setWaterAndTrees(HexCell& cell, Landform form, Landform earlier, int seaLevel) {
  constexpr int kSeaDepth = 2;
  constexpr std::uint8_t kDenseTrees = 3;
  if (form == Landform::kDeep || form == Landform::kShallows) {
    const int surface = cell.water > 0 ? surfaceLevel(cell) : seaLevel;
    moveGround(cell, std::min(cell.level(), surface - (form == Landform::kDeep ? kSeaDepth : 1)));
    setSurface(cell, surface);
    cell.plants = 0;
    cell.farms = 0;
    cell.buildings = 0;
    return;
  }
  if (form != Landform::kWetOrDry) moveGround(cell, surfaceLevel(cell));
  if (earlier == Landform::kForest) cell.plants = 0;
  if (form == Landform::kForest) cell.plants = kDenseTrees;
}

/// Returns the lowest surface of land or water on the map. A lake's bed does not count, so that a new sea is not placed
/// below it.
int lowestSurfaceOf(const HexGrid& grid) {
  int lowest = kMaxElevation;
  forEachIn(grid.bounds(), [&](Offset at) {
    if (grid.at(at).absent == 0) lowest = std::min(lowest, surfaceLevel(grid.at(at)));
  });
  return lowest;
}

/// A cell's distance in hexes from the nearest lowland, and that lowland's elevation. Tracing a picture uses them to
/// raise hills and mountains.
struct DistanceFromLowland {
  static constexpr std::uint8_t kUnreached = UINT8_MAX;

  std::uint8_t steps = kUnreached;
  std::int16_t foot = 0;
};

/// Finds each cell's distance from low ground. Snow is high ground only where hills or mountains enclose it. Cells
/// outside `cells` are low ground.
Raster<DistanceFromLowland> ascentsIn(const HexGrid& grid, const CellSet& cells, const std::vector<Landform>& forms) {
  using enum Landform;
  const Topology topology = grid.topology();
  const auto formAt = [&](Offset at) { return cells.contains(at) ? forms[grid.at(at).terrain] : kPlain; };
  Raster<DistanceFromLowland> ascents(grid.bounds());
  std::vector<Offset> reached;
  forEachIn(grid.bounds(), [&](Offset at) {
    const Landform form = formAt(at);
    if (!topology.exists(at) || form == kHills || form == kMountains || form == kSnow) return;
    ascents[at] = {0, static_cast<std::int16_t>(surfaceLevel(grid.at(at)))};
    reached.push_back(at);
  });
  for (const bool climbing : {false, true}) {
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const DistanceFromLowland from = ascents[reached[next]];
      topology.forEachNeighbour(reached[next], [&](int, Offset at) {
        if (ascents[at].steps != DistanceFromLowland::kUnreached || (!climbing && formAt(at) != kSnow)) return;
        const auto steps = static_cast<std::uint8_t>(std::min(from.steps + 1, DistanceFromLowland::kUnreached - 1));
        ascents[at] = climbing ? DistanceFromLowland{steps, from.foot}
                               : DistanceFromLowland{0, static_cast<std::int16_t>(grid.at(at).level())};
        reached.push_back(at);
      });
    }
  }
  return ascents;
}

/// Returns how many elevation levels a cell traced from a picture rises above the nearest lowland. Hills get slopes,
/// and mountains get cliffs and peaks of uneven height.
int tracedRise(Landform form, int steps, Offset at) {
  constexpr int kHighestHill = 3;
  constexpr int kStepsToSummit = 5;
  if (form == Landform::kHills) return std::min(steps, kHighestHill);
  return (2 * std::min(steps, kStepsToSummit)) - 1 + static_cast<int>(hashOf(at.col, at.row, 0) % 2);
}

}  // namespace

Map withLandOfTerrains(Map map, const HexGrid& before, const CellSet& cells, const Progress& progress) {
  std::vector<Landform> forms(map.palette->size());
  std::ranges::transform(*map.palette, forms.begin(),
                         [&](const PaletteEntry& entry) { return landformOf(themeOf(map), entry); });
  const int seaLevel = seaLevelOf(before).value_or(lowestSurfaceOf(before));
  const auto cover = [&](Offset at, HexCell& cell) {
    setWaterAndTrees(cell, forms[cell.terrain], forms[before.at(at).terrain], seaLevel);
  };
  map.grid = changeCells(map.grid, cells, cover, partOf(progress, 0, 0.4));

  const Raster<DistanceFromLowland> ascents = ascentsIn(map.grid, cells, forms);
  const auto raise = [&](Offset at, HexCell& cell) {
    const auto [steps, foot] = ascents[at];
    if (steps > 0 && steps != DistanceFromLowland::kUnreached)
      moveGround(cell, std::max(cell.level(), foot + tracedRise(forms[cell.terrain], steps, at)));
  };
  map.grid = changeCells(map.grid, cells, raise, partOf(progress, 0.6, 1));
  return map;
}

}  // namespace hexmap
