#pragma once

#include <set>

#include "mesh/mesh.h"
#include "mesh/props/props.h"

namespace hexmap {

/// The three vertex colours of a triangle, sorted in ascending order.
using TriangleColours = std::array<VertexColour, 3>;

/// Returns the sorted corner colours of the triangle whose first index is at `first`.
TriangleColours tripleOf(const Mesh& mesh, std::size_t first);

/// A texture that stands in for vertex colours. Each combination of corner colours gets a small block that holds their
/// blend, so it is exact on cliffs and props alike, and its size follows the palette, not the map.
///
/// Engines compress textures and make mipmaps without asking. So a block is four squares of one colour each, as large
/// as the squares that compression works in, and a triangle spans only the one texel where they meet. A triangle must
/// then be under an eighth of a pixel before a mipmap mixes it with another block.
class ColourAtlas {
 public:
  explicit ColourAtlas(const std::set<TriangleColours>& triples);

  /// Fails if the colour atlas is larger than the textures that game engines accept.
  [[nodiscard]] Result<> checkSize() const;

  /// Returns the UV in the colour atlas for the triangle corner whose colour is `triple[corner]`.
  [[nodiscard]] glm::vec2 placeOf(const TriangleColours& triple, int corner) const;

  [[nodiscard]] std::string png() const;

 private:
  static constexpr int kSquareSide = 4;
  static constexpr int kBlockSide = 2 * kSquareSide;

  std::vector<TriangleColours> triples_;
  int blocksAcross_ = 1;
};

}  // namespace hexmap
