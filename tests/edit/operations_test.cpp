
#include <gmock/gmock.h>

#include "edit/clip.h"
#include "edit/field_edit.h"
#include "edit/flood_fill.h"
#include "edit/marker_edit.h"
#include "edit/path_edit.h"
#include "edit/sculpt.h"
#include "hex/shapes.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/reframe.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

TEST(Regions, AFillReachesWhatAPlainSearchDoes) {
  forRandomCases(60, [](Random& random) {
    const Map map = withRandomShape(randomTerrain(random, 40), random);
    const HexGrid& grid = map.grid;
    const Offset seed = existingCell(random, map);
    CellSet expected(rectOf(seed));
    for (std::vector<Offset> open{seed}; !open.empty();) {
      const Offset cell = open.back();
      open.pop_back();
      for (int direction = 0; direction < kDirections; ++direction) {
        const Offset next = grid.shape().wrapped(neighbour(grid.layout(), cell, direction));
        if (!grid.contains(next) || grid.at(next).absent != 0 || expected.contains(next) ||
            grid.at(next).level() != grid.at(seed).level())
          continue;
        expected.insert(next);
        open.push_back(next);
      }
    }
    CLAIM(similarCells(grid, {}, seed, CellMatchRule::kElevation, true, grid.bounds()) == expected);
    CLAIM((similarCells(grid, {}, seed, CellMatchRule::kBoth, true, grid.bounds()) - expected).empty());
    CLAIM((expected - similarCells(grid, {}, seed, CellMatchRule::kElevation, false, grid.bounds())).empty());
  });
}

TEST(Sculpt, HeightsStopAtTheirLimits) {
  const HexGrid grid = withCell(blankMap({2, 1}), {0, 0}, {.elevation = 120}).grid;
  EXPECT_EQ(shiftLevels(grid, CellSet(grid.bounds()), 20).levels(), (ElevationRange{20, 127}));
  EXPECT_EQ(shiftLevels(grid, CellSet(grid.bounds()), -200).levels(), (ElevationRange{-128, -80}));
}

TEST(Sculpt, SmoothingSpreadsASpike) {
  const HexGrid grid = withCell(blankMap({5, 5}), {2, 2}, {.elevation = 7}).grid;
  const HexGrid smooth = smoothCells(grid, CellSet(grid.bounds()), grid);
  EXPECT_EQ(smooth.at({2, 2}).level(), 1);
  EXPECT_EQ(smooth.at({3, 2}).level(), 1);
  EXPECT_EQ(smooth.at({4, 2}).level(), 0);
}

TEST(Sculpt, ARampHasNoCliffAndKeepsItsEnds) {
  forRandomCases(60, [](Random& random) {
    const HexGrid grid = randomTerrain(random, 30).grid;
    const Ramp ramp{cellIn(random, grid.bounds()), cellIn(random, grid.bounds()), between(random, 0, 2)};
    const CellSet cells = rampCells(grid.shape(), ramp, {});
    const Result<HexGrid> built = buildRamp(grid, cells, ramp, {});
    const int length = distance(toAxial(grid.layout(), ramp.from), toAxial(grid.layout(), ramp.to));
    CLAIM(built.has_value() == (std::abs(grid.at(ramp.from).level() - grid.at(ramp.to).level()) <= length));
    if (!built) return;
    CLAIM(built->at(ramp.from) == grid.at(ramp.from) && built->at(ramp.to) == grid.at(ramp.to));
    forEachIn(cells, [&](Offset cell) {
      for (int direction = 0; direction < kDirections; ++direction) {
        const Offset next = neighbour(grid.layout(), cell, direction);
        if (cells.contains(next)) CLAIM(std::abs(built->at(cell).level() - built->at(next).level()) <= 1);
      }
    });
  });
}

TEST(Resize, GrowingOrCroppingAnySideKeepsEveryNeighbourAndMarker) {
  for (const Layout layout : kLayouts) {
    // Each cell is labelled with its first place.
    Map map = blankMap({9, 8, layout});
    map.grid = makeGrid(map.grid.shape(), [](Offset at) {
      return HexCell{.elevation = static_cast<std::int8_t>(at.col + 1), .water = static_cast<std::uint8_t>(at.row)};
    });
    map.markers = Markers{{{4, 4}, "middle"}};
    const auto firstPlace = [](const HexCell& cell) { return Offset{cell.level() - 1, cell.water}; };
    for (int side = 0; side < 4; ++side) {
      for (const int change : {-3, -2, -1, 1, 2, 3}) {
        CellRect frame = map.grid.bounds();
        *std::array{&frame.begin.col, &frame.begin.row, &frame.end.col, &frame.end.row}[side] += change;
        const Map resized = reframe(map, frame).value();
        ASSERT_EQ(resized.grid.bounds().area(), frame.area());
        EXPECT_EQ(firstPlace(resized.grid.at(resized.markers->at(0).cell)), (Offset{4, 4}));
        forEachIn(resized.grid.bounds(), [&](Offset cell) {
          for (int direction = 0; direction < kDirections; ++direction) {
            const Offset next = neighbour(resized.grid.layout(), cell, direction);
            if (!resized.grid.contains(next) || resized.grid.at(cell).level() == 0 ||
                resized.grid.at(next).level() == 0)
              continue;
            ASSERT_EQ(neighbour(layout, firstPlace(resized.grid.at(cell)), direction),
                      firstPlace(resized.grid.at(next)));
          }
        });
      }
    }
  }
}

