#include "map/players/players.h"

#include <gmock/gmock.h>

#include "analysis/movement.h"
#include "edit/field_edit.h"
#include "edit/marker_edit.h"
#include "edit/palette_edit.h"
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
      CLAIM(!isFog(seen, cell) || !MovementCosts(seen).mayEnter(cell));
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

/// One edit of the fog, the land, a place, a field or the palette.
Map withAnyEdit(Map map, Random& random) {
  const Offset middle = cellIn(random, map.grid.bounds());
  const CellSet cells = cellsOnMap(map.grid.shape(), grown(rectOf(middle), between(random, 0, 5)));
  const auto anyOf = [&](const auto& list) { return between(random, 0, static_cast<int>(list.size()) - 1); };
  const int kind = between(random, 0, 8);
  if (kind < 3) return withHidden(map, cells, kind == 0);
  if (kind == 3) {
    const HexCell land{static_cast<std::uint8_t>(anyOf(*map.palette)),
                       static_cast<std::int8_t>(between(random, -3, 9))};
    map.grid = joinRoads(changeCells(map.grid, cells, [&](Offset, HexCell& cell) { cell = land; }),
                         CellSet(map.grid.bounds()));
  } else if (kind == 4) {
    map.markers = map.markers->appended({{middle, "Camp"}});
  } else if (kind == 5 && !map.markers->empty()) {
    map = changeMarkers(map, std::array{anyOf(*map.markers)}, [&](Marker& place) {
      place.cell = middle;
      place.details.secret = between(random, 0, 1) == 0;
    });
  } else if (kind == 6 && !map.fields->empty()) {
    const int field = anyOf(*map.fields);
    map = paintField(map, field, cells, between(random, 0, std::min(4, (*map.fields)[field].greatest())));
  } else if (kind == 7) {
    map = moveEntry(map, anyOf(*map.palette), anyOf(*map.palette));
  } else if (kind == 8 && !map.fields->empty()) {
    const int index = anyOf(*map.fields);
    Field field = (*map.fields)[index];
    Regions regions = *field.regions;
    for (Region& region : regions) region.secret = between(random, 0, 2) == 0;
    field.regions = regions;
    map = replaceField(map, index, field);
  }
  return map;
}

auto meaningOfHex(const Map& map, Offset at) {
  HexCell cell = map.grid.at(at);
  // A hex that is cut out of the map has no terrain.
  const PaletteEntry terrain = cell.absent != 0 ? PaletteEntry() : (*map.palette)[std::exchange(cell.terrain, 0)];
  std::vector<std::string> values;
  for (const Field& field : *map.fields) values.push_back(valueText(field, field.at(at)));
  return std::tuple(cell, terrain, values);
}

TEST(PlayersMap, TheCacheFollowsAnyEdits) {
  forRandomCases(30, [](Random& random) {
    Map map = randomGame(random, 50);
    PlayersMapCache cache;
    for (int step = 0; step < 25; ++step, map = withAnyEdit(map, random)) {
      const Map seen = cache.update(map);
      const Map expected = forPlayers(map);
      CLAIM(validate(seen).has_value());
      CLAIM(seen.fog == expected.fog && seen.markers == expected.markers);
      // The cache may list terrains and regions in another order, so each hex is compared by what its numbers mean.
      CLAIM(std::ranges::is_permutation(*seen.palette, *expected.palette));
      CLAIM(seen.fields->size() == expected.fields->size());
      for (std::size_t i = 0; i < seen.fields->size(); ++i)
        CLAIM(std::ranges::is_permutation(*(*seen.fields)[i].regions, *(*expected.fields)[i].regions));
      forEachIn(map.grid.bounds(), [&](Offset at) { CLAIM(meaningOfHex(seen, at) == meaningOfHex(expected, at)); });
    }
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
  for (const ExportMeshKind part : {ExportMeshKind::kRoads, ExportMeshKind::kWater}) {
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
  map.numbering = HexNumbering::kWargame;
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
