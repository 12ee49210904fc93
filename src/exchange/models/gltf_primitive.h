#pragma once

#include <cmath>
#include <functional>
#include <string>

#include "exchange/models/colour_atlas.h"
#include "exchange/models/engines.h"
#include "exchange/models/surfaces.h"
#include "theme/model.h"

namespace hexmap {

/// Rounds a number of bytes up to a multiple of four, to which glTF aligns its chunks and attributes.
constexpr std::size_t paddedForGltf(std::size_t bytes) { return (bytes + 3) / 4 * 4; }

/// glTF's numbers for the type of a component in a binary buffer.
enum class GltfComponentCode : std::uint16_t {
  kByte = 5120,
  kUnsignedByte = 5121,
  kShort = 5122,
  kUnsignedShort = 5123,
  kUnsignedInt = 5125,
  kFloat = 5126,
};

/// The type of the values that a glTF accessor reads, such as a vector of three floats.
struct GltfAccessorType {
  GltfComponentCode component;
  std::size_t length;       ///< The number of components in each of the glTF accessor's values.
  bool normalized = false;  ///< Whether the accessor's integers stand for fractions from 0 to 1, or from -1 to 1.

  /// Returns the size of one vertex attribute value in bytes, padded to a multiple of four.
  [[nodiscard]] std::size_t paddedBytes() const {
    if (component >= GltfComponentCode::kUnsignedInt) return 4 * length;
    return paddedForGltf(component >= GltfComponentCode::kShort ? 2 * length : length);
  }
};

/// The vertices and indices of one glTF mesh primitive, with linear vertex colours or UVs into a colour atlas.
class GltfPrimitive {
 public:
  /// Makes an empty glTF primitive, to which `add` appends the map's meshes.
  GltfPrimitive(const EngineProfile& engine, ShaderDataKind data);
  /// Makes a glTF primitive from one part of a prop's model. A textured part keeps its texture, and does not use the
  /// colour atlas.
  GltfPrimitive(const ModelPart& part, float scale, bool withAtlas);

  /// Appends a mesh's triangles to the glTF primitive with flat shading, and skips those with no area. `place` gives
  /// each vertex's exported position.
  void add(const Mesh& mesh, const std::function<glm::vec3(const Vertex&)>& place,
           const std::function<VertexShaderData(const Vertex&)>& data = {});

  struct VertexAttribute {
    std::string name;
    GltfAccessorType type;
  };

  /// The counts, bounding box and vertex layout of a primitive: all that the glTF file's JSON says about it.
  struct GeometrySummary {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    bool quantised = false;
    bool normals = true;
    bool coloured = false;
    bool hasUv = false;  ///< Whether the vertices have UVs into a texture or the colour atlas.
    bool inAtlas = false;
    ShaderDataKind data = ShaderDataKind::kNone;
    bool namedData = false;
    int firstPair = 0;  ///< The first pair of numbers in `VertexShaderData` that is written as a UV set.
    int pairs = 0;      ///< How many pairs of numbers in `VertexShaderData` are written as UV sets.
    bool flipsSets = false;
    Colour factor = rgb(0xffffff);  ///< The colour of the whole primitive, if its vertices have no colours.
    glm::vec3 min{HUGE_VALF};
    glm::vec3 max{-HUGE_VALF};

    /// Lists the attributes in the order of their bytes in a vertex. The position comes first.
    [[nodiscard]] std::vector<VertexAttribute> attributes() const;
    [[nodiscard]] std::size_t stride() const;
    /// Says whether the indices need 32 bits. glTF reserves the 16-bit index 65535.
    [[nodiscard]] bool wideIndices() const { return vertices > 65535; }
    [[nodiscard]] std::size_t indexBytes() const { return indices * (wideIndices() ? 4 : 2); }
    [[nodiscard]] std::size_t bytes() const { return (vertices * stride()) + paddedForGltf(indexBytes()); }
  };

  [[nodiscard]] const GeometrySummary& summary() const { return summary_; }
  void collectColours(std::set<TriangleColours>& triples) const;

  /// Appends the glTF primitive's vertices and then its indices to `bytes`. `atlas` may be null unless
  /// `GeometrySummary::inAtlas` is set.
  void appendTo(std::string& bytes, const ColourAtlas* atlas) const;

 private:
  /// A vertex of an exported glTF primitive. One source vertex becomes several if its triangles have different normals.
  struct ExportedVertex {
    glm::vec3 position;
    glm::vec3 normal;
    /// The triangle's three colours if a colour atlas is used, or else only the vertex's colour.
    TriangleColours colours;
    int which;          ///< The index of this vertex's own colour in `colours`.
    int sibling;        ///< The index of the previous exported vertex made from the same source vertex, or -1.
    glm::vec2 place{};  ///< The vertex's UV in its model's own texture.
    int data = 0;       ///< The index of the vertex's shader data in `data_`.
  };

  /// Appends one triangle corner to the index buffer, and reuses an equal exported vertex if there is one. `latest` is
  /// the index of the last vertex exported from the same source vertex, or -1.
  void addCorner(ExportedVertex corner, VertexColour own, int& latest);

  void appendData(std::string& bytes, const VertexShaderData& data) const;

  std::vector<ExportedVertex> corners_;
  std::vector<VertexShaderData> data_;
  /// The index of the last exported vertex at each position, for welding meshes.
  std::map<std::array<float, 3>, int> latestAt_;
  std::vector<std::uint32_t> indices_;
  GeometrySummary summary_;
};

}  // namespace hexmap
