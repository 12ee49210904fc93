#include "mesh/ground/skirt.h"

#include "map/landscape.h"
#include "mesh/ground/channel.h"
#include "mesh/ground/triangulator.h"

namespace hexmap {

void addSkirtWall(const Vertex& from, const Vertex& to, Mesh& mesh) {
  constexpr VertexColour kSoil = vertexColour(rgb(0xa6876a), Surface::kSkirt);
  const std::size_t first = mesh.vertices.size();
  for (const Vertex& top : {from, to}) {
    mesh.vertices.push_back({top.position, kSoil});
    mesh.vertices.push_back({{top.position.x, kBottomless, top.position.z}, kSoil});
  }
  for (const int corner : {0, 2, 1, 2, 3, 1}) mesh.indices.push_back(static_cast<Index>(first + corner));
}

void addSkirt(const Map& map, CellRect rect, Mesh& mesh) {
  const HexGrid& grid = map.grid;
  const Topology topology = grid.topology();
  if (topology.inland(rect)) return;
  const Tops tops(map, mesh.origin);
  const Terraces terraces(map.style.terracesPerSlope);
  forEachIn(rect, [&](Offset at) {
    if (!topology.exists(at) || topology.inland(rectOf(at))) return;
    const Rim rim = tops.rimOf(at, grid.at(at));
    const unsigned rivers = riverEdges(grid, at);
    for (int direction = 0; direction < kDirections; ++direction) {
      if (topology.next(at, direction)) continue;
      // Along the top's edge, and on over the open end of the next bridge.
      Vertex last = rim[direction];
      const auto wallTo = [&](const Vertex& point) { addSkirtWall(std::exchange(last, point), point, mesh); };
      if (hasEdge(rivers, direction))
        std::ranges::for_each(mouthOf(rim, direction, crossingAt(map, at, direction)), wallTo);
      wallTo(rim[turned(direction, 1)]);
      if (const std::optional<Offset> next = topology.next(at, turned(direction, 1))) {
        const Offset beside = neighbour(grid.layout(), at, turned(direction, 1));
        terraces.walk(Vertex(last), tops.rimOf(beside, grid.at(*next))[turned(direction, 5)],
                      grid.at(*next).level() - grid.at(at).level(), wallTo);
      }
    }
  });
}

Mesh wallsAround(const Map& map, CellRect region, CellRect piece) {
  // An edge is on the outline if no triangle of the region has it in reverse. Only cells side by side share edges.
  Mesh walls{meshOrigin(map.grid.layout(), piece)};
  Mesh mesh;
  const auto forEachEdge = [&](CellRect cells, const auto& visit) {
    triangulate(map, cells, mesh);
    const glm::vec2 shift = mesh.origin - walls.origin;
    const auto corner = [&](std::size_t i) {
      return mesh.vertices[mesh.indices[i]].position + glm::vec3(shift.x, 0, shift.y);
    };
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) visit(corner(i), corner(i % 3 == 2 ? i - 2 : i + 1));
  };
  forEachIn(piece, [&](Offset cell) {
    if (grown(region, -1).contains(cell) && map.grid.topology().inland(rectOf(cell))) return;
    std::vector<std::array<float, 4>> edges;
    forEachEdge(overlap(grown(rectOf(cell), 1), region),
                [&](glm::vec3 from, glm::vec3 to) { edges.push_back({from.x, from.z, to.x, to.z}); });
    std::ranges::sort(edges);
    forEachEdge(rectOf(cell), [&](glm::vec3 from, glm::vec3 to) {
      if (!std::ranges::binary_search(edges, std::array{to.x, to.z, from.x, from.z})) addSkirtWall({to}, {from}, walls);
    });
  });
  return walls;
}

}  // namespace hexmap
