#pragma once

#include <cmath>
#include <functional>
#include <string>

#include "exchange/models/colour_atlas.h"
#include "theme/model.h"

namespace hexmap {

/// A mesh as glTF wants it: in world units, with a normal on every vertex, and linear colours or places in an atlas.
class GltfPrimitive {
 public:
  /// `place` gives each vertex's position. Triangles are flat, and those without area are left out.
  GltfPrimitive(const Mesh& mesh, const std::function<glm::vec3(const Vertex&)>& place, bool withAtlas);
  /// A part that has a texture keeps that, and takes no atlas.
  GltfPrimitive(const ModelPart& part, float scale, bool withAtlas);

  /// All that the JSON needs to know.
  struct Summary {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    bool coloured = false;  ///< After its position and its normal, a vertex has 8 bytes of colour.
    bool placed = false;    ///< And then 8 of a place in a texture.
    bool inAtlas = false;
    Colour factor = rgb(0xffffff);  ///< The colour of all vertices, if they have none.
    glm::vec3 min{HUGE_VALF};
    glm::vec3 max{-HUGE_VALF};

    [[nodiscard]] std::size_t stride() const { return (2 * sizeof(glm::vec3)) + (coloured ? 8 : 0) + (placed ? 8 : 0); }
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
  };

  /// Shares the corner if the vertex has one like it. `latest` is the last that was made from that vertex.
  void addCorner(Corner corner, VertexColour own, int& latest);

  std::vector<Corner> corners_;
  std::vector<std::uint32_t> indices_;
  Summary summary_;
};

}  // namespace hexmap
