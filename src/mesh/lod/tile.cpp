#include "mesh/lod/tile.h"

#include "mesh/ground/skirt.h"
#include "mesh/ground/triangulator.h"
#include "mesh/lod/coarse.h"
#include "mesh/lod/seam.h"

namespace hexmap {

namespace {

/// Without the room that was made for the worst case. A vector's own copy would go element by element.
Mesh tightCopy(const Mesh& mesh) {
  Mesh copy{mesh.origin};
  copy.vertices.resize(mesh.vertices.size());
  copy.indices.resize(mesh.indices.size());
  std::ranges::copy(mesh.vertices, copy.vertices.begin());
  std::ranges::copy(mesh.indices, copy.indices.begin());
  return copy;
}

}  // namespace

Tile rootTile(const GridShape& shape) {
  Tile tile{Tile::kFirstCoarse, {}};
  while (tile.side() < std::max(shape.width, shape.height)) ++tile.level;
  return tile;
}

Tile parentOf(Tile tile) {
  if (tile.level == Tile::kTerraced) return {Tile::kPlain, tile.place};
  return {tile.level + 1, {tile.place.col / 2, tile.place.row / 2}};
}

std::vector<Tile> childrenOf(Tile tile, const GridShape& shape) {
  std::vector<Tile> children;
  const int level = tile.level - 1;
  forEachIn(blocksOf(cellsOf(tile, shape), Tile{level, {}}.side()),
            [&](Offset place) { children.push_back({level, place}); });
  return children;
}

CellRect cellsOf(Tile tile, const GridShape& shape) {
  return overlap(cellsOf(tile.place, tile.side()), shape.bounds());
}

TileMesh buildTile(const Map& map, Tile tile) {
  const CellRect rect = cellsOf(tile, map.grid.shape());
  Mesh mesh;
  Scenery scenery;
  std::size_t groundIndices = 0;
  if (tile.level >= Tile::kFirstCoarse) {
    groundIndices = buildCoarse(map, rect, tile.stride(), mesh);
  } else {
    Map styled = map;
    if (tile.level == Tile::kPlain) styled.style.terracesPerSlope = 0;
    triangulate(styled, rect, mesh);
    groundIndices = mesh.indices.size();
    addSkirt(styled, rect, mesh);
    scenery = buildScenery(styled, rect);
  }
  const auto solidIndices = static_cast<int>(mesh.indices.size());
  addSeam(map.grid, rect, tile.stride(), groundIndices, mesh);
  return {tile,
          tightCopy(mesh),
          static_cast<int>(groundIndices),
          solidIndices,
          {tightCopy(scenery.water), tightCopy(scenery.roads), scenery.props}};
}

}  // namespace hexmap
