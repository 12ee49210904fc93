#include "map/landscape.h"

#include <cstdlib>

namespace hexmap {

unsigned riverEdges(const HexGrid& grid, Offset at) {
  unsigned inflows = 0;
  unsigned offMap = 0;
  for (int direction = 0; direction < kDirections; ++direction) {
    const Offset next = neighbour(grid.layout(), at, direction);
    if (!grid.contains(next)) {
      offMap |= edgeBit(direction);
    } else if (flowsToward(grid.at(next), opposite(direction))) {
      inflows |= edgeBit(direction);
    }
  }
  const HexCell& cell = grid.at(at);
  if (cell.river == 0) return inflows;
  const int outflow = cell.river - 1;
  for (const int turn : {3, 2, 4, 1, 5}) {
    if (inflows == 0 && cell.water == 0 && hasEdge(offMap, outflow + turn)) inflows = edgeBit(turned(outflow, turn));
  }
  return inflows | edgeBit(outflow);
}

std::string_view riverRefusal(const HexCell& from, const HexCell& to) {
  return surfaceLevel(to) > surfaceLevel(from) ? "A river cannot run uphill" : "";
}

std::string_view roadRefusal(const HexCell& from, const HexCell& to) {
  if (from.water > 0 || to.water > 0) return "A road cannot run under water";
  return std::abs(from.level() - to.level()) > 1 ? "A road cannot cross a cliff" : "";
}

std::string_view problemAt(const HexGrid& grid, Offset at) {
  const HexCell& cell = grid.at(at);
  std::string_view problem;
  for (int direction = 0; direction < kDirections && problem.empty() && (cell.river != 0 || cell.roads != 0);
       ++direction) {
    const Offset next = neighbour(grid.layout(), at, direction);
    if (!grid.contains(next)) continue;
    if (flowsToward(cell, direction)) problem = riverRefusal(cell, grid.at(next));
    if (problem.empty() && hasEdge(cell.roads, direction)) problem = roadRefusal(cell, grid.at(next));
  }
  return problem;
}

}  // namespace hexmap
