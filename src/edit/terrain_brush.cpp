#include "edit/terrain_brush.h"

#include <atomic>

#include "base/hash.h"
#include "edit/paint.h"
#include "edit/palette_edit.h"
#include "edit/terrain_lookup.h"
#include "edit/water_edit.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

using enum TerrainBrush::BrushWaterChange;

/// Paints a sand beach on those of `cells` that lie beside water and were water or sand before the brush stroke. Where
/// the stroke made a beach earlier and has since filled in the water beside it, the sand is replaced by the terrain
/// `inland`.
Map withBeach(Map map, const HexGrid& before, const CellSet& cells, std::uint8_t inland, const Progress& progress) {
  if (before.extentIn(grown(cells.bounds(), 2)).layers().water == 0) return map;
  const HexGrid grid = map.grid;
  const Topology topology = grid.topology();
  const Palette& old = *map.palette;
  TerrainSet sandy;
  for (std::size_t i = 0; i < old.size(); ++i) sandy[i] = meaningOf(themeOf(map), old[i]).kind == GroundKind::kSand;
  CellSet beach;
  CellSet behind;
  const auto sort = [&](Offset at) {
    bool shore = false;
    topology.forEachNeighbour(at, [&](int, Offset next) { shore = shore || grid.at(next).water > 0; });
    (shore ? beach : behind).insert(at);
  };
  const auto sortAround = [&](Offset at) {
    if (before.at(at).water > 0 || sandy[before.at(at).terrain]) sort(at);
    topology.forEachNeighbour(at, [&](int, Offset next) {
      if (before.at(next).water > 0 && grid.at(next).water == 0 && !cells.contains(next)) sort(next);
    });
  };
  forEachIn(cells, progress, sortAround);
  map.grid = paintCells(map.grid, behind, {inland});
  if (!beach.empty()) map.grid = paintCells(map.grid, beach, {terrainOfKind(map.palette, themeOf(map), "sand")});
  return map;
}

}  // namespace

std::vector<TerrainBrush> builtinBrushes() {
  return {{"Land", newTerrainNamed("grass"), {}, kReclaims},
          {"Sea", newTerrainNamed("sea"), {.water = 2}, kSea},
          {"Forest", newTerrainNamed("forest"), {.plants = 3}},
          {"Swamp", newTerrainNamed("marsh"), {.water = 1, .plants = 1}, kPools},
          {"Farmland", newTerrainNamed("farmland"), {.farms = 3}},
          {"Village", newTerrainNamed("town"), {.plants = 1, .farms = 1, .buildings = 2}}};
}

TerrainBrush brushFromMap(std::string name, const Map& map) {
  const HexCell& cell = map.grid.at({});
  return {std::move(name), (*map.palette)[cell.terrain], cell, cell.water > 0 ? kSunken : kAvoids, true};
}

Map paintTerrain(Map map, const HexGrid& before, const CellSet& cells, const TerrainBrush& brush,
                 const Symmetry& symmetry, const Progress& progress) {
  Shared<Palette> palette = map.palette;
  const std::uint8_t terrain =
      brush.own ? terrainLike(palette, brush.ground) : terrainOfKind(palette, themeOf(map), brush.ground.name);
  const int sea = brush.waters == kSea ? seaLevelOf(before).value_or(before.levels().low) : 0;
  std::atomic<bool> painted = false;
  const auto put = [&](Offset at, HexCell& cell) {
    if (cell.water > 0 && keepsOffWater(brush)) return;
    painted.store(true, std::memory_order_relaxed);
    int depth = brush.cell.water;
    if (brush.waters == kPools) {
      const Axial key = symmetry.representative(before.shape(), at);
      if (hashOf(key.q, key.r, 0) % 3 != 0 || cell.roads != 0 || cell.river != 0) depth = 0;
    }
    const int surface = brush.waters == kSea ? sea : surfaceLevel(cell);
    cell.setLevel(depth > 0 ? std::min(cell.level(), surface - depth) : surface);
    setSurface(cell, surface);
    cell.terrain = terrain;
    cell.plants = brush.cell.plants;
    cell.farms = brush.cell.farms;
    cell.buildings = brush.cell.buildings;
  };
  const double spent = brush.waters == kReclaims ? 0.2 : 1;
  map.grid = changeCells(map.grid, cells, put, partOf(progress, 0, spent));
  if (painted) map.palette = palette;
  return brush.waters == kReclaims ? withBeach(map, before, cells, terrain, partOf(progress, spent, 1)) : map;
}

}  // namespace hexmap
