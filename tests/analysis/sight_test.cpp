#include "analysis/sight.h"

#include <cmath>

#include <gmock/gmock.h>

#include "map/builtin.h"
#include "map/cell_set.h"
#include "map/landscape.h"
#include "map/map.h"
#include "support/maps.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

bool sees(const Map& map, Offset from, Offset to) { return sightLine(map, from, to).blockers.empty(); }

/// By plane geometry, for the line to one place of the far cell.
bool plainlyClear(const Map& map, Offset from, Offset to) {
  constexpr double kSlack = 1e-9;
  const GridShape& shape = map.grid.shape();
  const glm::dvec2 start = cellCentre(shape.layout, from);
  const glm::dvec2 way = cellCentre(shape.layout, to) - start;
  const auto eyeAt = [&](Offset place) {
    const HexCell& cell = map.grid.at(shape.wrapped(place));
    return cell.level() + (cell.bridge > 0 ? cell.bridge : cell.water) + map.rules.eye;
  };
  bool clear = true;
  std::map<long, int> alongEdges;
  forEachIn(grown(around(rectOf(from), rectOf(to)), 1), [&](Offset place) {
    const std::optional<Offset> at = map.grid.topology().find(place);
    const double share = glm::dot(cellCentre(shape.layout, place) - start, way) / glm::dot(way, way);
    if (!at || std::isnan(share) || share <= kSlack || share >= 1 - kSlack) return;
    const HexCell& cell = map.grid.at(*at);
    const double top = std::max<double>(cell.level() + std::max(cell.water, cell.structure),
                                        cell.level() + (cell.plants >= 2 ? map.rules.treeHeight : 0));
    if (top <= glm::mix(eyeAt(from), eyeAt(to), share) + kSlack) return;

    std::array<int, 3> sides{};
    for (const glm::vec2 corner : latticeCorners(shape.layout)) {
      const glm::dvec2 point =
          cellCentre(shape.layout, place) + (glm::dvec2(corner) * latticeUnit(shape.layout)) - start;
      const double aside = (point.x * way.y) - (point.y * way.x);
      ++sides[std::abs(aside) < kSlack ? 1 : 1 + static_cast<int>(glm::sign(aside))];
    }
    if ((sides[0] > 0 && sides[2] > 0) || (sides[1] == 2 && ++alongEdges[std::lround((share * 1e6) + 0.123)] == 2))
      clear = false;
  });
  return clear;
}

TEST(Sight, IsSymmetricAndFollowsPlaneGeometry) {
  std::array<int, 2> outcomes{};
  forRandomCases(150, [&](Random& random) {
    const Map map = randomGame(random, 16);
    const GridShape& shape = map.grid.shape();
    for (int i = 0; i < 40; ++i) {
      const Offset a = existingCell(random, map);
      const Offset b = existingCell(random, map);
      CLAIM(sees(map, a, b) == sees(map, b, a));

      bool expected = false;
      const auto east = [&](int lap) {
        return std::abs(cellCentre(shape.layout, {b.col + (lap * shape.width), b.row}).x -
                        cellCentre(shape.layout, a).x);
      };
      for (const int lap : shape.wrap ? std::vector{-1, 0, 1} : std::vector{0}) {
        if (!shape.wrap || east(lap) < std::min({east(-1), east(0), east(1)}) + 1e-9)
          expected = expected || plainlyClear(map, a, {b.col + (lap * shape.width), b.row});
      }
      CLAIM(sees(map, a, b) == expected);
      ++outcomes[expected ? 1 : 0];
    }
  });
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(1000)));
}

TEST(Sight, FromACellIsEveryLineThatIsClear) {
  forRandomCases(60, [](Random& random) {
    const Map map = randomGame(random, 18);
    const Offset eye = existingCell(random, map);
    const int radius = between(random, 1, 12);
    CellSet expected;
    forEachIn(existing(map.grid, CellSet(map.grid.bounds())), [&](Offset cell) {
      if (map.grid.topology().distanceBetween(eye, cell) <= radius && sees(map, eye, cell)) expected.insert(cell);
    });
    CLAIM(sightFrom(map, eye, radius) == expected);
  });
}

TEST(Sight, AlongAnEdgeBothCellsMustBlock) {
  const Map one = withCell(blankMap({3, 3}), {0, 1}, {.plants = 2});
  EXPECT_TRUE(sees(one, {1, 0}, {1, 2}));
  EXPECT_THAT(sightLine(withCell(one, {1, 1}, {.elevation = 2}), {1, 0}, {1, 2}).blockers,
              testing::UnorderedElementsAre(Offset{0, 1}, Offset{1, 1}));
  EXPECT_TRUE(sees(withCell(one, {1, 1}, {.elevation = 1}), {1, 0}, {1, 2}))
      << "ground as high as the eye is not above the line";
}

}  // namespace
}  // namespace hexmap::test
