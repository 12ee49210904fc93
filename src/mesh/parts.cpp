#include "mesh/parts.h"

#include <atomic>

#include "map/parallel.h"
#include "mesh/scenery.h"
#include "mesh/skirt.h"
#include "mesh/triangulator.h"
#include "mesh/water.h"

namespace hexmap {

std::vector<Mesh> buildPart(const Map& map, Offset chunk, Part part) {
  const CellRect rect = map.grid.chunkBounds(chunk);
  Mesh mesh{meshOrigin(map.grid.layout(), rect)};
  switch (part) {
    case Part::kTerrain: triangulate(map, rect, mesh); break;
    case Part::kSkirt: addSkirt(map, rect, mesh); break;
    case Part::kWater:
      mesh = buildScenery(map, rect).water;
      colourWater(mesh);
      break;
    case Part::kRoads: mesh = buildScenery(map, rect).roads; break;
    case Part::kProps: return bakeProps(map, mesh.origin, buildScenery(map, rect).props);
  }
  std::vector<Mesh> meshes;
  if (!mesh.indices.empty()) meshes.push_back(std::move(mesh));
  return meshes;
}

Result<> checkExportSize(const Map& map, const Parts& parts) {
  // Level ground has twelve triangles a cell, which settles the matter for the largest maps without meshing them.
  const std::int64_t least = std::ranges::count(parts, Part::kTerrain) * 12 * grown(map.grid.bounds(), -1).area();
  const CellRect chunks = blocksOf(map.grid.bounds(), kChunkSide);
  std::atomic<std::int64_t> counted = 0;
  parallelFor(least > kMaxExportTriangles ? 0 : chunks.height(), [&](std::size_t row) {
    for (int col = 0; col < chunks.width() && counted <= kMaxExportTriangles; ++col) {
      for (const Part part : parts) {
        for (const Mesh& mesh : buildPart(map, {col, static_cast<int>(row)}, part))
          counted += std::ssize(mesh.indices) / 3;
      }
    }
  });
  const std::int64_t triangles = std::max(least, counted.load());
  if (triangles <= kMaxExportTriangles) return {};
  return failure(
      "the mesh of {} x {} cells would have at least {} triangles, and the limit is {}; export a smaller part of the "
      "map",
      map.grid.shape().width, map.grid.shape().height, triangles, kMaxExportTriangles);
}

}  // namespace hexmap
