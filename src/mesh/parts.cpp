#include "mesh/parts.h"

#include <atomic>
#include <iterator>

#include "base/parallel.h"
#include "mesh/ground/skirt.h"
#include "mesh/ground/triangulator.h"
#include "mesh/landscape/scenery.h"
#include "mesh/landscape/water.h"
#include "mesh/sampling.h"

namespace hexmap {
namespace {

std::int64_t trianglesOfProp(const Map& map, const Prop& prop, PropInstancing copies) {
  return copies == PropInstancing::kShared ? 1 : themeOf(map).models[prop.model].geometry->levels.front().triangles();
}

std::int64_t trianglesOfPiece(const Map& map, CellRect piece, const ExportMeshKinds& parts, PropInstancing copies) {
  const ChunkExportMeshes built = buildParts(map, piece, parts);
  std::int64_t count = 0;
  for (const auto& [part, mesh] : built.meshes) count += std::ssize(mesh.indices) / 3;
  for (const Prop& prop : built.props) count += trianglesOfProp(map, prop, copies);
  return count;
}

}  // namespace

ChunkExportMeshes buildParts(const Map& map, CellRect piece, const ExportMeshKinds& parts) {
  ChunkExportMeshes built{meshOrigin(map.grid.layout(), piece)};
  Scenery scenery = std::ranges::any_of(parts, [](ExportMeshKind part) { return part >= ExportMeshKind::kWater; })
                        ? buildScenery(map, piece)
                        : Scenery();
  built.lakeIndices = scenery.lakeIndices;
  colourWater(themeOf(map).colours, scenery.water, scenery.lakeIndices);
  const auto add = [&](ExportMeshKind part, Mesh mesh) {
    // Exports drop a vertex's alpha byte, which only hexmap's shaders understand, except that water keeps its opacity.
    for (Vertex& vertex : mesh.vertices)
      vertex.colour = part == ExportMeshKind::kWater ? vertex.colour : vertexColour(colourOf(vertex.colour));
    if (!mesh.indices.empty()) built.meshes.emplace_back(part, std::move(mesh));
  };
  for (const ExportMeshKind part : parts) {
    Mesh mesh{built.origin};
    switch (part) {
      case ExportMeshKind::kTerrain: triangulate(map, piece, mesh); break;
      case ExportMeshKind::kSkirt: addSkirt(map, piece, mesh); break;
      case ExportMeshKind::kWater: std::swap(mesh, scenery.water); break;
      case ExportMeshKind::kRoads: std::swap(mesh, scenery.roads); break;
      case ExportMeshKind::kProps:
        std::swap(built.props, scenery.props);
        std::ranges::copy(exportedLitter(map, piece, false), std::back_inserter(built.props));
        for (Mesh& masonry : scenery.masonry) add(part, std::move(masonry));
        break;
    }
    add(part, std::move(mesh));
  }
  return built;
}

std::vector<Mesh> buildPart(const Map& map, CellRect piece, ExportMeshKind part) {
  ChunkExportMeshes built = buildParts(map, piece, {part});
  std::vector<Mesh> meshes = bakeProps(map, built.origin, built.props);
  for (auto& [own, mesh] : built.meshes) meshes.push_back(std::move(mesh));
  return meshes;
}

std::int64_t countTriangles(const Map& map, CellRect region, const ExportMeshKinds& parts, const Progress& progress,
                            PropInstancing copies) {
  const std::vector<CellRect> pieces = piecesOf(region, kChunkSide);
  std::atomic<std::int64_t> triangles = 0;
  if (std::ranges::count(parts, ExportMeshKind::kProps) > 0) {
    for (const auto& [origin, prop] : placedModels(map, region)) triangles += trianglesOfProp(map, prop, copies);
  }
  parallelFor(pieces.size(), [&](std::size_t i) {
    report(progress, 0, 1);
    if (triangles <= kMaxExportTriangles) triangles += trianglesOfPiece(map, pieces[i], parts, copies);
  });
  return triangles;
}

Result<> checkTriangleCount(CellRect region, std::int64_t triangles) {
  if (triangles <= kMaxExportTriangles) return {};
  return failure(
      "the mesh of {} x {} cells would have at least {} triangles, and the limit is {}; export a smaller part of the "
      "map",
      region.width(), region.height(), triangles, kMaxExportTriangles);
}

Result<> checkSampledTriangles(const Map& map, CellRect region, const ExportMeshKinds& parts, const Progress& progress,
                               PropInstancing copies) {
  const auto measure = [&](CellRect piece) { return static_cast<double>(trianglesOfPiece(map, piece, parts, copies)); };
  if (const auto estimate = estimateOverLimit(piecesOf(region, kChunkSide), kMaxExportTriangles, measure, progress))
    return failure("the mesh of {} x {} cells would have about {:.0f} million triangles, and the limit is {}; {}",
                   region.width(), region.height(), *estimate / 1e6, kMaxExportTriangles,
                   adviceOnSize(region, *estimate / kMaxExportTriangles));
  return {};
}

Result<> checkExportSize(const Map& map, CellRect region, const ExportMeshKinds& parts, const Progress& progress,
                         PropInstancing copies) {
  if (Result<> sampled = checkSampledTriangles(map, region, parts, progress, copies); !sampled) return sampled;
  return checkTriangleCount(region, countTriangles(map, region, parts, progress, copies));
}

std::int64_t leastGroundTriangles(const HexGrid& grid, CellRect region) {
  constexpr std::int64_t kPerCell = 12;
  std::int64_t cells = 0;
  for (const CellRect piece : piecesOf(grown(region, -1), kChunkSide))
    cells += grid.topology().inland(piece) ? piece.area() : 0;
  return kPerCell * cells;
}

}  // namespace hexmap
