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

/// Returns the surface for ground of one of the theme's materials. A coarse tile passes how wooded the ground is
/// instead.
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
  glm::vec3 position;  ///< x and z are in lattice units from the mesh's origin, and y is in levels.
  VertexColour colour;
  bool operator==(const Vertex&) const = default;
};
static_assert(sizeof(Vertex) == 16);

/// Lets `resize` leave new elements unset, so that a mesher can make room for its worst case at no cost.
template <class T>
struct UnsetAllocator : std::allocator<T> {
  template <class U>
  void construct(U* place) {
    ::new (static_cast<void*>(place)) U;
  }
};

using Index = std::uint16_t;
/// A builder starts a new mesh beyond this many vertices, so that one more cell's worth still fits an `Index`.
inline constexpr std::size_t kNearlyFullMesh = 60'000;

/// A mesh holds indexed triangles, which are counter-clockwise as seen from outside.
///
/// The ground's x and z are multiples of 2^-16 and the origin is whole, so their sum is exact: a point that two meshes
/// share comes out the same from both, anywhere on the largest map. Radius and step height apply only when a mesh is
/// drawn or exported, so changing them rebuilds nothing.
struct Mesh {
  glm::vec2 origin{};  ///< The vertices are measured from this point, which is in lattice units.
  std::vector<Vertex, UnsetAllocator<Vertex>> vertices;
  std::vector<Index, UnsetAllocator<Index>> indices;

  [[nodiscard]] std::size_t bytes() const {
    return (vertices.size() * sizeof(Vertex)) + (indices.size() * sizeof(Index));
  }
  bool operator==(const Mesh&) const = default;
};

/// Returns the origin for a mesh of `rect`. That is the origin of its chunk, so a part of a chunk rounds just as the
/// whole chunk does.
inline glm::vec2 meshOrigin(Layout layout, CellRect rect) {
  const Offset first = cellsOf(chunkOf(rect.begin), kChunkSide).begin;
  return glm::vec2(first.col, first.row) * latticePitch(layout);
}

/// Returns the factors that turn a vertex's coordinates into radii.
inline glm::dvec3 meshScale(const Map& map) {
  const glm::dvec2 unit = latticeUnit(map.grid.layout());
  return {unit.x, map.style.levelHeight(), unit.y};
}

/// Returns the level at which the skirt, the wall around the map's rim, ends. The skirt is built down to `kBottomless`
/// and cut off at this level when it is used, so digging a new lowest cell rebuilds only that cell's mesh.
inline double baseLevel(const Map& map) {
  constexpr double kLevelsBelowChannels = 1.25;
  constexpr double kThicknessInRadii = 0.6;
  return map.grid.levels().low - kLevelsBelowChannels - (kThicknessInRadii / map.style.levelHeight());
}
inline constexpr float kBottomless = -1000;

/// Returns a vertex's position from the map's origin, in lattice units and levels, cut off at the level `base`.
inline glm::dvec3 placed(const Mesh& mesh, const Vertex& vertex, double base) {
  const glm::dvec3 local(vertex.position);
  return {local.x + mesh.origin.x, std::max(local.y, base), local.z + mesh.origin.y};
}

}  // namespace hexmap
