#include "scene/picking.h"

#include <cmath>
#include <iterator>

#include <gmock/gmock.h>

#include "map/builtin.h"
#include "support/property.h"
#include "support/sheet.h"

namespace hexmap::test {
namespace {

/// Aims at somewhere near the ground from above, from low angles and from beside the skirt.
void checkPicks(Random& random, const Map& map) {
  Triangles all = trianglesOf(map, ExportMeshKind::kTerrain);
  for (const ExportMeshKind part : {ExportMeshKind::kSkirt, ExportMeshKind::kWater, ExportMeshKind::kProps})
    std::ranges::copy(trianglesOf(map, part), std::back_inserter(all));
  const Triangles first = std::exchange(all, {});
  for (const int lap : lapsOf(map.grid.shape())) {
    for (Triangle triangle : first) {
      for (Point& point : triangle) point.position.x += lap * lapWidth(map.grid.shape());
      all.push_back(triangle);
    }
  }
  for (int i = 0; i < 40; ++i) {
    const double pitch = std::array{0.0, 0.02, 0.2, 0.8, std::numbers::pi / 2}[i % 5];
    const double yaw = within(random, 0, 6.28);
    const glm::dvec3 direction(std::cos(pitch) * std::cos(yaw), -std::sin(pitch), std::cos(pitch) * std::sin(yaw));
    const glm::dvec3 aim = topOf(map, cellIn(random, map.grid.bounds())) +
                           glm::dvec3(within(random, -1, 1), within(random, -1, 1), within(random, -1, 1));
    const Ray ray{aim - (direction * 900.0), direction};
    const std::optional<Point> expected = firstHit(all, ray);
    const std::optional<MapRayHit> found = pick(map, ray);
    CLAIM(found.has_value() == expected.has_value());
    if (!found) continue;
    CLAIM(glm::distance(found->point, expected->position) < 1e-5);
    const std::optional<Offset> under = map.grid.topology().find(cellAt(map.grid.layout(), planOf(expected->position)));
    CLAIM(map.grid.topology().exists(found->cell));
    if (map.style.irregularity == 0 && under) CLAIM(found->cell == *under);
  }
}

TEST(Picking, EqualsABruteForceRayTestAlsoRightAfterAnEdit) {
  forRandomCases(25, [](Random& random) {
    const Map map = randomMap(random, 20);
    checkPicks(random, map);
    checkPicks(random, withCell(map, cellIn(random, map.grid.bounds()), {.elevation = 60}));
  });
}

TEST(Picking, GoesThroughHolesAndFindsEveryLap) {
  forRandomCases(25, [](Random& random) {
    const Map map = withRandomShape(randomMap(random, 14), random);
    checkPicks(random, map);
  });
}

TEST(Picking, ATowerHidesTheCellsBehindIt) {
  const Map map = withCell(blankMap({kMaxMapSide, kMaxMapSide}), {4000, 4000}, {.elevation = 100});
  const glm::dvec3 face = topOf(map, {4000, 4000}) - glm::dvec3(0, 5, 0);
  const glm::dvec3 direction = glm::normalize(glm::dvec3(1, -0.01, 0));
  EXPECT_EQ(pick(map, {face - (direction * 6000.0), direction}).value().cell, (Offset{4000, 4000}));
}

}  // namespace
}  // namespace hexmap::test
