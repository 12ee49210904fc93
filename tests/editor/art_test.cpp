#include "support/art.h"

#include <gmock/gmock.h>

#include "analysis/route.h"
#include "edit/palette_edit.h"
#include "editor/commands/drop_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/model_form.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "support/driver.h"
#include "support/maps.h"
#include "theme/terrain_meaning.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

bool scatters(const Map& map, std::string_view model) {
  return std::ranges::any_of(buildScenery(map, map.grid.bounds()).props,
                             [&](const Prop& prop) { return themeOf(map).models[prop.model].name == model; });
}

/// Drops a model on the window and says what it is for; the first time, also where the theme goes.
void addModel(Driver& d, const Path& file, std::string_view use) {
  dropPath(d.tab(), file);
  ASSERT_TRUE(topDialog<ModelImportForm>(d.tab()).options.parse("use", use));
  applyForm(d.tab());
  if (!d.tab().dialogs.empty()) d.chooseFile(d.folder / "maps/mine.hextheme");
  finishJob(d.tab());
}

class Art : public testing::Test {
 protected:
  Art() { writeText(d.folder / "maps/other", ""); }

  Driver d{withCell(blankMap({7, 7}), {1, 1}, {.plants = 3})};
  Path square = writeSquare(d.folder / "downloads");
};

TEST_F(Art, ADroppedModelIsCopiedIntoAThemeAndScatteredInItsSlot) {
  addModel(d, square, "plants");
  EXPECT_EQ(d.promptText(), "");
  EXPECT_TRUE(scatters(d.map(), "square"));
  EXPECT_THAT(namesIn(d.folder / "maps/art"), testing::ElementsAre("halves.png", "square.bin", "square.gltf"));

  // Another of the same name takes nothing from it.
  addModel(d, writeSquare(d.folder / "more", "square.gltf", {.nodes = R"([{"mesh": 0, "scale": [2, 2, 2]}])"}),
           "by-hand");
  EXPECT_EQ(d.tab().open.paint.model, "square 2");
  EXPECT_EQ(textOf(d.folder / "maps/art/square.gltf"), textOf(square));

  travelTo(d.tab(), 0);
  EXPECT_FALSE(scatters(d.map(), "square"));
  travelTo(d.tab(), 1);
  d.wait(0.1);
  EXPECT_TRUE(modelNamed(themeOf(d.map()), "square 2"));
}

TEST_F(Art, AModelIsPlacedWithATurnAndASizeAndItsImagesFaceAlike) {
  addModel(d, square, "by-hand");
  d.set("model-turn", 20);
  d.set("model-size", 2);
  d.set("symmetry", 1);
  d.click({1, 3});
  d.click({1, 3});
  const MarkerList& markers = *d.map().markers;
  ASSERT_EQ(markers.size(), 2);
  EXPECT_EQ(markers[0].details, (MarkerDetails{.model = "square", .turn = 20, .scale = 2}));
  EXPECT_EQ(markers[1].details.turn, 340);
  d.click({1, 3}, kShift);
  EXPECT_THAT(*d.map().markers, testing::IsEmpty());
}

TEST_F(Art, APictureDroppedOnATerrainTexturesIt) {
  dropPath(d.tab(), d.folder / "downloads/halves.png", {5, true});
  d.chooseFile(d.folder / "maps/mine.hextheme");
  finishJob(d.tab());
  const PaletteEntry& rock = (*d.map().palette)[5];
  const Material& material = *meaningOf(themeOf(d.map()), rock).material;
  EXPECT_EQ(material.texture->file, halvesPng());
  EXPECT_FALSE(material[ThemeModelRole::kPeaks].empty());
  EXPECT_EQ(std::pair(rock.colour, rock.ownColour), std::pair(rgb(0x00ff00), std::optional(usualPalette()[5].colour)));
}

TEST_F(Art, ATexturedTerrainKeepsItsMeaning) {
  d.tab().open.document.apply("Edit", replaceEntry(d.map(), 5, {.name = "Gletscher", .material = "ice"}));
  dropPath(d.tab(), d.folder / "downloads/halves.png", {5, true});
  d.chooseFile(d.folder / "maps/mine.hextheme");
  finishJob(d.tab());
  const TerrainMeaning meaning = meaningOf(themeOf(d.map()), (*d.map().palette)[5]);
  EXPECT_EQ(meaning.material->name, "gletscher");
  EXPECT_EQ(meaning.kind, GroundKind::kIce);
  EXPECT_TRUE(meaning.material->traits.frozen);
}

