#pragma once

#include <cmath>
#include <functional>
#include <string>

#include "exchange/models/colour_atlas.h"

namespace hexmap {

/// A mesh as glTF wants it: in world units, with a flat normal on every vertex, and linear colours or places in an
/// atlas.
class GltfPrimitive {
 public:
  /// `place` gives each vertex's position. Triangles without area are left out.
  GltfPrimitive(const Mesh& mesh, const std::function<glm::vec3(const Vertex&)>& place, bool textured);

  /// All that the JSON needs to know.
  struct Summary {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    std::size_t stride = 0;  ///< A vertex is its position, its normal, and 8 bytes of colour or place.
    glm::vec3 min{HUGE_VALF};
    glm::vec3 max{-HUGE_VALF};

    /// glTF reserves the 16-bit index 65535.
    [[nodiscard]] bool wideIndices() const { return vertices > 65535; }
    [[nodiscard]] std::size_t indexBytes() const { return indices * (wideIndices() ? 4 : 2); }
    [[nodiscard]] std::size_t bytes() const { return (vertices * stride) + ((indexBytes() + 3) / 4 * 4); }
  };

  [[nodiscard]] const Summary& summary() const { return summary_; }

  void collectColours(std::set<ColourTriple>& triples) const;

  /// The vertices and then the indices. `atlas` is null unless it is textured.
  void appendTo(std::string& bytes, const ColourAtlas* atlas) const;

 private:
  struct Corner {
    glm::vec3 position;
    glm::vec3 normal;
    ColourTriple colours;  ///< Without a texture, its own colour alone.
    int which;
    int sibling;  ///< The last corner that was made from the same vertex, or -1.
  };

  std::vector<Corner> corners_;
  std::vector<std::uint32_t> indices_;
  Summary summary_;
};

}  // namespace hexmap
