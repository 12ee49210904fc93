#include "mesh/lod/seam.h"

#include <cmath>

#include <glm/common.hpp>

#include "mesh/landscape/patch.h"

namespace hexmap {
namespace {

/// Returns the outline, counter-clockwise, of a sheet of triangles that is in one piece and has no holes.
std::vector<VertexIndex> outlineOf(std::span<const VertexIndex> indices, std::size_t vertexCount) {
  // For each triangle, each vertex accumulates the XOR of the other two vertex indices. Around an inner vertex every
  // neighbour comes twice and cancels. A vertex on the outline is left with the XOR of its two neighbours along it.
  std::vector<VertexIndex> links(vertexCount);
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    links[indices[i]] ^= static_cast<VertexIndex>(indices[i + 1] ^ indices[i + 2]);
    links[indices[i + 1]] ^= static_cast<VertexIndex>(indices[i] ^ indices[i + 2]);
    links[indices[i + 2]] ^= static_cast<VertexIndex>(indices[i] ^ indices[i + 1]);
  }
  // The mesh's outline leaves its first vertex by the edge that belongs to only one triangle.
  const auto start =
      static_cast<VertexIndex>(std::ranges::find_if(links, [](VertexIndex link) { return link != 0; }) - links.begin());
  std::vector<VertexIndex> leaving;
  std::vector<VertexIndex> arriving;
  for (auto at = std::ranges::find(indices, start); at != indices.end(); at = std::find(at + 1, indices.end(), start)) {
    const auto corner = (at - indices.begin()) % 3;
    leaving.push_back((at - corner)[(corner + 1) % 3]);
    arriving.push_back((at - corner)[(corner + 2) % 3]);
  }
  std::vector<VertexIndex> outline{start};
  VertexIndex next =
      *std::ranges::find_if(leaving, [&](VertexIndex to) { return std::ranges::count(arriving, to) == 0; });
  while (next != start) {
    const VertexIndex previous = outline.back();
    outline.push_back(next);
    next = links[next] ^ previous;
  }
  return outline;
}

/// Returns a mesh's boundary edges, which belong to only one triangle. It works for any mesh, but is several times
/// slower than `outlineOf`.
std::vector<std::pair<VertexIndex, VertexIndex>> openEdgesOf(std::span<const VertexIndex> indices) {
  // Sorting edges by their lower and then their higher vertex index puts each edge next to its reverse.
  std::vector<std::uint64_t> keys(indices.size());
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const auto [low, high] = std::minmax(indices[i], indices[i % 3 == 2 ? i - 2 : i + 1]);
    keys[i] = (std::uint64_t{low} << 32U) | (std::uint64_t{high} << 16U) | indices[i];
  }
  std::ranges::sort(keys);
  std::vector<std::pair<VertexIndex, VertexIndex>> open;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (i + 1 < keys.size() && keys[i] >> 16U == keys[i + 1] >> 16U) {
      ++i;
    } else {
      open.emplace_back(static_cast<VertexIndex>(keys[i]),
                        static_cast<VertexIndex>(keys[i] ^ (keys[i] >> 16U) ^ (keys[i] >> 32U)));
    }
  }
  return open;
}

}  // namespace

bool isNearHoles(const HexGrid& grid, CellRect rect, int stride) {
  constexpr int kClearOfHoles = 2;
  return grid.extentIn(grown(rect, kClearOfHoles * stride)).layers().absent != 0;
}

Mesh seamOf(const HexGrid& grid, const LodTileMesh& tile) {
  constexpr float kLeanInCells = 1.5F;
  const GridShape& shape = grid.shape();
  const CellRect rect = cellsOf(tile.tile, shape);
  const Mesh& mesh = tile.mesh;
  const glm::vec2 pitch = latticePitch(shape.layout);
  const glm::vec2 half = glm::vec2(rect.width(), rect.height()) * pitch / 2.0F;
  const glm::vec2 spread = (half + (kLeanInCells * pitch)) / half;
  // At the map's edge, the curtain that hides cracks between tiles leans inward, to stay behind the map's soil wall.
  const glm::vec2 mapSize = glm::vec2(shape.width - 1, shape.height - 1) * pitch;
  const glm::vec2 inset(shape.wrap ? -HUGE_VALF : std::min(pitch.x, mapSize.x / 2), std::min(pitch.y, mapSize.y / 2));
  Mesh seam{mesh.origin};
  const auto hangFrom = [&](VertexIndex above) {
    const Vertex top = mesh.vertices[above];
    const glm::vec2 out = half + ((glm::vec2(top.position.x, top.position.z) - half) * spread);
    const glm::vec2 foot = glm::clamp(out, inset - mesh.origin, mapSize - inset - mesh.origin);
    return CrossSection{{{foot.x, top.position.y, foot.y}, vertexColour(colourOf(top.colour), SurfaceKind::kSeam)},
                        top};
  };

  const std::span<const VertexIndex> ground = std::span(mesh.indices).first(tile.groundIndices);
  if (tile.nearHoles) {
    for (const auto& [from, to] : openEdgesOf(ground)) {
      const glm::vec3 point = mesh.vertices[from].position;
      const glm::ivec2 cell(glm::round((glm::vec2(point.x, point.z) + mesh.origin) / pitch));
      if (!isNearHoles(grid, rectOf({cell.x, cell.y}), tile.tile.stride()))
        addRibbon(seam, std::array{hangFrom(to), hangFrom(from)});
    }
    return seam;
  }
  std::vector<CrossSection> sections;
  std::ranges::transform(outlineOf(ground, mesh.vertices.size()), std::back_inserter(sections), hangFrom);
  sections.push_back(sections.front());
  std::ranges::reverse(sections);
  addRibbon(seam, sections);
  return seam;
}

}  // namespace hexmap
