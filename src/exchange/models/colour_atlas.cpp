#include "exchange/models/colour_atlas.h"

#include <glm/common.hpp>

#include "exchange/pictures/png.h"

namespace hexmap {

TriangleColours tripleOf(const Mesh& mesh, std::size_t first) {
  const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[first + k]].colour; };
  TriangleColours triple{corner(0), corner(1), corner(2)};
  std::ranges::sort(triple);
  return triple;
}

ColourAtlas::ColourAtlas(const std::set<TriangleColours>& triples) : triples_(triples.begin(), triples.end()) {
  while (blocksAcross_ * blocksAcross_ < std::ssize(triples_)) blocksAcross_ *= 2;
}

Result<> ColourAtlas::checkSize() const {
  if (blocksAcross_ * kBlockSide <= 8192) return {};
  return failure("its {} blends of colours are too many for one texture; export without one", triples_.size());
}

glm::vec2 ColourAtlas::placeOf(const TriangleColours& triple, int corner) const {
  const auto block = static_cast<int>(std::ranges::lower_bound(triples_, triple) - triples_.begin());
  const glm::ivec2 texel = (glm::ivec2(block % blocksAcross_, block / blocksAcross_) * kBlockSide) + (kSquareSide - 1) +
                           glm::ivec2(corner == 1, corner == 2);
  return (glm::vec2(texel) + 0.5F) / static_cast<float>(blocksAcross_ * kBlockSide);
}

std::string ColourAtlas::png() const {
  const int side = blocksAcross_ * kBlockSide;
  std::vector<std::uint8_t> row;
  const auto paint = [&](int y) {
    row.clear();
    for (int x = 0; x < side; ++x) {
      const std::size_t block = (y / kBlockSide * blocksAcross_) + (x / kBlockSide);
      const TriangleColours triple = block < triples_.size() ? triples_[block] : TriangleColours{};
      for (const unsigned shift : {0U, 8U, 16U}) {
        const auto channel = [&](int corner) { return static_cast<int>((triple[corner] >> shift) & 255U); };
        const int rise = ((channel(1) - channel(0)) * (x % kBlockSide / kSquareSide)) +
                         ((channel(2) - channel(0)) * (y % kBlockSide / kSquareSide));
        row.push_back(static_cast<std::uint8_t>(std::clamp(channel(0) + rise, 0, 255)));
      }
    }
    return std::span<const std::uint8_t>(row);
  };
  std::string bytes;
  writePng({{side, side}}, paint, [&](std::string_view more) { bytes += more; });
  return bytes;
}

}  // namespace hexmap
