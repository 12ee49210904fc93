#include <gmock/gmock.h>

#include "map/builtin.h"
#include "map/landscape.h"
#include "mesh/landscape/patch.h"
#include "plan/cell_plan.h"
#include "plan/spots.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

CellPlan regularPlanOf(const Map& map, Offset at) {
  return planCell(map, neighbourhoodOf(map, at), regularTop(map.grid.layout()));
}

bool areMirrored(EdgeSpan a, EdgeSpan b) {
  return (a.width() == 0 && b.width() == 0) || std::abs(a.from + b.to - 1) + std::abs(a.to + b.from - 1) < 1e-6;
}

TEST(Plan, BothCellsAgreeOnTheirSharedEdge) {
  forRandomCases(40, [](Random& random) {
    const Map map = randomGame(random, 8);
    forEachIn(map.grid.bounds(), [&](Offset at) {
      if (!map.grid.topology().exists(at)) return;
      const CellPlan plan = regularPlanOf(map, at);
      map.grid.topology().forEachNeighbour(at, [&](int d, Offset next) {
        const EdgePlan& ours = plan.edges[d];
        const EdgePlan theirs = regularPlanOf(map, next).edges[opposite(d)];
        CLAIM(ours.river == theirs.river && ours.way == theirs.way && ours.deck == theirs.deck);
        CLAIM(ours.barrier.kind == theirs.barrier.kind && ours.barrier.gate == theirs.barrier.gate);
        CLAIM(areMirrored(ours.lane, theirs.lane) && areMirrored(ours.barrier.opening, theirs.barrier.opening));
        CLAIM(!ours.river || areMirrored(riverSpanAt(map, at, d), riverSpanAt(map, next, opposite(d))));
      });
    });
  });
}

TEST(Plan, TheShapeOfATopChangesNoJunctionAndNoBridge) {
  std::size_t bridges = 0;
  forRandomCases(120, [&](Random& random) {
    const Map map = randomMap(random, 10);
    const SceneryMesherArea patch(map, map.grid.bounds());
    patch.forEachSite([&](const SceneryMesherCell& site) {
      const RoadPlan& meshed = patch.planOf(site).roads;
      const RoadPlan regular = regularPlanOf(map, site.at).roads;
      CLAIM(meshed.curves.size() == regular.curves.size() && meshed.bridges.size() == regular.bridges.size());
      bridges += meshed.bridges.size();
    });
  });
  EXPECT_GT(bridges, 100);
}

TEST(Plan, DecksThatACliffPartsAreNotJoined) {
  const Map apart = dataMap("cases/edits/bridges/m");
  EXPECT_FALSE(regularPlanOf(apart, {1, 1}).edges[1].deck);
  EXPECT_TRUE(regularPlanOf(withCell(apart, {2, 1}, {.bridge = 2}), {1, 1}).edges[1].deck);
}

TEST(Plan, AWallLeavesTheRoadBesideARiverOpen) {
  const Map map = withCell(withCell(blankMap({4, 3}), {1, 1}, {.roads = edgeBit(1), .river = 2, .walls = 1}), {2, 1},
                           {.roads = edgeBit(4)});
  const EdgePlan edge = regularPlanOf(map, {1, 1}).edges[1];
  ASSERT_EQ(edge.barrier.kind, &kTownWall);
  EXPECT_LE(edge.barrier.opening.from, edge.lane.from);
  EXPECT_GE(edge.barrier.opening.to, edge.lane.to);
}

TEST(Plan, GivesSpotsEvenWhereAThemeHasNoModels) {
  Map map = withCell(blankMap({3, 3}), {1, 1}, {.plants = 1, .buildings = 1});
  Theme bare = themeOf(map);
  for (Material& material : bare.materials) material.slots = {};
  bare.name = map.look.theme;
  map.loaded.theme = std::make_shared<Theme>(bare);
  const std::vector<PropPlacement> spots =
      planSpots(map.style, TerrainMaterials(map), neighbourhoodOf(map, {1, 1}), {}, regularTop(map.grid.layout()));
  EXPECT_THAT(spots,
              testing::AllOf(testing::SizeIs(4), testing::Each(testing::Field(&PropPlacement::model, std::nullopt))));
}

}  // namespace
}  // namespace hexmap::test