TEST_F(Art, AChangeOnTheDiskShowsWithoutAnEditAndABadOneLosesNothing) {
  addModel(d, square, "plants");
  d.saveAs(d.folder / "maps/a.hexmap");
  const std::string good = textOf(d.folder / "maps/mine.hextheme");
  const auto shows = [&](bool expected) {
    return eventually([&] { return d.wait(0.5), scatters(d.map(), "square") == expected; });
  };
  writeText(d.folder / "maps/mine.hextheme", good + "}");
  ASSERT_TRUE(shows(false));
  EXPECT_THAT(themeOf(d.map()).problems, testing::ElementsAre(HasSubstr("mine.hextheme")));

  addModel(d, square, "wall");
  EXPECT_THAT(d.promptText(), HasSubstr("Mend the file"));
  EXPECT_EQ(textOf(d.folder / "maps/mine.hextheme"), good + "}");
  d.answer("OK");

  writeText(d.folder / "maps/mine.hextheme", good);
  EXPECT_TRUE(shows(true));
  EXPECT_FALSE(d.tab().open.document.modified());
}

TEST_F(Art, AMapSavedElsewhereStillFindsItsTheme) {
  addModel(d, square, "plants");
  writeText(d.folder / "far/away/other", "");
  d.saveAs(d.folder / "far/away/a.hexmap");
  EXPECT_THAT(textOf(d.folder / "far/away/a.hexmap"), HasSubstr(R"("theme": "../../maps/mine.hextheme")"));
  EXPECT_TRUE(scatters(mapFromFile(d.folder / "far/away/a.hexmap"), "square"));
}

TEST_F(Art, ABadModelIsRefusedAndChangesNoTheme) {
  addModel(d, square, "plants");
  const std::string before = textOf(d.folder / "maps/mine.hextheme");
  addModel(d, writeText(d.folder / "downloads/bad.glb", "glTF"), "plants");
  EXPECT_THAT(d.promptText(), HasSubstr("bad.glb"));
  EXPECT_EQ(textOf(d.folder / "maps/mine.hextheme"), before);
}

Map rowOf(const std::vector<HexCell>& cells) {
  Map map = blankMap({static_cast<int>(cells.size()), 3});
  map.grid = makeGrid(map.grid.shape(), [&](Offset at) { return cells[at.col]; });
  return map;
}

std::vector<int> decksAfterDrag(const Map& map, std::string_view tool, int to) {
  Driver d(map);
  chooseTool(d.tab(), tool);
  d.drag({0, 1}, {to, 1});
  std::vector<int> decks;
  for (int col = 0; col < map.grid.shape().width; ++col) {
    decks.push_back(d.map().grid.at({col, 1}).bridge);
    EXPECT_EQ(problemAt(d.map().grid, {col, 1}), "");
  }
  return decks;
}

TEST(Bridges, ARoadGetsOneOverALakeOrAGorgeOnceItReachesTheFarSide) {
  constexpr HexCell kLake{.elevation = -2, .water = 2};
  constexpr HexCell kFloor{.elevation = -5};
  using testing::ElementsAre;
  EXPECT_THAT(decksAfterDrag(rowOf({{}, kLake, kLake, {}}), "road", 3), ElementsAre(0, 2, 2, 0));
  EXPECT_THAT(decksAfterDrag(rowOf({{}, kLake, kLake, {}}), "road", 2), ElementsAre(0, 0, 0, 0));
  EXPECT_THAT(decksAfterDrag(rowOf({{}, kFloor, kFloor, {.elevation = 3}}), "road", 3), ElementsAre(0, 6, 7, 0));
  EXPECT_THAT(decksAfterDrag(rowOf({{}, kFloor, kFloor, kFloor}), "road", 3), ElementsAre(0, 0, 0, 0));
  EXPECT_THAT(decksAfterDrag(rowOf({{}, {.elevation = -1}, {}}), "road", 2), ElementsAre(0, 0, 0));
  EXPECT_THAT(decksAfterDrag(rowOf({{}, kLake, kLake, {}}), "bridge", 2), ElementsAre(0, 2, 2, 0));
}

TEST(Bridges, CarryARouteAndStayPutWhenTheGroundIsDug) {
  Driver d(rowOf({{}, {.elevation = -4}, {}}));
  chooseTool(d.tab(), "road");
  d.drag({0, 1}, {2, 1});
  EXPECT_EQ(findRoute(d.map(), {{0, 1}, {2, 1}}).places.size(), 3);
  chooseTool(d.tab(), "raise");
  d.set("direction", 1);
  d.set("radius", 0);
  d.click({1, 1});
  EXPECT_EQ(std::pair(d.map().grid.at({1, 1}).level(), standingLevel(d.map().grid.at({1, 1}))), std::pair(-5, 0));
}

}  // namespace
}  // namespace hexmap::test
