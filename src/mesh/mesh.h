#pragma once

#include <cstdint>
#include <vector>

#include <glm/glm.hpp>
#include <glm/vec3.hpp>

#include "hex/plane.h"
#include "map/chunk_tree.h"
#include "map/map.h"

namespace hexmap {

/// The kind of surface that a vertex belongs to, which the shaders read from the alpha byte. The values between
/// `kRiverBed` and `kGround` are ground too.
enum class SurfaceKind : std::uint8_t { kSkirt = 0, kSeam = 128, kRiverBed = 192, kGround = 255 };

/// Returns the `SurfaceKind` for ground with the given index in the theme's materials. Low-detail tiles pass their tree
/// density in place of the index.
constexpr SurfaceKind groundOf(int material) { return static_cast<SurfaceKind>(255 - material); }

/// A vertex's colour holds sRGB red, green and blue from the lowest byte up, and then its `SurfaceKind`.
using VertexColour = std::uint32_t;

constexpr VertexColour vertexColour(Colour colour, SurfaceKind surface = SurfaceKind::kGround) {
  return colour.r | (colour.g << 8U) | (colour.b << 16U) | (static_cast<VertexColour>(surface) << 24U);
}

constexpr Colour colourOf(VertexColour colour) {
  return {static_cast<std::uint8_t>(colour), static_cast<std::uint8_t>(colour >> 8),
          static_cast<std::uint8_t>(colour >> 16)};
}

struct Vertex {
  glm::vec3 position;  ///< x and z are in hex lattice units from the mesh's origin, and y is in elevation levels.
  VertexColour colour;
  bool operator==(const Vertex&) const = default;
};
static_assert(sizeof(Vertex) == 16);

/// An allocator that lets `resize` leave new elements uninitialised, so sizing a mesh for the worst case costs nothing.
template <class T>
struct NonInitialisingAllocator : std::allocator<T> {
  template <class U>
  void construct(U* place) {
    ::new (static_cast<void*>(place)) U;
  }
};

using VertexIndex = std::uint16_t;
/// A mesh builder starts a new mesh beyond this many vertices, so that one more cell's vertices still fit 16-bit
/// indices.
inline constexpr std::size_t kNearlyFullMesh = 60'000;

/// A mesh holds indexed triangles, which are counter-clockwise as seen from outside.
///
/// A ground vertex's x and z are multiples of 2^-16 and the mesh's origin is an integer, so their sum is exact. A point
/// that two meshes share is therefore identical in both, even on the largest map. The hex radius and the height of an
/// elevation level apply only on drawing or export, so changing them rebuilds nothing.
struct Mesh {
  glm::vec2 origin{};  ///< Vertex positions are relative to this point, which is in hex lattice units.
  std::vector<Vertex, NonInitialisingAllocator<Vertex>> vertices;
  std::vector<VertexIndex, NonInitialisingAllocator<VertexIndex>> indices;

  [[nodiscard]] std::size_t bytes() const {
    return (vertices.size() * sizeof(Vertex)) + (indices.size() * sizeof(VertexIndex));
  }
  bool operator==(const Mesh&) const = default;
};

/// Returns the origin for a mesh of the cells in `rect`. It is the origin of their chunk, so vertices round the same
/// way whether part or all of the chunk is built.
inline glm::vec2 meshOrigin(Layout layout, CellRect rect) {
  const Offset first = cellsOf(chunkOf(rect.begin), kChunkSide).begin;
  return glm::vec2(first.col, first.row) * latticePitch(layout);
}

/// Returns the scale factors that convert a mesh vertex's stored coordinates into world units of one hex radius.
inline glm::dvec3 meshScale(const Map& map) {
  const glm::dvec2 unit = latticeUnit(map.grid.layout());
  return {unit.x, map.style.levelHeight(), unit.y};
}

/// Returns the elevation of the bottom of the soil wall around the map. The wall is built down to `kBottomless` and
/// clipped when drawn or exported, so digging a new lowest cell rebuilds only that cell's mesh.
inline double baseLevel(const Map& map) {
  constexpr double kLevelsBelowChannels = 1.25;
  constexpr double kThicknessInRadii = 0.6;
  return map.grid.levels().low - kLevelsBelowChannels - (kThicknessInRadii / map.style.levelHeight());
}
inline constexpr float kBottomless = -1000;

/// Returns a vertex's position relative to the map's origin, in hex lattice units and elevation levels. Its elevation
/// is raised to at least `base`.
inline glm::dvec3 placed(const Mesh& mesh, const Vertex& vertex, double base) {
  const glm::dvec3 local(vertex.position);
  return {local.x + mesh.origin.x, std::max(local.y, base), local.z + mesh.origin.y};
}

}  // namespace hexmap
