#include "mesh/parts.h"

#include <atomic>

#include "map/parallel.h"
#include "mesh/scenery.h"
#include "mesh/skirt.h"
#include "mesh/triangulator.h"
#include "mesh/water.h"

namespace hexmap {

ChunkParts buildParts(const Map& map, Offset chunk, const Parts& parts) {
  const CellRect rect = map.grid.chunkBounds(chunk);
  ChunkParts built{meshOrigin(map.grid.layout(), rect)};
  Scenery scenery =
      std::ranges::any_of(parts, [](Part part) { return part >= Part::kWater; }) ? buildScenery(map, rect) : Scenery();
  colourWater(scenery.water);
  for (const Part part : parts) {
    Mesh mesh{built.origin};
    switch (part) {
      case Part::kTerrain: triangulate(map, rect, mesh); break;
      case Part::kSkirt: addSkirt(map, rect, mesh); break;
      case Part::kWater: std::swap(mesh, scenery.water); break;
      case Part::kRoads: std::swap(mesh, scenery.roads); break;
      case Part::kProps: std::swap(built.props, scenery.props); break;
    }
    if (!mesh.indices.empty()) built.meshes.emplace_back(part, std::move(mesh));
  }
  return built;
}

std::vector<Mesh> buildPart(const Map& map, Offset chunk, Part part) {
  ChunkParts built = buildParts(map, chunk, {part});
  std::vector<Mesh> meshes = bakeProps(map, built.origin, built.props);
  if (!built.meshes.empty()) meshes.push_back(std::move(built.meshes.front().second));
  return meshes;
}

std::int64_t countTriangles(const Map& map, const Parts& parts, const Progress& progress) {
  const CellRect chunks = blocksOf(map.grid.bounds(), kChunkSide);
  std::atomic<std::int64_t> indices = 0;
  parallelFor(chunks.height(), [&](std::size_t row) {
    report(progress, 0, 1);
    for (int col = 0; col < chunks.width() && indices / 3 <= kMaxExportTriangles; ++col) {
      const ChunkParts built = buildParts(map, {col, static_cast<int>(row)}, parts);
      std::int64_t count = 0;
      for (const auto& [part, mesh] : built.meshes) count += std::ssize(mesh.indices);
      for (const Prop& prop : built.props) count += std::ssize(meshOf(prop.model, true).indices);
      indices += count;
    }
  });
  return indices / 3;
}

Result<> checkTriangleCount(const Map& map, std::int64_t triangles) {
  if (triangles <= kMaxExportTriangles) return {};
  return failure(
      "the mesh of {} x {} cells would have at least {} triangles, and the limit is {}; export a smaller part of the "
      "map",
      map.grid.shape().width, map.grid.shape().height, triangles, kMaxExportTriangles);
}

Result<> checkExportSize(const Map& map, const Parts& parts, const Progress& progress) {
  return checkTriangleCount(map, countTriangles(map, parts, progress));
}

}  // namespace hexmap
