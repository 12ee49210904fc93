#include "exchange/models/gltf_primitive.h"

#include <cmath>

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include "base/bytes.h"

namespace hexmap {
namespace {

/// Eight bits would keep only 183 of the 256 sRGB levels apart.
std::array<std::uint16_t, 4> linearColour(VertexColour colour) {
  static const auto kLinear = [] {
    std::array<std::uint16_t, 256> table{};
    for (int value = 0; value < 256; ++value)
      table[value] =
          static_cast<std::uint16_t>(std::lround(65535 * glm::convertSRGBToLinear(glm::dvec3(value / 255.0)).x));
    return table;
  }();
  const Colour srgb = colourOf(colour);
  return {kLinear[srgb.r], kLinear[srgb.g], kLinear[srgb.b], static_cast<std::uint16_t>((colour >> 24U) * 257)};
}

}  // namespace

GltfPrimitive::GltfPrimitive(const Mesh& mesh, const std::function<glm::vec3(const Vertex&)>& place, bool textured) {
  std::vector<glm::vec3> positions(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, positions.begin(), place);
  std::vector<int> latest(mesh.vertices.size(), -1);
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const std::span<const Index, 3> triangle(&mesh.indices[i], 3);
    const glm::dvec3 across = glm::cross(glm::dvec3(positions[triangle[1]] - positions[triangle[0]]),
                                         glm::dvec3(positions[triangle[2]] - positions[triangle[0]]));
    if (across == glm::dvec3(0)) continue;
    const glm::vec3 normal(glm::normalize(across));
    const ColourTriple all = tripleOf(mesh, i);
    for (const Index index : triangle) {
      const VertexColour own = mesh.vertices[index].colour;
      const ColourTriple colours = textured ? all : ColourTriple{own};
      // Triangles in one plane, to within a quarter of a degree, share their corners.
      int found = latest[index];
      while (found >= 0 && (glm::dot(corners_[found].normal, normal) < 0.99999F || corners_[found].colours != colours))
        found = corners_[found].sibling;
      if (found < 0) {
        found = static_cast<int>(corners_.size());
        corners_.push_back({positions[index], normal, colours,
                            static_cast<int>(std::ranges::find(colours, own) - colours.begin()),
                            std::exchange(latest[index], found)});
        summary_.min = glm::min(summary_.min, positions[index]);
        summary_.max = glm::max(summary_.max, positions[index]);
      }
      indices_.push_back(found);
    }
  }
  summary_.vertices = corners_.size();
  summary_.indices = indices_.size();
  summary_.stride = (2 * sizeof(glm::vec3)) + 8;
}

void GltfPrimitive::collectColours(std::set<ColourTriple>& triples) const {
  for (const Corner& corner : corners_) triples.insert(corner.colours);
}

void GltfPrimitive::appendTo(std::string& bytes, const ColourAtlas* atlas) const {
  const std::size_t end = bytes.size() + summary_.bytes();
  bytes.reserve(end);
  for (const Corner& corner : corners_) {
    appendBytes(bytes, std::array{corner.position, corner.normal});
    atlas != nullptr ? appendBytes(bytes, atlas->placeOf(corner.colours, corner.which))
                     : appendBytes(bytes, linearColour(corner.colours[0]));
  }
  for (const std::uint32_t index : indices_)
    summary_.wideIndices() ? appendBytes(bytes, index) : appendBytes(bytes, static_cast<std::uint16_t>(index));
  bytes.resize(end);
}

}  // namespace hexmap
