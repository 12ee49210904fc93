#pragma once

#include <tuple>

#include "generate/world.h"
#include "map/cell_rect.h"
#include "map/map.h"
#include "mesh/landscape/scenery.h"

namespace hexmap::test {

inline Map largestWorld() {
  static const Map kWorld = generateWorld({{kMaxMapSide, kMaxMapSide}}).value().map;
  return kWorld;
}

/// The middle of the 64 x 64 cells that have the most on them, of those that are tried.
inline Offset busiestCell(const Map& map) {
  Offset busiest{2080, 2080};
  int most = 0;
  forEachIn(cellsOf({}, kMaxMapSide / 64), [&](Offset block) {
    const CellRect rect = cellsOf(block, 64);
    if (const int triangles = expectedSceneryTriangles(map, rect, true); triangles > most)
      std::tie(most, busiest) = std::pair(triangles, rect.middle());
  });
  return busiest;
}

}  // namespace hexmap::test
