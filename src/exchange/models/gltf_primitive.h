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
enum class GltfComponent : std::uint16_t {
  kByte = 5120,
  kUnsignedByte = 5121,
  kShort = 5122,
  kUnsignedShort = 5123,
  kUnsignedInt = 5125,
  kFloat = 5126,
};

/// The type of the values that a glTF accessor reads, such as a vector of three floats.
struct AccessorType {
  GltfComponent component;
  std::size_t length;       ///< The number of components in a value.
  bool normalized = false;  ///< The whole numbers stand for fractions from 0 to 1, or from -1 to 1.

  /// Returns the bytes that one value takes in a vertex.
  [[nodiscard]] std::size_t paddedBytes() const {
    if (component >= GltfComponent::kUnsignedInt) return 4 * length;
    return paddedForGltf(component >= GltfComponent::kShort ? 2 * length : length);
  }
};

/// The vertices and indices of one glTF mesh primitive, with linear vertex colours or UVs into a colour atlas.
class GltfPrimitive {
 public:
  /// Makes an empty primitive, to which `add` appends the ground and what lies on it.
  GltfPrimitive(const EngineProfile& engine, ShaderDataKind data);
  /// Converts a part of a prop's model. A part with a texture keeps that texture, and does not use the atlas.
  GltfPrimitive(const ModelPart& part, float scale, bool withAtlas);

  /// Appends a mesh's triangles, flat-shaded, except those without area. `place` gives each vertex's position.
  void add(const Mesh& mesh, const std::function<glm::vec3(const Vertex&)>& place,
           const std::function<VertexShaderData(const Vertex&)>& data = {});

  struct VertexAttribute {
    std::string name;
    AccessorType type;
  };

  /// The counts, bounding box and vertex layout of a primitive: all that the glTF file's JSON says about it.
  struct GeometrySummary {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    bool quantised = false;
    bool normals = true;
    bool coloured = false;
    bool hasUv = false;  ///< The vertices have UVs into a texture or the colour atlas.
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
  void collectColours(std::set<ColourTriple>& triples) const;

  /// Appends the bytes of the vertices, and then of the indices. `atlas` may be null unless `GeometrySummary::inAtlas`
  /// is set.
  void appendTo(std::string& bytes, const ColourAtlas* atlas) const;

 private:
  /// A vertex of the exported primitive. A mesh's vertex becomes several where its triangles differ in their normals.
  struct ExportedVertex {
    glm::vec3 position;
    glm::vec3 normal;
    ColourTriple colours;  ///< The triangle's three colours if an atlas is used, and otherwise only the corner's own.
    int which;             ///< The index of the corner's own colour in `colours`.
    int sibling;           ///< The previous corner that was made from the same vertex, or -1.
    glm::vec2 place{};     ///< The UV in the model's own texture.
    int data = 0;          ///< The index of the corner's shader data in `data_`.
  };

  /// Adds an index, and reuses an equal corner of the same vertex. `latest` is the last corner made from that vertex.
  void addCorner(ExportedVertex corner, VertexColour own, int& latest);

  void appendData(std::string& bytes, const VertexShaderData& data) const;

  std::vector<ExportedVertex> corners_;
  std::vector<VertexShaderData> data_;
  std::map<std::array<float, 3>, int> latestAt_;  ///< The last corner at each position, for welding meshes.
  std::vector<std::uint32_t> indices_;
  GeometrySummary summary_;
};

}  // namespace hexmap
