#include "edit/water_edit.h"

#include "edit/regions.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// Whether a cell has water that stands at `surface`.
std::function<bool(Offset)> wetAt(const HexGrid& grid, int surface) {
  return [&grid, surface](Offset cell) { return grid.at(cell).water > 0 && surfaceLevel(grid.at(cell)) == surface; };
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
