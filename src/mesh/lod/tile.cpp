#include "mesh/lod/tile.h"

#include "mesh/ground/skirt.h"
#include "mesh/ground/triangulator.h"
#include "mesh/lod/coarse.h"
#include "mesh/lod/seam.h"

namespace hexmap {

namespace {

/// Copies a mesh without its spare capacity. The vector's copy constructor would be slower, going element by element.
Mesh tightCopy(const Mesh& mesh) {
  Mesh copy{mesh.origin};
  copy.vertices.resize(mesh.vertices.size());
  copy.indices.resize(mesh.indices.size());
  std::copy_n(mesh.vertices.data(), mesh.vertices.size(), copy.vertices.data());
  std::copy_n(mesh.indices.data(), mesh.indices.size(), copy.indices.data());
  return copy;
}

Mesh cliffsOf(const Mesh& ground, const SteepIndexRanges& steep, bool terraced) {
  // A ground triangle counts as a cliff if it rises more elevation levels than any terrace step or plain slope can.
  constexpr float kOverTerrace = 0.8F;
  constexpr float kOverSlope = 1.5F;
  const float least = terraced ? kOverTerrace : kOverSlope;
  Mesh cliffs{ground.origin};
  const auto addIfCliff = [&](std::size_t first) {
    const std::array corners{&ground.vertices[ground.indices[first]], &ground.vertices[ground.indices[first + 1]],
                             &ground.vertices[ground.indices[first + 2]]};
    const auto [lowest, highest] =
        std::minmax({corners[0]->position.y, corners[1]->position.y, corners[2]->position.y});
    const float rise = highest - lowest;
    const auto isBed = [](const Vertex* corner) {
      return static_cast<SurfaceKind>(corner->colour >> 24U) == SurfaceKind::kRiverBed;
    };
    if (rise < least || (rise < least + RiverChannel::kDepth && std::ranges::any_of(corners, isBed))) return;
    const Colour top = colourOf(
        (*std::ranges::find(corners, highest, [](const Vertex* corner) { return corner->position.y; }))->colour);
    // The first triangle of a cliff's quad has already added two of the second's vertices, so recent vertices are
    // reused.
    const auto recent = std::max<std::ptrdiff_t>(0, std::ssize(cliffs.vertices) - 3);
    for (const Vertex* corner : corners) {
      const float drop = highest - corner->position.y;
      const Vertex vertex{
          corner->position,
          vertexColour(top, static_cast<SurfaceKind>(drop < least ? 0 : std::min(drop + 0.5F, 255.0F)))};
      const auto found = std::find(cliffs.vertices.begin() + recent, cliffs.vertices.end(), vertex);
      cliffs.indices.push_back(static_cast<VertexIndex>(found - cliffs.vertices.begin()));
      if (found == cliffs.vertices.end()) cliffs.vertices.push_back(vertex);
    }
  };
  for (const auto& [begin, end] : steep) {
    for (std::size_t first = begin; first < end; first += 3) addIfCliff(first);
  }
  return tightCopy(cliffs);
}

bool isSubmerged(const HexGrid& grid, CellRect rect) {
  const int surface = surfaceLevel(grid.at(rect.begin));
  bool all = true;
  forEachPartOnMap(grid.shape(), grown(rect, 1), [&](CellRect part) {
    forEachIn(part, [&](Offset at) { all = all && grid.at(at).water > 0 && surfaceLevel(grid.at(at)) == surface; });
  });
  return all;
}

}  // namespace

LodTile rootTile(const GridShape& shape) {
  LodTile tile{LodTile::kFirstCoarse, {}};
  while (tile.side() < std::max(shape.width, shape.height)) ++tile.level;
  return tile;
}

LodTile parentOf(LodTile tile) {
  if (tile.level == LodTile::kTerraced) return {LodTile::kPlain, tile.place};
  return {tile.level + 1, {tile.place.col / 2, tile.place.row / 2}};
}

std::vector<LodTile> childrenOf(LodTile tile, const GridShape& shape) {
  std::vector<LodTile> children;
  const int level = tile.level - 1;
  forEachIn(blocksOf(cellsOf(tile, shape), LodTile{level, {}}.side()),
            [&](Offset place) { children.push_back({level, place}); });
  return children;
}

CellRect cellsOf(LodTile tile, const GridShape& shape) {
  return overlap(cellsOf(tile.place, tile.side()), shape.bounds());
}

LodTileMesh buildTile(const Map& map, LodTile tile) { return rebuildTile(map, {tile}, map.grid.bounds()); }

LodTileMesh rebuildTile(const Map& map, const LodTileMesh& earlier, CellRect outdated) {
  const LodTile tile = earlier.tile;
  const CellRect rect = cellsOf(tile, map.grid.shape());
  Mesh mesh;
  Scenery scenery;
  SteepIndexRanges steep;
  std::size_t groundIndices = 0;
  if (tile.level >= LodTile::kFirstCoarse) {
    groundIndices = buildCoarse(map, rect, tile.stride(), mesh);
  } else {
    Map styled = map;
    if (tile.level == LodTile::kPlain) styled.style.terracesPerSlope = 0;
    steep = triangulate(styled, rect, mesh);
    groundIndices = mesh.indices.size();
    addSkirt(styled, rect, mesh);
    scenery = rebuildScenery(styled, rect, earlier.scenery, outdated);
  }

  LodTileMesh built{tile,
                    tightCopy(mesh),
                    static_cast<int>(groundIndices),
                    isNearHoles(map.grid, rect, tile.stride()),
                    {tightCopy(scenery.water), tightCopy(scenery.roads), tightCopy(scenery.banks), scenery.masonry,
                     scenery.props, scenery.lakeIndices, scenery.outputs}};
  if (tile.level >= LodTile::kFirstCoarse || map.look.plain) return built;
  built.cliffs = cliffsOf(mesh, steep, tile.level == LodTile::kTerraced && map.style.terracesPerSlope > 0);
  built.submerged = isSubmerged(map.grid, rect);
  built.shades = shadesOf(map, rect, tile.level == LodTile::kTerraced);
  if (tile.level == LodTile::kTerraced) built.litter = litterOf(map, rect);
  return built;
}

}  // namespace hexmap
