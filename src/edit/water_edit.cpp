#include "edit/water_edit.h"

#include <map>

#include "edit/flood_fill.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// Returns a test for whether a cell has water whose surface is at the level `surface`.
std::function<bool(Offset)> wetAt(const HexGrid& grid, int surface) {
  return [&grid, surface](Offset cell) { return grid.at(cell).water > 0 && surfaceLevel(grid.at(cell)) == surface; };
}

HexCell groundAndWaterOf(const HexCell& cell) {
  return {.terrain = cell.terrain, .elevation = cell.elevation, .water = cell.water};
}

/// Calls `visit(inside, outside)` for each edge between one of `cells` and a cell that is not among them.
void forEachBorderEdge(const Topology& topology, const CellSet& cells,
                       const std::function<void(Offset, Offset)>& visit) {
  forEachIn(cells, [&](Offset at) {
    topology.forEachNeighbour(at, [&](int, Offset next) {
      if (!cells.contains(next)) visit(at, next);
    });
  });
}

/// Returns the most common combination of terrain, elevation and water depth among the cells `wet`.
HexCell commonestWater(const HexGrid& grid, const std::vector<Offset>& wet) {
  std::map<std::uint64_t, int> counts;
  for (const Offset at : wet) ++counts[std::bit_cast<std::uint64_t>(groundAndWaterOf(grid.at(at)))];
  return std::bit_cast<HexCell>(
      std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first);
}

}  // namespace

HexGrid paintWater(const HexGrid& grid, const CellSet& cells, int surface, int depth) {
  return changeCells(grid, cells, [=](Offset, HexCell& cell) {
    cell.setLevel(std::min(cell.level(), surface - depth));
    setSurface(cell, surface);
  });
}

HexGrid drainCells(const HexGrid& grid, const CellSet& cells, const Progress& progress) {
  return changeCells(grid, cells, [](Offset, HexCell& cell) { cell.water = 0; }, progress);
}

CellSet basinCells(const HexGrid& grid, Offset seed, int level, CellRect within, const Progress& progress) {
  return connectedCells(
      grid.topology(), {seed}, within, [&](Offset cell) { return grid.at(cell).level() < level; }, progress);
}

CellSet lakeCells(const HexGrid& grid, Offset seed, CellRect within, const Progress& progress) {
  const int surface = surfaceLevel(grid.at(seed));
  return connectedCells(grid.topology(), {seed}, within, wetAt(grid, surface), progress);
}

HexGrid floodCells(const HexGrid& grid, const CellSet& cells, int level, const Progress& progress) {
  return changeCells(
      grid, cells, [=](Offset, HexCell& cell) { setSurface(cell, std::max(level, surfaceLevel(cell))); }, progress);
}

std::optional<int> seaLevelOf(const HexGrid& grid) {
  std::array<int, kMaxElevation + UINT8_MAX - kMinElevation + 1> counts{};
  for (const Offset cell : rimOfMap(grid)) {
    if (grid.at(cell).water > 0) ++counts[surfaceLevel(grid.at(cell)) - kMinElevation];
  }
  const auto commonest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
  return counts[commonest] == 0 ? std::nullopt : std::optional(kMinElevation + commonest);
}

HexGrid setSeaLevel(const HexGrid& grid, const CellSet& cells, int level, const Progress& progress) {
  const std::optional<int> old = seaLevelOf(grid);
  if (!old || level >= *old) return floodCells(grid, cells, level, progress);
  const CellSet sea =
      connectedCells(grid.topology(), rimOfMap(grid), grid.bounds(), wetAt(grid, *old), partOf(progress, 0, 0.4));
  return floodCells(drainCells(grid, sea & cells, partOf(progress, 0.4, 0.7)), cells, level, partOf(progress, 0.7, 1));
}

