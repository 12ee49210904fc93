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

/// What a terrain asks of its cells. Marsh and ice may be wet or dry.
enum class TracedForm : std::uint8_t { kPlain, kDeep, kShallows, kWetOrDry, kForest, kHills, kMountains, kSnow };

TracedForm tracedFormOf(const Theme& theme, const PaletteEntry& entry) {
  switch (meaningOf(theme, entry).kind) {
    case GroundKind::kPlain:
      return looksLikeWater(entry.ownColour.value_or(entry.colour)) ? TracedForm::kDeep : TracedForm::kPlain;
    case GroundKind::kSea: return TracedForm::kDeep;
    case GroundKind::kShallows: return TracedForm::kShallows;
    case GroundKind::kMarsh:
    case GroundKind::kIce: return TracedForm::kWetOrDry;
    case GroundKind::kForest:
    case GroundKind::kJungle:
    case GroundKind::kTaiga: return TracedForm::kForest;
    case GroundKind::kHills:
    case GroundKind::kEarth: return TracedForm::kHills;
    case GroundKind::kRock:
    case GroundKind::kBasalt: return TracedForm::kMountains;
    case GroundKind::kSnow: return TracedForm::kSnow;
    default: return TracedForm::kPlain;
  }
}

void setWaterAndTrees(HexCell& cell, TracedForm form, TracedForm earlier, int seaLevel) {
  constexpr int kSeaDepth = 2;
  constexpr std::uint8_t kDenseTrees = 3;
  if (form == TracedForm::kDeep || form == TracedForm::kShallows) {
    const int surface = cell.water > 0 ? surfaceLevel(cell) : seaLevel;
    moveGround(cell, std::min(cell.level(), surface - (form == TracedForm::kDeep ? kSeaDepth : 1)));
    setSurface(cell, surface);
    cell.plants = 0;
    cell.farms = 0;
    cell.buildings = 0;
    return;
  }
  if (form != TracedForm::kWetOrDry) moveGround(cell, surfaceLevel(cell));
  if (earlier == TracedForm::kForest) cell.plants = 0;
  if (form == TracedForm::kForest) cell.plants = kDenseTrees;
}

/// The bed of a lake does not count, so that a new sea is level with the lowest land or water.
int lowestSurfaceOf(const HexGrid& grid) {
  int lowest = kMaxElevation;
  forEachIn(grid.bounds(), [&](Offset at) {
    if (grid.at(at).absent == 0) lowest = std::min(lowest, surfaceLevel(grid.at(at)));
  });
  return lowest;
}

/// How far a cell lies inside the high ground, and the level of the low ground from which that was measured.
struct Ascent {
  static constexpr std::uint8_t kUnreached = UINT8_MAX;

  std::uint8_t steps = kUnreached;
  std::int16_t foot = 0;
};

/// Snow is high ground only where hills or mountains enclose it. Cells that are not traced are low ground.
Raster<Ascent> ascentsIn(const HexGrid& grid, const CellSet& cells, const std::vector<TracedForm>& forms) {
  using enum TracedForm;
  const Topology topology = grid.topology();
  const auto formAt = [&](Offset at) { return cells.contains(at) ? forms[grid.at(at).terrain] : kPlain; };
  Raster<Ascent> ascents(grid.bounds());
  std::vector<Offset> reached;
  forEachIn(grid.bounds(), [&](Offset at) {
    const TracedForm form = formAt(at);
    if (!topology.exists(at) || form == kHills || form == kMountains || form == kSnow) return;
    ascents[at] = {0, static_cast<std::int16_t>(surfaceLevel(grid.at(at)))};
    reached.push_back(at);
  });
  for (const bool climbing : {false, true}) {
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const Ascent from = ascents[reached[next]];
      topology.forEachNeighbour(reached[next], [&](int, Offset at) {
        if (ascents[at].steps != Ascent::kUnreached || (!climbing && formAt(at) != kSnow)) return;
        const auto steps = static_cast<std::uint8_t>(std::min(from.steps + 1, Ascent::kUnreached - 1));
        ascents[at] = climbing ? Ascent{steps, from.foot} : Ascent{0, static_cast<std::int16_t>(grid.at(at).level())};
        reached.push_back(at);
      });
    }
  }
  return ascents;
}

/// Hills have slopes. Mountains have cliffs, and peaks of uneven height.
int tracedRise(TracedForm form, int steps, Offset at) {
  constexpr int kHighestHill = 3;
  constexpr int kStepsToSummit = 5;
  if (form == TracedForm::kHills) return std::min(steps, kHighestHill);
  return (2 * std::min(steps, kStepsToSummit)) - 1 + static_cast<int>(hashOf(at.col, at.row, 0) % 2);
}

}  // namespace

Map withLandOfTerrains(Map map, const HexGrid& before, const CellSet& cells, const Progress& progress) {
  std::vector<TracedForm> forms(map.palette->size());
  std::ranges::transform(*map.palette, forms.begin(),
                         [&](const PaletteEntry& entry) { return tracedFormOf(themeOf(map), entry); });
  const int seaLevel = seaLevelOf(before).value_or(lowestSurfaceOf(before));
  const auto cover = [&](Offset at, HexCell& cell) {
    setWaterAndTrees(cell, forms[cell.terrain], forms[before.at(at).terrain], seaLevel);
  };
  map.grid = changeCells(map.grid, cells, cover, partOf(progress, 0, 0.4));

  const Raster<Ascent> ascents = ascentsIn(map.grid, cells, forms);
  const auto raise = [&](Offset at, HexCell& cell) {
    const auto [steps, foot] = ascents[at];
    if (steps > 0 && steps != Ascent::kUnreached)
      moveGround(cell, std::max(cell.level(), foot + tracedRise(forms[cell.terrain], steps, at)));
  };
  map.grid = changeCells(map.grid, cells, raise, partOf(progress, 0.6, 1));
  return map;
}

}  // namespace hexmap
