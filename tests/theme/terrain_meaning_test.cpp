#include "theme/terrain_meaning.h"

#include <set>

#include <gmock/gmock.h>

#include "art/load_theme.h"
#include "art/theme_folder.h"
#include "edit/apply_theme.h"
#include "edit/palette_edit.h"
#include "edit/terrain_lookup.h"
#include "exchange/boards/board_hex.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/players/players.h"
#include "mesh/landscape/scenery.h"
#include "support/art.h"
#include "support/exported.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

/// A map of one terrain, with a lake, a wood and bare ground.
Map mapOfOneTerrain(const PaletteEntry& terrain) {
  Map map = withCell(withCell(blankMap({5, 5}), {1, 1}, {.water = 1}), {3, 3}, {.plants = 3});
  map.palette = Palette{terrain};
  return map;
}

void expectSameMeaning(const Map& map, const Map& expected) {
  SCOPED_TRACE(expected.palette->front().name);
  const auto sceneryOf = [](const Map& each) { return buildScenery(each, each.grid.bounds()); };
  EXPECT_TRUE(sceneryOf(map) == sceneryOf(expected));
  EXPECT_EQ(exported(map, ".board"), exported(expected, ".board"));
  const auto toolsTakeItFor = [](Map each, std::string_view kind) {
    return terrainOfKind(each.palette, themeOf(each), kind) == 0;
  };
  for (const std::string_view kind : std::span(kGroundKindNames).subspan(1))
    EXPECT_EQ(toolsTakeItFor(map, kind), toolsTakeItFor(expected, kind)) << kind;
}

Theme themeWithMaterials(std::string_view materials) {
  ThemeFolder none;
  return themeFromText(themeText(fmt::format(R"(, "materials": {{{}}})", materials)), none);
}

TEST(TerrainMeaning, TheMaterialDecidesUnderAForeignOrMisleadingName) {
  for (const char* material : {"marsh", "ice", "jungle", "lava"}) {
    for (const char* name : {"Sumpf", "snow", "mud", "fog"})
      expectSameMeaning(mapOfOneTerrain({.name = name, .material = material}), mapOfOneTerrain({material}));
  }
  EXPECT_THAT(exported(mapOfOneTerrain({.name = "Sumpf", .material = "marsh"}), ".board"),
              testing::HasSubstr("swamp:1"));
}

TEST(TerrainMeaning, RenamingChangesNothingButTheName) {
  std::vector<std::string_view> names{"old woodland", "sea bed", "terrain 10"};
  for (const MegaMekGround& ground : boardGrounds()) names.push_back(ground.name);
  for (const std::string_view name : names) {
    const Map before = mapOfOneTerrain({std::string(name)});
    for (const char* newName : {"Neu", "glacier"})
      expectSameMeaning(readHexmap(bytesOf(replaceEntry(before, 0, {newName}))).value(), before);
  }
}

TEST(TerrainMeaning, AThemeColoursATerrainByItsMaterial) {
  const auto colourInDesert = [](const PaletteEntry& entry) { return withThemeColour(entry, builtinTheme(1)).colour; };
  EXPECT_EQ(colourInDesert({"dunes"}), rgb(0xe5c185));
  EXPECT_EQ(colourInDesert({.name = "dunes", .material = "marsh"}), colourInDesert({"marsh"}));
}

TEST(TerrainMeaning, TheListsOfNamesMatchTheDefaultThemeAndTheBoards) {
  for (std::size_t index = 0; index < kGroundKindNames.size(); ++index) {
    const Material& material = defaultMaterialOf(static_cast<GroundKind>(index));
    EXPECT_EQ(material.name, kGroundKindNames[index]);
    EXPECT_EQ(nameOf(material.traits.kind), material.name);
  }
  std::set<std::string_view> grounds;
  for (const MegaMekGround& ground : boardGrounds()) grounds.insert(ground.name);
  EXPECT_THAT(kBoardGroundNames, testing::UnorderedElementsAreArray(grounds));
}

TEST(TerrainMeaning, AUsersMaterialInheritsWhatItDoesNotState) {
  const Theme theme = themeWithMaterials(R"(
      "ice": {"color": "#ffffff"}, "dark forest": {"grain": "rock"}, "pack": {"kind": "ice"},
      "moor": {"trees": "palm", "kind": "Marsh", "board": "mud", "frozen": true, "symbol": "none"})");
  ASSERT_THAT(theme.problems, testing::IsEmpty());
  const auto describe = [&](const char* material) {
    const TerrainMeaning meaning = meaningOf(theme, {.name = "sand", .material = material});
    const MaterialTraits& traits = meaning.material->traits;
    return fmt::format("{} {} {} {} {}", nameOf(meaning.kind), traits.frozen, traits.treeSymbol, traits.groundSymbol,
                       traits.boardGround);
  };
  EXPECT_EQ(describe("ice"), "ice true broadleaf ice ice");
  EXPECT_EQ(describe("pack"), describe("ice"));
  EXPECT_EQ(describe("dark forest"), "forest false broadleaf rock ");
  EXPECT_EQ(describe("moor"), "marsh true palm none mud");
}

TEST(TerrainMeaning, AWrongTraitIsReportedAndTheRestOfTheThemeIsKept) {
  const Theme theme = themeWithMaterials(R"("jungle": {"trees": ["mine"], "color": "#010203"})");
  EXPECT_THAT(theme.problems, testing::ElementsAre(testing::HasSubstr("broadleaf, conifer, palm")));
  const Material& jungle = *meaningOf(theme, {"jungle"}).material;
  EXPECT_EQ(jungle.colour, rgb(0x010203));
  EXPECT_EQ(jungle.traits.treeSymbol, "palm");
}

TEST(TerrainMeaning, ATerrainNamedAndColouredLikeTheFogIsOrdinary) {
  const Map whole = withHidden(mapOfOneTerrain({"fog", kFogColour}), CellSet(rectOf({4, 4})));
  const Map seen = readHexmap(bytesOf(forPlayers(whole))).value();
  EXPECT_FALSE(isFog(seen, seen.grid.at({0, 0})));
  EXPECT_TRUE(isFog(seen, seen.grid.at({4, 4})));
}

TEST(TerrainMeaning, TheFogOfAnOldPlayersFileIsStillFog) {
  const Map map = readHexmap(R"({"format": "hexmap", "version": 2, "width": 2, "height": 1,
      "palette": [{"name": "fog", "color": "#cccccc"}, {"name": "fog", "color": "#39424f"}],
      "layers": {"terrain": [[0, 1]]}})")
                      .value();
  EXPECT_FALSE(isFog(map, map.grid.at({0, 0})));
  EXPECT_TRUE(isFog(map, map.grid.at({1, 0})));
}

}  // namespace
}  // namespace hexmap::test
