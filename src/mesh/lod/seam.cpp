#include "mesh/lod/seam.h"

#include <glm/common.hpp>

namespace hexmap {
namespace {

/// The vertices on the outline of a sheet of triangles that is in one piece and has no holes, counter-clockwise.
std::vector<Index> outlineOf(std::span<const Index> indices, std::size_t vertexCount) {
  // Each triangle gives each of its vertices the XOR of the other two. Around an inner vertex every neighbour comes
  // twice and cancels; a vertex on the outline is left with the XOR of its two neighbours along it.
  std::vector<Index> links(vertexCount);
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    links[indices[i]] ^= static_cast<Index>(indices[i + 1] ^ indices[i + 2]);
    links[indices[i + 1]] ^= static_cast<Index>(indices[i] ^ indices[i + 2]);
    links[indices[i + 2]] ^= static_cast<Index>(indices[i] ^ indices[i + 1]);
  }
  // The way on from a first vertex is the edge that leaves it and that no triangle has in reverse.
  const auto start =
      static_cast<Index>(std::ranges::find_if(links, [](Index link) { return link != 0; }) - links.begin());
  std::vector<Index> leaving;
  std::vector<Index> arriving;
  for (auto at = std::ranges::find(indices, start); at != indices.end(); at = std::find(at + 1, indices.end(), start)) {
    const auto corner = (at - indices.begin()) % 3;
    leaving.push_back((at - corner)[(corner + 1) % 3]);
    arriving.push_back((at - corner)[(corner + 2) % 3]);
  }
  std::vector<Index> outline{start};
  Index next = *std::ranges::find_if(leaving, [&](Index to) { return std::ranges::count(arriving, to) == 0; });
  while (next != start) {
    const Index previous = outline.back();
    outline.push_back(next);
    next = links[next] ^ previous;
  }
  return outline;
}

}  // namespace

void addSeam(const GridShape& shape, CellRect rect, std::size_t groundIndices, Mesh& mesh) {
  constexpr float kLean = 1.5F;  // cells
  const glm::vec2 pitch = latticePitch(shape.layout);
  const glm::vec2 half = glm::vec2(rect.width(), rect.height()) * pitch / 2.0F;
  const glm::vec2 spread = (half + (kLean * pitch)) / half;
  // At the rim the curtain leans inward instead, and so stays behind the skirt.
  const glm::vec2 mapSize = glm::vec2(shape.width - 1, shape.height - 1) * pitch;
  const glm::vec2 inset = glm::min(pitch, mapSize / 2.0F);

  const std::vector<Index> outline = outlineOf(std::span(mesh.indices).first(groundIndices), mesh.vertices.size());
  const std::size_t first = mesh.vertices.size();
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vertex top = mesh.vertices[outline[i]];
    const glm::vec2 out = half + ((glm::vec2(top.position.x, top.position.z) - half) * spread);
    const glm::vec2 foot = glm::clamp(out, inset - mesh.origin, mapSize - inset - mesh.origin);
    mesh.vertices.push_back({{foot.x, top.position.y, foot.y}, vertexColour(colourOf(top.colour), Surface::kSeam)});

    const std::size_t after = (i + 1) % outline.size();
    const auto below = static_cast<Index>(first + i);
    const auto belowAfter = static_cast<Index>(first + after);
    mesh.indices.insert(mesh.indices.end(), {outline[i], below, belowAfter, outline[i], belowAfter, outline[after]});
  }
}

}  // namespace hexmap
