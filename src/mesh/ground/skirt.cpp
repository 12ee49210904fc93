#include "mesh/ground/skirt.h"

#include "map/landscape.h"
#include "mesh/ground/channel.h"
#include "mesh/ground/triangulator.h"

namespace hexmap {

void addSkirtWall(const Vertex& from, const Vertex& to, Mesh& mesh) {
  constexpr VertexColour kSoil = vertexColour(rgb(0xa6876a), SurfaceKind::kSkirt);
  const std::size_t first = mesh.vertices.size();
  for (const Vertex& top : {from, to}) {
    mesh.vertices.push_back({top.position, kSoil});
    mesh.vertices.push_back({{top.position.x, kBottomless, top.position.z}, kSoil});
  }
  for (const int corner : {0, 2, 1, 2, 3, 1}) mesh.indices.push_back(static_cast<VertexIndex>(first + corner));
}

void addSkirt(const Map& map, CellRect rect, Mesh& mesh) {
  const HexGrid& grid = map.grid;
  const Topology topology = grid.topology();
  if (topology.inland(rect)) return;
  const HexTopPlacer tops(map, mesh.origin);
  const TerraceProfile terraces(map.style.terracesPerSlope);
  forEachIn(rect, [&](Offset at) {
    if (!topology.exists(at) || topology.inland(rectOf(at))) return;
    const HexTopCorners rim = tops.rimOf(at, grid.at(at));
    const unsigned rivers = riverEdges(grid, at);
    for (int direction = 0; direction < kDirections; ++direction) {
      if (topology.next(at, direction)) continue;
      // The soil wall around the map follows this cell's edge, and then closes the end of the slope to the next cell.
      Vertex last = rim[direction];
      const auto wallTo = [&](const Vertex& point) { addSkirtWall(std::exchange(last, point), point, mesh); };
      if (hasEdge(rivers, direction))
        std::ranges::for_each(mouthOf(rim, direction, riverSpanAt(map, at, direction)), wallTo);
      wallTo(rim[turned(direction, 1)]);
      if (const std::optional<Offset> next = topology.next(at, turned(direction, 1))) {
        const Offset beside = neighbour(grid.layout(), at, turned(direction, 1));
        terraces.walk(Vertex(last), tops.rimOf(beside, grid.at(*next))[turned(direction, 5)],
                      grid.at(*next).level() - grid.at(at).level(), wallTo);
      }
    }
  });
}

}  // namespace hexmap
