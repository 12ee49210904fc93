#include "mesh/skirt.h"

#include <cstdlib>

#include "mesh/terraces.h"

namespace hexmap {
namespace {

/// The wall under the open end of a bridge.
void addBridgeEnd(const Vertex& from, const Vertex& to, const Terraces& terraces, Mesh& mesh) {
  Vertex previous = from;
  if (const float rise = to.position.y - from.position.y; std::abs(rise) == 1) {
    for (int i = 0; i < terraces.count; ++i) {
      const Vertex point = rise > 0 ? pointBetween(from, to, terraces.points[i])
                                    : pointBetween(to, from, terraces.points[terraces.count - 1 - i]);
      addSkirtWall(previous, point, mesh);
      previous = point;
    }
  }
  addSkirtWall(previous, to, mesh);
}

}  // namespace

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
  const CellRect inland = grown(grid.bounds(), -1);
  if (overlap(rect, inland) == rect) return;
  const Tops tops(map, mesh.origin);
  const Terraces terraces(map.style.terracesPerSlope);
  const auto corner = [&](Offset at, int k) { return tops.corner(tops.centre(at, grid.at(at)), k % kDirections); };
  forEachIn(rect, [&](Offset at) {
    if (inland.contains(at)) return;
    for (int direction = 0; direction < kDirections; ++direction) {
      if (grid.contains(neighbour(grid.layout(), at, direction))) continue;
      addSkirtWall(corner(at, direction), corner(at, direction + 1), mesh);
      if (const Offset next = neighbour(grid.layout(), at, turned(direction, 1)); grid.contains(next)) {
        addBridgeEnd(corner(at, direction + 1), corner(next, direction + 5), terraces, mesh);
      }
    }
  });
}

}  // namespace hexmap
