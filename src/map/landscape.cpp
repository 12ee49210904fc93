#include "map/landscape.h"

#include <cstdlib>

namespace hexmap {

unsigned riverEdges(const HexGrid& grid, Offset at) {
  if (grid.extent().layers().river == 0) return 0;
  unsigned inflows = 0;
  unsigned onMap = 0;
  grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
    onMap |= edgeBit(direction);
    if (flowsToward(grid.at(next), opposite(direction))) inflows |= edgeBit(direction);
  });
  const HexCell& cell = grid.at(at);
  if (cell.river == 0) return inflows;
  const int outflow = cell.river - 1;
  for (const int turn : kInflowTurns) {
    if (inflows == 0 && cell.water == 0 && !hasEdge(onMap, outflow + turn)) inflows = edgeBit(turned(outflow, turn));
  }
  return inflows | edgeBit(outflow);
}

int flowThrough(const HexGrid& grid, Offset at) {
  const Topology topology = grid.topology();
  std::array<Offset, kFullFlow + kDirections> found{at};
  int count = 1;
  int fromOutside = 0;
  for (int next = 0; next < count && count + fromOutside < kFullFlow; ++next) {
    const int before = count;
    int neighbours = 0;
    topology.forEachNeighbour(found[next], [&](int direction, Offset other) {
      ++neighbours;
      if (flowsToward(grid.at(other), opposite(direction))) found[count++] = other;
    });
    if (grid.at(found[next]).water > 0 || (count == before && neighbours < kDirections)) fromOutside += kFullFlow / 2;
  }
  return std::min(count + fromOutside, kFullFlow);
}

std::string_view riverRefusal(const HexCell& from, const HexCell& to) {
  return surfaceLevel(to) > surfaceLevel(from) ? "A river cannot run uphill" : "";
}

std::string_view roadRefusal(const HexCell& from, const HexCell& to) {
  if (isOpenWater(from) || isOpenWater(to)) return "A road cannot run under water";
  return std::abs(standingLevel(from) - standingLevel(to)) > 1 ? "A road cannot cross a cliff" : "";
}

std::string_view problemAt(const HexGrid& grid, Offset at) {
  const HexCell& cell = grid.at(at);
  std::string_view problem;
  if ((cell.river == 0 && cell.roads == 0) || cell.absent != 0) return problem;
  grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
    if (problem.empty() && flowsToward(cell, direction)) problem = riverRefusal(cell, grid.at(next));
    if (problem.empty() && hasEdge(cell.roads, direction)) problem = roadRefusal(cell, grid.at(next));
  });
  return problem;
}

HexCell turnedCell(HexCell cell, HexTransform transform) {
  if (cell.river != 0) cell.river = (1 + transformed(cell.river - 1, transform)) & 7;
  unsigned roads = 0;
  for (unsigned bits = cell.roads; bits != 0; bits &= bits - 1)
    roads |= 1U << transformed(std::countr_zero(bits), transform);
  cell.roads = static_cast<std::uint8_t>(roads);
  return cell;
}

}  // namespace hexmap
