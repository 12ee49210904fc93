#pragma once

#include "map/cell_rect.h"
#include "mesh/lod/shades.h"
#include "mesh/parts.h"

namespace hexmap {

/// Which data an exported vertex carries for a game's own shaders.
enum class ShaderDataKind : std::uint8_t {
  kNone,
  kPlan,    ///< World x and z, as a planar UV. `kGround` and `kWater` start with that UV too.
  kGround,  ///< Three terrains, and their blend weights.
  kWater,   ///< The flow direction as x and z, then the distance to the shore and the depth, each from 0 to 1.
  kCell,    ///< The column and the row of the cell that the vertex's prop stands on.
};
using VertexShaderData = std::array<float, 8>;

/// Bakes the look of the editor's shaders into the exported meshes of part of a chunk, and computes each vertex's data
/// for a game's own shaders.
class SurfaceBaker {
 public:
  /// One unit of the planar UVs spans this many hex radii.
  static constexpr double kTextureSpan = 128;

  /// `map` must outlive this object. The planar UVs count from `textureOrigin`, in radii.
  SurfaceBaker(const Map& map, CellRect piece, const ChunkParts& parts, glm::dvec2 textureOrigin);

  /// Gives the cliffs the colour of rock.
  void addRock(Mesh& ground) const;
  /// Darkens creases and woods, and lightens the water toward the shore.
  void addShades(Part part, Mesh& mesh) const;
  [[nodiscard]] VertexShaderData dataAt(ShaderDataKind kind, const Mesh& mesh, const Vertex& vertex) const;

 private:
  [[nodiscard]] glm::vec4 shadeAt(const Sprite& picture, glm::dvec2 place) const;
  /// Returns the distance from the shore in radii, which is negative over the beach.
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
