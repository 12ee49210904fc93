#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/progress.h"
#include "mesh/props/props.h"

namespace hexmap {

/// The meshes that an export can hold.
enum class Part : std::uint8_t { kTerrain, kSkirt, kWater, kRoads, kProps };
inline constexpr std::array<std::string_view, 5> kPartNames{"terrain", "skirt", "water", "roads", "props"};

using Parts = std::vector<Part>;
inline Parts allParts() { return {Part::kTerrain, Part::kSkirt, Part::kWater, Part::kRoads, Part::kProps}; }
constexpr std::string_view nameOf(Part part) { return kPartNames[static_cast<std::size_t>(part)]; }

/// The exported meshes and props of a piece of one chunk, in full detail and with real colours. Water has its opacity
/// in the fourth byte.
struct ChunkParts {
  glm::vec2 origin;
  std::vector<std::pair<Part, Mesh>> meshes;  ///< No mesh is empty. Decks and structures count as props.
  Props props;
  int lakeIndices = 0;  ///< This many of the water's indices are those of lakes. The rivers' indices follow.
};

/// Builds the chosen parts of a piece of one chunk. Pieces that tile the map add up to exactly the triangles of the
/// whole map.
ChunkParts buildParts(const Map& map, CellRect piece, const Parts& parts);

/// Builds one part of a piece, with props as ordinary meshes.
std::vector<Mesh> buildPart(const Map& map, CellRect piece, Part part);

inline constexpr std::int64_t kMaxExportTriangles = 50'000'000;

/// Returns how many triangles level ground would have, which lets the largest maps be refused without meshing them.
std::int64_t leastGroundTriangles(const HexGrid& grid, CellRect region);

/// Says whether each prop in an export brings its model's triangles, or only refers to them.
enum class PropInstancing : std::uint8_t { kWhole, kShared };
/// Counts the triangles of an export, and stops soon after `kMaxExportTriangles`.
std::int64_t countTriangles(const Map& map, CellRect region, const Parts& parts, const Progress& progress,
                            PropInstancing copies = PropInstancing::kWhole);

/// Refuses more than `kMaxExportTriangles`. Counting reports no share done, but can be cancelled.
Result<> checkTriangleCount(CellRect region, std::int64_t triangles);
/// Refuses an export if a sample of its region shows that it has far too many triangles. That takes only a moment on
/// any map.
Result<> checkSampledTriangles(const Map& map, CellRect region, const Parts& parts, const Progress& progress,
                               PropInstancing copies);
Result<> checkExportSize(const Map& map, CellRect region, const Parts& parts, const Progress& progress,
                         PropInstancing copies = PropInstancing::kWhole);

}  // namespace hexmap