HexGrid emptyCells(const HexGrid& grid, const CellSet& cells, const Progress& progress) {
  const Topology topology = grid.topology();
  std::vector<Offset> joinedToLand;
  // For each water surface level, `waters` holds two lists: the erased cells that border such water outside the erased
  // area, and those outside water cells.
  std::map<int, std::pair<std::vector<Offset>, std::vector<Offset>>> waters;
  if (grid.extent().layers().water != 0) {
    forEachBorderEdge(topology, cells, [&](Offset inside, Offset outside) {
      if (grid.at(outside).water == 0) {
        joinedToLand.push_back(inside);
      } else {
        waters[surfaceLevel(grid.at(outside))].first.push_back(inside);
        waters[surfaceLevel(grid.at(outside))].second.push_back(outside);
      }
    });
  }
  HexCell blank;
  if (!waters.empty()) blank.setLevel(std::max(0, seaLevelOf(grid).value_or(0)));
  HexGrid emptied = changeCells(
      grid, cells, [&](Offset, HexCell& cell) { cell = {.elevation = blank.elevation, .absent = cell.absent}; },
      partOf(progress, 0, 0.3));
  if (waters.empty()) return emptied;

  const auto isLand = [&](Offset at) { return cells.contains(at) && grid.at(at).water == 0; };
  CellSet open = cells - connectedCells(topology, joinedToLand, grid.bounds(), isLand, partOf(progress, 0.3, 0.6));
  for (const auto& [surface, shore] : waters) {
    const CellSet flooded =
        connectedCells(topology, shore.first, grid.bounds(), [&](Offset at) { return open.contains(at); });
    report(progress, 0.8, 1.0);
    const HexCell water = commonestWater(grid, shore.second);
    emptied = changeCells(emptied, flooded, [&, own = wetAt(grid, surface)](Offset at, HexCell& cell) {
      cell = own(at) ? groundAndWaterOf(grid.at(at)) : water;
    });
    open = open - flooded;
  }
  return emptied;
}

HexGrid continueSea(const HexGrid& grown, const HexGrid& old, CellRect kept, const Progress& progress) {
  const std::optional<int> level = seaLevelOf(old);
  if (!level) return grown;
  const std::function isSea = wetAt(old, *level);
  std::vector<Offset> rim = rimOfMap(old);
  std::erase_if(rim, std::not_fn(isSea));
  const HexCell sea = commonestWater(old, rim);
  const auto flood = [&](Offset at, HexCell& cell) {
    const Offset nearest = clamped({at.col - kept.begin.col, at.row - kept.begin.row}, old.bounds());
    if (isSea(nearest)) {
      cell = {.terrain = sea.terrain, .elevation = sea.elevation, .water = sea.water, .roads = cell.roads};
    }
  };
  return changeCells(grown, CellSet(grown.bounds()) - CellSet(overlap(kept, grown.bounds())), flood, progress);
}

HexGrid floodDug(const HexGrid& before, HexGrid after, const CellSet& cells, CellRect within,
                 const Progress& progress) {
  if (after.extentIn(grown(cells.bounds(), 1)).layers().water == 0) return after;
  const auto dug = [&](Offset cell) {
    return after.at(cell).water == 0 && after.at(cell).level() < before.at(cell).level();
  };
  std::map<int, std::vector<Offset>, std::greater<>> breaches;
  const auto findBreaches = [&](Offset cell) {
    if (!dug(cell)) return;
    after.topology().forEachNeighbour(cell, [&](int, Offset next) {
      const HexCell& beside = after.at(next);
      if (beside.water > 0 && surfaceLevel(beside) > after.at(cell).level())
        breaches[surfaceLevel(beside)].push_back(cell);
    });
  };
  forEachIn(cells, partOf(progress, 0, 0.5), findBreaches);
  for (const auto& [surface, seeds] : breaches) {
    const auto below = [&, level = surface](Offset cell) { return dug(cell) && after.at(cell).level() < level; };
    after =
        floodCells(after, connectedCells(after.topology(), seeds, within, below, partOf(progress, 0.5, 1)), surface);
  }
  return after;
}

}  // namespace hexmap
