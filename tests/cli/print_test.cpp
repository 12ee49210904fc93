#include <gmock/gmock.h>

#include "cli/converting.h"
#include "editor/storage/examples.h"
#include "map/grid_edit.h"
#include "mesh/space.h"

namespace hexmap::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

double volumeOfSolid(const Triangles& solid) {
  double volume = 0;
  for (const Triangle& t : solid) volume += glm::dot(t[0].position, glm::cross(t[1].position, t[2].position)) / 6;
  return volume;
}

Box boxOfSolid(const Triangles& solid) {
  Box box{glm::dvec3(HUGE_VAL), glm::dvec3(-HUGE_VAL)};
  for (const Triangle& triangle : solid)
    box = {glm::min(box.min, triangle[0].position), glm::max(box.max, triangle[0].position)};
  return box;
}

using Printed = Exported;

TEST_F(Printed, PiecesAreClosedFitTheBedAndAddUpToTheWholeLessTheJoints) {
  Random random(2);
  for (const Map& map : {mapOf(*std::ranges::find(allExamples(), "high-bridge", &ExampleMap::id)),
                         randomGame(random, 14), blankMap({9, 9, kLayouts[3]})}) {
    for (const std::string& name : namesIn(folder.path())) std::filesystem::remove(folder / name);
    const std::vector<std::string> options{"--hex-mm", "20", "--level-mm", "2", "--props"};
    std::vector<std::string> cut = options;
    cut.insert(cut.end(), {"--bed", "120x90"});
    convert(map, "a.stl", cut);
    EXPECT_THAT(last.out, HasSubstr("clearance of 0.2 mm"));
    const int count = std::stoi(last.out);
    EXPECT_EQ(namesIn(folder.path()).size(), count + 1);
    double volume = 0;
    for (int number = 1; number <= count; ++number) {
      const Path file = folder / fmt::format("a-{}.stl", number);
      const Triangles solid = trianglesOfStl(textOf(file));
      EXPECT_THAT(openEdges(solid), testing::IsEmpty());
      EXPECT_THAT(
          run({"admesh", file}).out,
          ContainsRegex("Number of parts +: +1 .*Edges fixed +: +0.*Facets reversed +: +0.*Backwards edges +: +0"));
      const Box box = boxOfSolid(solid);
      EXPECT_TRUE(box.min.y == 0 && box.max.x - box.min.x <= 120 && box.max.z - box.min.z <= 90) << number;
      volume += volumeOfSolid(solid);
    }
    // A number takes under 60 cubic millimetres, and the play of a piece's joints under 50.
    const double missing = volumeOfSolid(trianglesOfStl(textOf(convert(map, "whole.stl", options)))) - volume;
    EXPECT_THAT(missing / count, testing::AllOf(testing::Gt(10), testing::Lt(110)));
  }
}

TEST_F(Printed, ATabLiesInItsSocketWithTheClearanceAllRound) {
  convert(blankMap({4, 1}), "a.stl", {"--bed", "80x80", "--hex-mm", "25", "--clearance-mm", "0.3", "--base-mm", "3"});
  const Triangles west = trianglesOfStl(textOf(folder / "a-1.stl"));
  const Triangles east = trianglesOfStl(textOf(folder / "a-2.stl"));
  const auto hit = [](const Triangles& solid, glm::dvec3 from, glm::dvec3 way) {
    return firstHit(solid, {from, way}).value().position;
  };
  const double middle = boxOfSolid(west).centre().z;
  // The second piece starts where two hexes end.
  EXPECT_NEAR(hit(east, {0.01, 0.5, middle}, {1, 0, 0}).x - (boxOfSolid(west).max.x - 50), 0.3, 1e-3);
  EXPECT_NEAR(hit(east, {2, -1, middle}, {0, 1, 0}).y - hit(west, {52, 9, middle}, {0, -1, 0}).y, 0.3, 1e-3);
  const auto halfTab = [&](double x) { return hit(west, {50 + x, 0.5, middle + 9}, {0, 0, -1}).z - middle; };
  const auto halfSocket = [&](double x) { return hit(east, {x, 0.5, middle}, {0, 0, 1}).z - middle; };
  EXPECT_NEAR(halfSocket(2) - halfTab(2), 0.31, 0.01);
  EXPECT_GT(halfTab(4), halfSocket(0.01)) << "it could be pulled out";
}

