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

GltfPrimitive::GltfPrimitive(const Mesh& mesh, const std::function<glm::vec3(const Vertex&)>& place, bool withAtlas)
    : summary_{.coloured = !withAtlas, .placed = withAtlas, .inAtlas = withAtlas} {
  std::vector<glm::vec3> positions(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, positions.begin(), place);
  std::vector<int> latest(mesh.vertices.size(), -1);
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const std::span<const Index, 3> triangle(&mesh.indices[i], 3);
    const glm::dvec3 across = glm::cross(glm::dvec3(positions[triangle[1]] - positions[triangle[0]]),
                                         glm::dvec3(positions[triangle[2]] - positions[triangle[0]]));
    if (across == glm::dvec3(0)) continue;
    const ColourTriple all = tripleOf(mesh, i);
    for (const Index index : triangle)
      addCorner({positions[index], glm::normalize(across), all}, mesh.vertices[index].colour, latest[index]);
  }
}

GltfPrimitive::GltfPrimitive(const ModelPart& part, float scale, bool withAtlas) {
  const bool textured = part.finish.texture != nullptr;
  const Colour first = part.vertices.front().colour.colour;
  const bool uniform =
      std::ranges::all_of(part.vertices, [&](const ModelVertex& vertex) { return vertex.colour.colour == first; });
  summary_ = {.coloured = !uniform && (textured || !withAtlas),
              .placed = textured || (withAtlas && !uniform),
              .inAtlas = !textured && withAtlas && !uniform};
  if (uniform) summary_.factor = first;
  std::vector<int> latest(part.vertices.size(), -1);
  const auto colourAt = [&](std::size_t i) { return vertexColour(part.vertices[part.indices[i]].colour.colour); };
  for (std::size_t i = 0; i < part.indices.size(); ++i) {
    ColourTriple all{colourAt(i / 3 * 3), colourAt((i / 3 * 3) + 1), colourAt((i / 3 * 3) + 2)};
    std::ranges::sort(all);
    const ModelVertex& vertex = part.vertices[part.indices[i]];
    addCorner({.position = vertex.position * scale,
               .normal = glm::normalize(glm::vec3(vertex.normal)),
               .colours = all,
               .place = vertex.place},
              colourAt(i), latest[part.indices[i]]);
  }
}

void GltfPrimitive::addCorner(Corner corner, VertexColour own, int& latest) {
  if (!summary_.inAtlas) corner.colours = {own};
  // Triangles in one plane, to within a quarter of a degree, share their corners.
  int found = latest;
  while (found >= 0 &&
         (glm::dot(corners_[found].normal, corner.normal) < 0.99999F || corners_[found].colours != corner.colours))
    found = corners_[found].sibling;
  if (found < 0) {
    found = static_cast<int>(corners_.size());
    corner.which = static_cast<int>(std::ranges::find(corner.colours, own) - corner.colours.begin());
    corner.sibling = std::exchange(latest, found);
    corners_.push_back(corner);
    summary_.min = glm::min(summary_.min, corner.position);
    summary_.max = glm::max(summary_.max, corner.position);
  }
  indices_.push_back(found);
  summary_.vertices = corners_.size();
  summary_.indices = indices_.size();
}

void GltfPrimitive::collectColours(std::set<ColourTriple>& triples) const {
  for (const Corner& corner : corners_) triples.insert(corner.colours);
}

void GltfPrimitive::appendTo(std::string& bytes, const ColourAtlas* atlas) const {
  const std::size_t end = bytes.size() + summary_.bytes();
  bytes.reserve(end);
  for (const Corner& corner : corners_) {
    appendBytes(bytes, std::array{corner.position, corner.normal});
    if (summary_.coloured) appendBytes(bytes, linearColour(corner.colours[0]));
    if (summary_.placed)
      appendBytes(bytes, summary_.inAtlas ? atlas->placeOf(corner.colours, corner.which) : corner.place);
  }
  for (const std::uint32_t index : indices_)
    summary_.wideIndices() ? appendBytes(bytes, index) : appendBytes(bytes, static_cast<std::uint16_t>(index));
  bytes.resize(end);
}

}  // namespace hexmap
