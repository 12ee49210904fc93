#pragma once

#include "map/cell_rect.h"
#include "mesh/lod/shades.h"
#include "mesh/parts.h"

namespace hexmap {

/// What a vertex carries for a game's own shaders.
enum class DataKind : std::uint8_t {
  kNone,
  kPlan,    ///< x and z, for a texture. The next two begin so too.
  kGround,  ///< Three terrains, and their weights.
  kWater,   ///< The way that it flows, as x and z; the distance to the shore, and the depth, each from 0 to 1.
  kCell,    ///< The column and the row of its prop.
};
using VertexData = std::array<float, 8>;

/// Puts into the meshes of one piece of a chunk what our own shaders would add, and what a game's need.
class Surfaces {
 public:
  /// A unit of a texture's coordinates, in radii.
  static constexpr double kTextureSpan = 128;

  /// `map` must outlive it. A texture's coordinates count from `textureOrigin`, in radii.
  Surfaces(const Map& map, CellRect piece, const ChunkParts& parts, glm::dvec2 textureOrigin);

  /// Makes cliffs of rock.
  void addRock(Mesh& ground) const;
  /// Darkens creases and woods, and lightens the water toward the shore.
  void addShades(Part part, Mesh& mesh) const;
  [[nodiscard]] VertexData dataAt(DataKind kind, const Mesh& mesh, const Vertex& vertex) const;

 private:
  [[nodiscard]] glm::vec4 shadeAt(const Sprite& picture, glm::dvec2 place) const;
  /// In radii. It is less than 0 over the beach.
  [[nodiscard]] float offshoreAt(glm::dvec2 place) const;
  [[nodiscard]] glm::dvec3 pointOf(const Mesh& mesh, const Vertex& vertex) const {
    return placed(mesh, vertex, kBottomless) * meshScale(map_);
  }
  [[nodiscard]] bool inLake(const Mesh& water, const Vertex& vertex) const {
    return &vertex - water.vertices.data() < lakeVertices_;
  }

  const Map& map_;
  CellRect chunk_;
  glm::dvec2 textureOrigin_;
  ShadingTextures shades_;
  int lakeVertices_ = 0;
};

}  // namespace hexmap