TEST_F(Printed, TheNumberReadsTheRightWayRoundFromBelow) {
  convert(blankMap({2, 1}), "a.stl", {"--bed", "50x50", "--hex-mm", "25"});
  const Triangles first = trianglesOfStl(textOf(folder / "a-1.stl"));
  const glm::dvec3 middle(12.5, -1, boxOfSolid(first).centre().z);
  std::string dots;
  forEachIn(CellRect{{-1, -3}, {2, 4}}, [&](Offset dot) {
    const glm::dvec3 under = middle + (glm::dvec3(-dot.col, 0, dot.row) * 2.954);
    dots += firstHit(first, {under, {0, 1, 0}}).value().position.y > 0 ? '#' : '.';
  });
  EXPECT_EQ(dots,
            ".#."
            "##."
            ".#."
            ".#."
            "###"
            "..."
            "###");
}

TEST_F(Printed, HasWholeHexesLinesRoadsWaterStructuresAndDecksAndNothingThatHangsOver) {
  Map map = blankMap({6, 1});
  map.grid = makeGrid(map.grid.shape(), [](Offset at) {
    return std::array<HexCell, 6>{{{},
                                   {.plants = 3},
                                   {.roads = 2},
                                   {.elevation = -4, .water = 4, .roads = 16, .bridge = 5},
                                   {.elevation = -9, .water = 9},
                                   {.structure = 3}}}[at.col];
  });
  const Triangles solid = trianglesOfStl(textOf(convert(map, "a.stl", {"--hex-mm", "20", "--level-mm", "4"})));
  const Box box = boxOfSolid(solid);
  EXPECT_NEAR(box.max.x - box.min.x, 120, 1e-4);
  const auto heightAt = [&](double x, double aside = 0) {
    return firstHit(solid, {{x, 99, box.centre().z + aside}, {0, -1, 0}}).value().position.y;
  };
  const double ground = heightAt(10);
  EXPECT_NEAR(heightAt(20), ground - 0.5, 1e-4);
  EXPECT_NEAR(heightAt(53), ground - 0.5, 1e-4);
  EXPECT_NEAR(heightAt(53, 4), ground, 1e-4);
  EXPECT_NEAR(heightAt(70), ground + 4, 1e-4);
  EXPECT_NEAR(heightAt(90), 2, 1e-4);
  EXPECT_NEAR(heightAt(110), ground + 12, 1e-4);
  for (const Map& each : variedGames()) {
    for (const Triangle& t : trianglesOfStl(textOf(convert(each, "a.stl", {"--hex-mm", "20", "--props"})))) {
      const bool underside = t[0].position.y + t[1].position.y + t[2].position.y == 0;
      ASSERT_GE(glm::cross(t[1].position - t[0].position, t[2].position - t[0].position).y * (underside ? -1 : 1),
                -1e-3);
    }
  }
  EXPECT_GT(
      volumeOfSolid(trianglesOfStl(textOf(convert(map, "a.stl", {"--hex-mm", "20", "--level-mm", "4", "--props"})))),
      volumeOfSolid(solid) + 100);
}

TEST_F(Printed, SaysWhatIsTooSmall) {
  convert(mapOf(allExamples().front()), "a.stl", {"--hex-mm", "3", "--props"});
  EXPECT_THAT(last.out, HasSubstr("left out: hex lines; roads, rivers and bridges; trees and buildings"));
  convert(blankMap({2, 2}), "a.stl", {"--bed", "20x20"}, 1);
  EXPECT_THAT(last.err, HasSubstr("does not fit a bed"));
}

TEST_F(ExportedInterop, PrusaSlicerSlicesAPiece) {
  convert(dataPath("cases/board-bridge/bridge.board"), "a.stl", {"--bed", "70x70", "--hex-mm", "15", "--props"});
  const Outcome sliced = run({"HOME=" + folder.path().string(), "prusa-slicer", "--export-gcode", "--output",
                              folder / "a.gcode", folder / "a-2.stl"});
  EXPECT_EQ(sliced.status, 0) << sliced.err;
  EXPECT_THAT(textOf(folder / "a.gcode"), HasSubstr("filament used"));
  EXPECT_THAT(run({"HOME=" + folder.path().string(), "prusa-slicer", "--info", folder / "a-2.stl"}).out,
              HasSubstr("manifold = yes"));
}

}  // namespace
}  // namespace hexmap::test
