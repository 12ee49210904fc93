#include <cstdlib>

#include "map/landscape.h"
#include "mesh/props/props.h"

// A wall runs along the middle of a bridge, from the middle of one corner to that of the next. It is level, and a post
// or a tower at each corner hides the step to the next wall.

namespace hexmap {
namespace {

bool hasWall(const Site& a, const Site& b) {
  return a.onMap && b.onMap && !a.fog && !b.fog && a.cell.walls != b.cell.walls && a.cell.water == 0 &&
         b.cell.water == 0 && std::abs(a.cell.level() - b.cell.level()) <= 1;
}

float heightBetween(const Site& a, const Site& b) { return (a.rim[0].position.y + b.rim[0].position.y) / 2; }

glm::vec3 middleOfCorner(const Patch& patch, const Site& site, int k, float height) {
  glm::vec3 sum = site.corner(k).position;
  float count = 1;
  for (const int side : {0, 1}) {
    if (const Site& other = patch.next(site, k - 1 + side); other.onMap) {
      sum += other.corner(k + 2 + (2 * side)).position;
      ++count;
    }
  }
  return {sum.x / count, height, sum.z / count};
}

void addCornerPiece(const Patch& patch, const Site& site, int k, Props& props) {
  const std::array<const Site*, 3> around{&site, &patch.next(site, k - 1), &patch.next(site, k)};
  int walls = 0;
  float height = kBottomless;
  for (int i = 0; i < 3; ++i) {
    if (!hasWall(*around[i], *around[(i + 1) % 3])) continue;
    ++walls;
    height = std::max(height, heightBetween(*around[i], *around[(i + 1) % 3]));
  }
  if (walls == 0) return;
  const Style& style = patch.map().style;
  const bool tower =
      walls == 1 ||
      hashOf((2 * (style.origin.col + site.at.col)) + k, style.origin.row + site.at.row, style.seed) % 5 < 2;
  props.push_back({.position = middleOfCorner(patch, site, k, height),
                   .axis = {1, 0},
                   .model = tower ? Model::kTower : Model::kPost});
}

}  // namespace

void addWalls(const Patch& patch, Props& props) {
  patch.forEachSite([&](const Site& site) {
    for (int d = 0; d < 3; ++d) {
      const Site& next = patch.next(site, d);
      if (!hasWall(site, next)) continue;
      const Model solid = hasEdge(site.cell.roads, d) ? Model::kGate : Model::kWall;
      const float height = heightBetween(site, next);
      props.push_back(propBetween(patch, hasEdge(site.rivers, d) ? Model::kWallEnds : solid,
                                  middleOfCorner(patch, site, d, height), middleOfCorner(patch, site, d + 1, height)));
      // At the rim, the corner's usual owner may be off the map.
      if (d == 0 && !patch.next(site, 5).onMap) addCornerPiece(patch, site, 0, props);
      if (d == 2 && !patch.next(site, 3).onMap) addCornerPiece(patch, site, 3, props);
    }
    addCornerPiece(patch, site, 1, props);
    addCornerPiece(patch, site, 2, props);
  });
}

}  // namespace hexmap
