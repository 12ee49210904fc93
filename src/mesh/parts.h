#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/progress.h"
#include "mesh/props/props.h"

namespace hexmap {

/// The kinds of mesh that a 3D export can include.
enum class ExportMeshKind : std::uint8_t { kTerrain, kSkirt, kWater, kRoads, kProps };
inline constexpr std::array<std::string_view, 5> kPartNames{"terrain", "skirt", "water", "roads", "props"};

using ExportMeshKinds = std::vector<ExportMeshKind>;
inline ExportMeshKinds allParts() {
  return {ExportMeshKind::kTerrain, ExportMeshKind::kSkirt, ExportMeshKind::kWater, ExportMeshKind::kRoads,
          ExportMeshKind::kProps};
}
constexpr std::string_view nameOf(ExportMeshKind part) { return kPartNames[static_cast<std::size_t>(part)]; }

/// The meshes and props that a 3D export writes for all or part of one chunk, in full detail and with final colours.
/// Water vertices have their opacity in the alpha byte.
struct ChunkExportMeshes {
  glm::vec2 origin;
  /// None of these meshes is empty. Bridges and whole-cell buildings are listed under `ExportMeshKind::kProps`.
  std::vector<std::pair<ExportMeshKind, Mesh>> meshes;
  Props props;
  int lakeIndices = 0;  ///< This many of the water mesh's indices belong to lakes. The rivers' indices follow.
};

/// Builds the chosen kinds of export mesh for `piece`, a rectangle within one chunk. Rectangles that tile the map add
/// up to exactly the triangles of the whole map.
ChunkExportMeshes buildParts(const Map& map, CellRect piece, const ExportMeshKinds& parts);

/// Builds one kind of export mesh for a rectangle within one chunk, with props baked into ordinary meshes.
std::vector<Mesh> buildPart(const Map& map, CellRect piece, ExportMeshKind part);

inline constexpr std::int64_t kMaxExportTriangles = 50'000'000;

/// Returns a lower bound on the ground's triangle count, so that a huge export can be refused without building it.
std::int64_t leastGroundTriangles(const HexGrid& grid, CellRect region);

/// Says whether each prop in a 3D export has its own copy of its model's triangles, or is an instance of a shared
/// model.
enum class PropInstancing : std::uint8_t { kWhole, kShared };
/// Counts the triangles of a 3D export, and stops soon after `kMaxExportTriangles`. It reports no progress, but can be
/// cancelled.
std::int64_t countTriangles(const Map& map, CellRect region, const ExportMeshKinds& parts, const Progress& progress,
                            PropInstancing copies = PropInstancing::kWhole);

/// Returns an error if a 3D export has more than `kMaxExportTriangles` triangles.
Result<> checkTriangleCount(CellRect region, std::int64_t triangles);
/// Refuses an export if a sample of its region shows that it has far too many triangles. That takes only a moment on
/// any map.
Result<> checkSampledTriangles(const Map& map, CellRect region, const ExportMeshKinds& parts, const Progress& progress,
                               PropInstancing copies);
Result<> checkExportSize(const Map& map, CellRect region, const ExportMeshKinds& parts, const Progress& progress,
                         PropInstancing copies = PropInstancing::kWhole);

}  // namespace hexmap