TEST(Resize, RefusesNothingAndTooMuch) {
  EXPECT_FALSE(reframe(blankMap({4, 4}), {{4, 0}, {4, 4}}));
  EXPECT_THAT(reframe(blankMap({4, 4}), {{0, 0}, {900'000, 900'000}}).error(), testing::HasSubstr("4096"));
}

/// An F, which has no symmetry, with a river, a road and a marker.
CopiedCells letterF(Layout layout) {
  Map map = blankMap({12, 12, layout});
  const Axial foot = toAxial(layout, {5, 5});
  std::int8_t label = 0;
  CellSet cells;
  for (const Axial step : {Axial{0, 0}, {0, -1}, {0, -2}, {0, -3}, {1, -3}, {2, -3}, {1, -1}}) {
    cells.insert(toOffset(layout, foot + step));
    map = withCell(map, toOffset(layout, foot + step),
                   {.terrain = 2, .elevation = ++label, .water = 1, .walls = 1, .landmark = 2, .plants = 3});
  }
  map.grid = changeCells(map.grid, CellSet(rectOf({5, 5})), [](Offset, HexCell& cell) {
    cell.river = 1 + 5;
    cell.roads = 1 << 5;
  });
  map.grid = joinRoads(map.grid, cells);
  map.markers = Markers{{{5, 5}, "foot", {{{"team", "1"}}}}, {{0, 0}, "outside"}};
  return copyCells(map, cells);
}

Offset cellWithLevel(const HexGrid& grid, int level) {
  return cellsWhere(grid.bounds(), [&](Offset cell) { return grid.at(cell).level() == level; }).bounds().begin;
}

TEST(Paste, KeepsItsFormOverAllParitiesLayoutsAndTransforms) {
  const CopiedCells clip = letterF(kLayouts[0]);
  const auto stepTo = [](const HexGrid& grid, int level) {
    return toAxial(grid.layout(), cellWithLevel(grid, level)) - toAxial(grid.layout(), cellWithLevel(grid, 1));
  };
  for (const Layout layout : kLayouts) {
    forEachIn(CellRect{{8, 8}, {10, 10}}, [&](Offset place) {
      for (const HexTransform transform : {HexTransform{}, HexTransform{1}, HexTransform{4, true}}) {
        const Map map = paste(blankMap({18, 18, layout}), clip, {place, transform}, {}).value();
        for (int level = 2; level <= 7; ++level)
          EXPECT_EQ(stepTo(map.grid, level), transformed(stepTo(clip.source.grid, level), transform));
        const Offset foot = cellWithLevel(map.grid, 1);
        const HexCell cell = map.grid.at(foot);
        EXPECT_EQ(neighbour(layout, foot, cell.river - 1), cellWithLevel(map.grid, 2));
        EXPECT_EQ(cell.roads, 1 << (cell.river - 1));
        EXPECT_TRUE(cell.water == 1 && cell.walls == 1 && cell.landmark == 2 && cell.plants == 3);
        EXPECT_EQ(*map.markers, (Markers{{foot, "foot", {{{"team", "1"}}}}}));
      }
    });
  }
}

TEST(Paste, SixTurnsOrTwoFlipsRestoreIt) {
  for (const Layout layout : kLayouts) {
    const Map blank = blankMap({18, 18, layout});
    const Map start = paste(blank, letterF(layout), {{9, 9}}, {}).value();
    for (const auto& [transform, times] :
         {std::pair{HexTransform{1}, 6}, {flipEastWest(layout), 2}, {flipNorthSouth(layout), 2}}) {
      Map map = start;
      for (int i = 0; i < times; ++i) {
        CopiedCells clip =
            copyCells(map, cellsWhere(map.grid.bounds(), [&](Offset cell) { return map.grid.at(cell).level() != 0; }));
        clip.anchor = toAxial(layout, {9, 9});
        map = paste(blank, clip, {{9, 9}, transform}, {}).value();
        EXPECT_EQ(map == start, i == times - 1);
      }
    }
  }
}

