#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "hex/plane.h"
#include "hex/shapes.h"
#include "hex/transform.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

TEST(Hex, CentresFollowTheDocumentedFormulas) {
  const double root3 = std::numbers::sqrt3;
  EXPECT_EQ(cellCentre(kLayouts[0], {2, 3}), glm::dvec2(root3 * 2.5, 4.5));
  EXPECT_EQ(cellCentre(kLayouts[1], {2, 3}), glm::dvec2(root3 * 2, 4.5));
  EXPECT_EQ(cellCentre(kLayouts[2], {3, 2}), glm::dvec2(4.5, root3 * 2.5));
  EXPECT_EQ(cellCentre(kLayouts[3], {3, 2}), glm::dvec2(4.5, root3 * 2));
}

TEST(Hex, DirectionsRunClockwiseFromNorthEastOrNorth) {
  for (const Layout layout : kLayouts) {
    forEachIn(CellRect{{-3, -3}, {3, 3}}, [&](Offset cell) {
      EXPECT_EQ(toOffset(layout, toAxial(layout, cell)), cell);
      for (int direction = 0; direction < kDirections; ++direction) {
        const double bearing = glm::radians((60.0 * direction) + (layout.pointy() ? 30 : 0));
        const glm::dvec2 step = cellCentre(layout, neighbour(layout, cell, direction)) - cellCentre(layout, cell);
        EXPECT_LT(glm::distance(step, glm::dvec2(std::sin(bearing), -std::cos(bearing)) * kCellWidth), 1e-9);
      }
    });
  }
}

TEST(Hex, APointLiesInTheCellWithTheNearestCentre) {
  forRandomCases(300, [](Random& random) {
    const Layout layout = kLayouts[between(random, 0, 3)];
    const glm::dvec2 point(within(random, -50, 7000), within(random, -50, 7000));
    const Offset cell = cellAt(layout, point);
    for (int direction = 0; direction < kDirections; ++direction) {
      CLAIM(glm::distance(point, cellCentre(layout, cell)) <=
            glm::distance(point, cellCentre(layout, neighbour(layout, cell, direction))));
    }
  });
}

TEST(Hex, AThickLineIsTheUnionOfDiscsAlongAConnectedLine) {
  forRandomCases(60, [](Random& random) {
    const Axial from{between(random, -9, 9), between(random, -9, 9)};
    const Axial to{between(random, -9, 9), between(random, -9, 9)};
    const int radius = between(random, 0, 3);
    std::set<Axial> expected;
    Axial previous = from;
    for (const Axial cell : line(from, to)) {
      CLAIM(distance(std::exchange(previous, cell), cell) <= 1);
      for (const Axial near : disc(cell, radius)) expected.insert(near);
    }
    CLAIM(previous == to);
    const std::vector<Axial> cells = thickLine(from, to, radius);
    CLAIM(cells.size() == expected.size());
    CLAIM((std::set(cells.begin(), cells.end()) == expected));
  });
}

TEST(Hex, TransformsComposeAndActAlikeOnStepsAndDirections) {
  for (int a = 0; a < 12; ++a) {
    const HexTransform first{a % 6, a >= 6};
    EXPECT_EQ(combined(first, inverse(first)), HexTransform{});
    for (int d = 0; d < kDirections; ++d) EXPECT_EQ(transformed(kSteps[d], first), kSteps[transformed(d, first)]);
    for (int b = 0; b < 12; ++b) {
      const HexTransform second{b % 6, b >= 6};
      EXPECT_EQ(transformed(Axial{3, 1}, combined(first, second)),
                transformed(transformed(Axial{3, 1}, first), second));
    }
  }
}

TEST(Hex, FlipsMirrorTheAxisThatTheyName) {
  for (const Layout layout : kLayouts) {
    const auto place = [&](Axial cell) {
      return cellCentre(layout, toOffset(layout, cell)) - cellCentre(layout, {0, 0});
    };
    EXPECT_LT(glm::distance(place(transformed({3, 1}, flipEastWest(layout))), place({3, 1}) * glm::dvec2(-1, 1)), 1e-9);
    EXPECT_LT(glm::distance(place(transformed({3, 1}, flipNorthSouth(layout))), place({3, 1}) * glm::dvec2(1, -1)),
              1e-9);
  }
}

}  // namespace
}  // namespace hexmap::test
