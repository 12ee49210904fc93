#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "mesh/mesh.h"

namespace hexmap {

/// The meshes that an export can hold.
enum class Part : std::uint8_t { kTerrain, kSkirt, kWater, kRoads, kProps };
inline constexpr std::array<std::string_view, 5> kPartNames{"terrain", "skirt", "water", "roads", "props"};

using Parts = std::vector<Part>;
inline Parts allParts() { return {Part::kTerrain, Part::kSkirt, Part::kWater, Part::kRoads, Part::kProps}; }
constexpr std::string_view nameOf(Part part) { return kPartNames[static_cast<std::size_t>(part)]; }

/// One part of one chunk, in full detail and with real colours; water has its opacity in the fourth byte.
/// No mesh is empty. Only props can take more than one.
std::vector<Mesh> buildPart(const Map& map, Offset chunk, Part part);

inline constexpr std::int64_t kMaxExportTriangles = 50'000'000;

/// Refuses, without delay, a mesh of more than `kMaxExportTriangles`.
Result<> checkExportSize(const Map& map, const Parts& parts);

}  // namespace hexmap
