#pragma once

#include <cmath>
#include <functional>
#include <string>

#include "exchange/models/colour_atlas.h"
#include "exchange/models/engines.h"
#include "exchange/models/surfaces.h"
#include "theme/model.h"

namespace hexmap {

/// A mesh as glTF wants it, with linear colours or places in an atlas.
class GltfPrimitive {
 public:
  /// An empty one, for the ground and what lies on it.
  GltfPrimitive(const Engine& engine, DataKind data);
  /// A part that has a texture keeps that, and takes no atlas.
  GltfPrimitive(const ModelPart& part, float scale, bool withAtlas);

  /// `place` gives each vertex's position. Triangles are flat, and those without area are left out.
  void add(const Mesh& mesh, const std::function<glm::vec3(const Vertex&)>& place,
           const std::function<VertexData(const Vertex&)>& data = {});

  struct Attribute {
    std::string name;
    std::string_view form;  ///< Members of its accessor.
    std::size_t bytes;
  };

  /// All that the JSON needs to know.
  struct Summary {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    bool quantised = false;
    bool normals = true;
    bool coloured = false;
    bool placed = false;  ///< In a texture.
    bool inAtlas = false;
    DataKind data = DataKind::kNone;
    bool namedData = false;
    int firstPair = 0;  ///< The first pair of numbers in `VertexData` that goes into a set of texture coordinates.
    int pairs = 0;      ///< How many of those pairs do.
    bool flipsSets = false;
    Colour factor = rgb(0xffffff);  ///< The colour of all vertices, if they have none.
    glm::vec3 min{HUGE_VALF};
    glm::vec3 max{-HUGE_VALF};

    /// In the order in which a vertex has them, the position first.
    [[nodiscard]] std::vector<Attribute> attributes() const;
    [[nodiscard]] std::size_t stride() const;
    /// glTF reserves the 16-bit index 65535.
    [[nodiscard]] bool wideIndices() const { return vertices > 65535; }
    [[nodiscard]] std::size_t indexBytes() const { return indices * (wideIndices() ? 4 : 2); }
    [[nodiscard]] std::size_t bytes() const { return (vertices * stride()) + ((indexBytes() + 3) / 4 * 4); }
  };

  [[nodiscard]] const Summary& summary() const { return summary_; }
  void collectColours(std::set<ColourTriple>& triples) const;

  /// The vertices and then the indices. `atlas` may be null unless it is in one.
  void appendTo(std::string& bytes, const ColourAtlas* atlas) const;

 private:
  struct Corner {
    glm::vec3 position;
    glm::vec3 normal;
    ColourTriple colours;  ///< Without a texture, its own colour alone.
    int which;
    int sibling;  ///< The last corner that was made from the same vertex, or -1.
    glm::vec2 place{};
    int data = 0;  ///< Its index in `data_`.
  };

  /// Shares the corner if the vertex has one like it. `latest` is the last that was made from that vertex.
  void addCorner(Corner corner, VertexColour own, int& latest);

  void appendData(std::string& bytes, const VertexData& data) const;

  std::vector<Corner> corners_;
  std::vector<VertexData> data_;
  std::map<std::array<float, 3>, int> latestAt_;  ///< The last corner at each position, where meshes are welded.
  std::vector<std::uint32_t> indices_;
  Summary summary_;
};

}  // namespace hexmap
