#include "map/players/players.h"

#include <gmock/gmock.h>

#include "analysis/movement.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"
#include "map/colour.h"
#include "map/game/field.h"
#include "map/grid_edit.h"
#include "map/map.h"
#include "map/validate.h"
#include "mesh/landscape/scenery.h"
#include "mesh/parts.h"
#include "support/maps.h"
#include "support/property.h"
#include "support/sheet.h"

namespace hexmap::test {
namespace {

TEST(PlayersMap, IsSoundKeepsWhatIsSeenAndIsTheSameWhateverTheSecrets) {
  forRandomCases(150, [](Random& random) {
    const Map map = randomGame(random, 20);
    const Map other = withOtherSecrets(map, random);
    const Map seen = forPlayers(map);
    CLAIM(validate(other).has_value());
    CLAIM(validate(seen).has_value());
    CLAIM(bytesOf(forPlayers(other)) == bytesOf(seen));
    CLAIM(forPlayers(seen) == seen);

    forEachIn(existing(map.grid, CellSet(map.grid.bounds())), [&](Offset at) {
      HexCell cell = seen.grid.at(at);
      CLAIM(isFog(seen, cell) == map.fog.hides(at));
      CLAIM(!isFog(seen, cell) || !Movement(seen).mayEnter(cell));
      if (isFog(seen, cell)) return;
      const Colour colour = (*seen.palette)[std::exchange(cell.terrain, map.grid.at(at).terrain)].colour;
      CLAIM(cell == map.grid.at(at) && colour == (*map.palette)[cell.terrain].colour);
      for (const Field& field : *map.fields) {
        const int value = field.at(at);
        if (value == 0 || isWithheld(field) || (!field.numeric() && (*field.regions)[value - 1].secret)) continue;
        const Field& shown = *std::ranges::find(*seen.fields, field.name, &Field::name);
        CLAIM(valueText(shown, shown.at(at)) == valueText(field, value));
      }
    });
  });
}

TEST(PlayersMap, FogMakesNoCliffWallOrRoadOfItsOwn) {
  Map map = rollingMap(40, 40);
  map.grid = changeCells(map.grid, CellSet(map.grid.bounds()), [](Offset at, HexCell& cell) {
    cell = {.elevation = static_cast<std::int8_t>(at.col / 2), .walls = 1};
  });
  map.fog = makeFog(map.grid.shape(), [](Offset at) { return hashOf(at.col / 5, at.row / 5, 1) % 3 > 0; });
  const Map seen = forPlayers(map);
  forEachIn(seen.grid.bounds(), [&](Offset at) {
    seen.grid.topology().forEachNeighbour(
        at, [&](int, Offset next) { EXPECT_LE(std::abs(seen.grid.at(at).level() - seen.grid.at(next).level()), 1); });
  });
  for (const CellRect piece : piecesOf(seen.grid.bounds(), kChunkSide))
    EXPECT_THAT(buildScenery(seen, piece).props, testing::IsEmpty());

  Map road = withCell(withCell(blankMap({3, 1}), {0, 0}, {.roads = 2, .river = 2}), {1, 0}, {.roads = 2, .river = 2});
  road.grid = joinRoads(road.grid, CellSet(road.grid.bounds()));
  road = forPlayers(withHidden(withCell(road, {2, 0}, {.roads = 16}), CellSet({{1, 0}, {3, 1}})));
  for (const Part part : {Part::kRoads, Part::kWater}) {
    const Triangles triangles = trianglesOf(road, part);
    EXPECT_FALSE(triangles.empty());
    for (const Triangle& triangle : triangles)
      EXPECT_LT(triangle[0].position.x, 0.64 * kCellWidth) << "it ends at the rim of the fog's top";
  }
}

TEST(PlayersMap, AMarkerThatWasSecretInVersionOneStaysSoWhenItsKeyMoves) {
  Map map = blankMap({2, 2});
  map.markers = Markers{{{}, "Lair", {{}, {{"secret", "true"}}}},
                        {{}, "Cave", {{{"secret", "1"}}, {{"secret", "true"}}}},
                        {{}, "Inn", {{}, {{"secret", "false"}}}}};
  EXPECT_EQ(*forPlayers(map).markers, (Markers{{{}, "Inn"}}));
  map.numbering = Numbering::kWargame;
  EXPECT_EQ(*forPlayers(readHexmap(bytesOf(map)).value()).markers, (Markers{{{}, "Inn"}}));
}

TEST(PlayersMap, AFullPaletteMakesRoomForTheFog) {
  Map map = blankMap({257, 1});
  map.palette = Palette(kMaxPaletteSize);
  map.grid =
      makeGrid(map.grid.shape(), [](Offset at) { return HexCell{.terrain = static_cast<std::uint8_t>(at.col)}; });
  map = withHidden(map, CellSet(rectOf({256, 0})));
  const Map seen = forPlayers(map);
  EXPECT_TRUE(validate(seen));
  EXPECT_TRUE(isFog(seen, seen.grid.at({256, 0})));
}

}  // namespace
}  // namespace hexmap::test
