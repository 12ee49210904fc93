#include "mesh/remeshing.h"

#include "map/cell_set.h"

namespace hexmap {

std::vector<CellRect> cellsToRemesh(const GridShape& shape, std::span<const CellRect> changed) {
  // A cell's slopes, rivers, roads and walls depend on its six neighbours.
  constexpr int kReachOfCell = 1;
  static_assert(kReachOfCell <= LodTile().reach());
  std::vector<CellRect> rects;
  for (const CellRect rect : changed)
    forEachPartOnMap(shape, grown(rect, kReachOfCell), [&](CellRect part) { rects.push_back(part); });
  return rects;
}

std::vector<LodTile> tilesToRebuild(const HexGrid& before, const HexGrid& after, CellRect changed) {
  bool holesChanged = false;
  forEachIn(changed, [&](Offset at) { holesChanged = holesChanged || before.at(at).absent != after.at(at).absent; });
  const int topLevel = rootTile(after.shape()).level;
  std::vector<LodTile> tiles;
  for (LodTile kind; kind.level <= topLevel; ++kind.level) {
    forEachPartOnMap(
        after.shape(), grown(changed, holesChanged ? kind.reachOfHoles() : kind.reach()), [&](CellRect part) {
          forEachIn(blocksOf(part, kind.side()), [&](Offset place) { tiles.push_back({kind.level, place}); });
        });
  }
  return tiles;
}

std::vector<CellRect> cellsToExportAgain(const Map& before, const Map& after) {
  MapChange change = changeBetween(before, after);
  if (change.everything) return {after.grid.bounds()};
  if (baseLevel(before) != baseLevel(after)) {
    for (const Offset cell : rimOfMap(after.grid)) change.rects.push_back(rectOf(cell));
  }
  return cellsToRemesh(after.grid.shape(), change.rects);
}

}  // namespace hexmap