TEST(Paste, MergesPalettesByNameAndColourWithinTheLimit) {
  const CopiedCells clip = letterF({});
  const PaletteEntry forest = withoutUids(*clip.source.palette)[2];
  Map target = blankMap({12, 12});
  target.palette = Palette{{"forest", rgb(0x010203)}, {"other", forest.colour}};
  const Map added = paste(target, clip, {{6, 6}}, {}).value();
  EXPECT_EQ(added.palette->size(), 3);
  EXPECT_EQ((*added.palette)[added.grid.at(cellWithLevel(added.grid, 1)).terrain], forest);
  EXPECT_EQ(paste(added, clip, {{6, 6}}, {}).value(), added);

  target.palette = Palette(kMaxPaletteSize, {"grey", rgb(0x808080)});
  EXPECT_THAT(paste(target, clip, {{6, 6}}, {}).error(), testing::HasSubstr("257"));
}

TEST(Paste, AndClearLeaveEveryRoadOnBothSidesOfItsEdge) {
  forRandomCases(30, [](Random& random) {
    const Map map = randomMap(random, 14);
    const CellSet cells(around(rectOf(cellIn(random, map.grid.bounds())), rectOf(cellIn(random, map.grid.bounds()))));
    const Symmetry symmetry(static_cast<SymmetryKind>(between(random, 0, 6)), map.grid.layout(),
                            map.grid.bounds().middle());
    const PastePlacement placement{cellIn(random, map.grid.bounds()),
                                   {between(random, 0, 5), between(random, 0, 1) == 1}};
    for (const HexGrid& grid :
         {paste(map, copyCells(map, cells), placement, symmetry).value().grid, clearCells(map, cells).grid}) {
      CLAIM(joinRoads(grid, CellSet(grid.bounds())) == grid);
    }
  });
}

TEST(Paths, WhereABridgeMeetsItsImageAcrossTheSeamTheHigherDeckCounts) {
  const Map map = withCell(withCell(blankMap({8, 1, {}, true}), {7, 0}, {.elevation = 1}), {1, 0}, {.elevation = 3});
  const std::array<Axial, 2> path{{{7, 0}, {8, 0}}};
  const Symmetry mirror(SymmetryKind::kEastWest, {}, {4, 0});
  EXPECT_EQ(drawPath(map.grid, RiverOrRoad::kBridge, path, mirror, {}).grid.at({0, 0}).bridge, 3);
}

TEST(Markers, RenamingOneLeavesTheTurnOfTheOthers) {
  Map map = blankMap({4, 4});
  map.markers = Markers{{{0, 0}, "Mill"}, {{1, 0}, "Mill", {}, {.model = "windmill", .turn = -90}}};
  EXPECT_EQ(replaceMarker(map, 0, {{0, 0}, "Old mill"}, std::array{1}).markers->at(1),
            (Marker{{1, 0}, "Old mill", {}, {.model = "windmill", .turn = -90}}));
}

TEST(Fields, ANewRegionTakesNoNameThatIsInUse) {
  const Map two = addRegion(addRegion(addField(blankMap({4, 4}), {"realm"}).value(), 0).value(), 0).value();
  const Map map = addRegion(deleteRegion(two, 0, 0), 0).value();
  EXPECT_EQ(map.fields->at(0).regions->at(0).name, "Region 2");
  EXPECT_EQ(map.fields->at(0).regions->at(1).name, "Region 3");
}

TEST(Palette, ReorderingAndDeletingKeepTheLookOfCells) {
  forRandomCases(20, [](Random& random) {
    const Map map = randomTerrain(random, 20);
    const int a = between(random, 0, 8);
    const int b = (a + between(random, 1, 8)) % 9;
    const auto nameAt = [](const Map& of, Offset cell) { return of.palette->at(of.grid.at(cell).terrain).name; };
    const Map moved = moveEntry(map, a, b);
    const Map deleted = deleteEntry(map, a, b);
    CLAIM((*moved.palette)[b] == (*map.palette)[a]);
    CLAIM(deleted.palette->size() == 8U);
    forEachIn(map.grid.bounds(), [&](Offset cell) {
      CLAIM(nameAt(moved, cell) == nameAt(map, cell));
      CLAIM(nameAt(deleted, cell) == (map.grid.at(cell).terrain == a ? (*map.palette)[b].name : nameAt(map, cell)));
    });
  });
}

}  // namespace
}  // namespace hexmap::test
