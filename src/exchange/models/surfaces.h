#pragma once

#include "map/cell_rect.h"
#include "mesh/lod/shades.h"
#include "mesh/parts.h"

namespace hexmap {

/// Which data an exported vertex carries for a game's own shaders.
enum class ShaderDataKind : std::uint8_t {
  kNone,
  kPlan,    ///< The vertex carries its world x and z as a planar UV. `kGround` and `kWater` start with that UV too.
  kGround,  ///< The vertex carries three terrain indices and their blend weights.
  /// The vertex carries the water's flow direction as x and z, then its distance to the shore and its depth, both from
  /// 0 to 1.
  kWater,
  kCell,  ///< The vertex carries the column and the row of the cell that its prop stands on.
};
using VertexShaderData = std::array<float, 8>;

/// Bakes the look of the editor's shaders into the vertex colours of exported meshes, and computes each vertex's data
/// for a game's own shaders. One baker covers cells of a single map chunk.
class SurfaceBaker {
 public:
  /// One unit of the planar UVs spans this many hex radii.
  static constexpr double kTextureSpan = 128;

  /// `map` must outlive this object. `textureOrigin` is the world position, in hex radii, at which the planar UVs are
  /// 0.
  SurfaceBaker(const Map& map, CellRect piece, const ChunkExportMeshes& parts, glm::dvec2 textureOrigin);

  /// Gives the cliffs in the ground's mesh the theme's rock colour.
  void addRock(Mesh& ground) const;
  /// Bakes shading into a mesh's vertex colours: the ground darkens in creases and under woods, and lakes lighten
  /// toward the shore.
  void addShades(ExportMeshKind part, Mesh& mesh) const;
  [[nodiscard]] VertexShaderData dataAt(ShaderDataKind kind, const Mesh& mesh, const Vertex& vertex) const;

 private:
  [[nodiscard]] glm::vec4 shadeAt(const RgbaImage& picture, glm::dvec2 place) const;
  /// Returns a point's distance from the shore in hex radii, which is negative over the beach.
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
