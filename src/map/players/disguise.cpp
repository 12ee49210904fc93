#include "map/players/disguise.h"

#include "map/grid_edit.h"
#include "map/players/seen_items.h"

namespace hexmap {
namespace {

/// Flood-fills `holes` from outside. For each hex in `holes`, it calls `visit(cell, source)`, where `source` is the
/// nearest outside hex that passes `isSource`. Hexes that no source reaches are skipped.
template <class IsSource, class Visit>
void fillFromOutside(const Topology& topology, const CellSet& holes, const IsSource& isSource, const Visit& visit) {
  CellSet filled;
  std::vector<std::pair<Offset, Offset>> ring;
  const auto fill = [&](Offset cell, Offset source) {
    if (filled.contains(cell)) return;
    filled.insert(cell);
    ring.emplace_back(cell, source);
    visit(cell, source);
  };
  forEachIn(holes, [&](Offset cell) {
    topology.forEachNeighbour(cell, [&](int, Offset next) {
      if (isSource(next)) fill(cell, next);
    });
  });
  while (!ring.empty()) {
    for (const std::pair<Offset, Offset>& reached : std::exchange(ring, {})) {
      topology.forEachNeighbour(reached.first, [&](int, Offset next) {
        if (holes.contains(next)) fill(next, reached.second);
      });
    }
  }
}

}  // namespace

Map withSecretTownsDisguised(Map map, const CellSet& hexesOfTowns) {
  CellSet towns;
  forEachIn(hexesOfTowns, [&](Offset at) {
    if (!map.fog.hides(at) && map.grid.at(at).absent == 0) towns.insert(at);
  });
  const HexGrid before = map.grid;
  std::map<Offset, HexCell> models;
  // A secret town is disguised with a neighbour's terrain. One on an islet has no dry neighbour, so a second pass also
  // accepts hexes with water.
  for (const bool wetToo : {false, true}) {
    const auto isModel = [&](Offset at) {
      return !towns.contains(at) && !map.fog.hides(at) && (wetToo || before.at(at).water == 0);
    };
    fillFromOutside(before.topology(), towns, isModel,
                    [&](Offset at, Offset source) { models.try_emplace(at, before.at(source)); });
  }
  CellSet disguised;
  for (const auto& [at, model] : models) disguised.insert(at);
  map.grid = changeCells(before, disguised, [&](Offset at, HexCell& cell) {
    const HexCell& model = models.at(at);
    cell = {.terrain = model.terrain,
            .elevation = cell.elevation,
            .water = cell.water,
            .roads = cell.roads,
            .river = cell.river,
            .plants = model.plants,
            .bridge = cell.bridge};
  });
  map.fog = setHidden(map.fog, before.shape(), towns - disguised, true);
  return map;
}

SecretRegionDisguise disguiseOfSecretRegions(const Map& map, const FieldCells& regions, const std::vector<bool>& secret,
                                             const CellSet& near) {
  const Topology topology = map.grid.topology();
  CellSet holes;
  std::vector<Offset> unvisited;
  const auto reach = [&](Offset at) {
    if (!secret[regions.at(at)] || !isSeen(map, at) || holes.contains(at)) return;
    holes.insert(at);
    unvisited.push_back(at);
  };
  forEachIn(near, reach);
  while (!unvisited.empty()) {
    const Offset at = unvisited.back();
    unvisited.pop_back();
    topology.forEachNeighbour(at, [&](int, Offset next) { reach(next); });
  }
  if (holes.empty()) return {};

  ChunkTreeBuilder<FieldCells> borrowed(map.grid.shape());
  fillFromOutside(
      topology, holes, [&](Offset at) { return !secret[regions.at(at)] && isSeen(map, at); },
      [&](Offset at, Offset source) { borrowed.at(at) = regions.at(source); });
  return {std::move(holes), std::move(borrowed).finish()};
}

}  // namespace hexmap
