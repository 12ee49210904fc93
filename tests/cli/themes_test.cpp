#include <gmock/gmock.h>

#include "art/adopt.h"
#include "art/photo.h"
#include "art/theme_text.h"
#include "art/zip.h"
#include "cli/converting.h"
#include "platform/folders.h"
#include "support/art.h"
#include "theme/theme.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

class Dressed : public Exported {
 protected:
  /// A map with a tree, a model by hand, a secret one, and a picture to trace.
  Path writeMap(const std::string& secretModel = "lich") {
    writeSquare(folder / "theme/trees");
    writeSquare(folder / "theme/secret", secretModel + ".gltf");
    writeText(
        folder / "theme/a.hextheme",
        themeText(fmt::format(
            R"(, "models": {{"fir": {{"file": "trees/square.gltf", "scale": 0.5}}, "{0}": {{"file": "secret/{0}.gltf"}}}}, "slots": {{"plants": ["fir"]}}, "materials": {{"{0}'s floor": {{"texture": "secret/halves.png"}}}})",
            secretModel)));
    Map map = withCell(blankMap({4, 4}), {1, 1}, {.plants = 2});
    map.look.theme = "theme/a.hextheme";
    map.markers = Markers{{{2, 2}, "", {}, {.model = "windmill", .turn = 90, .scale = 2}},
                          {{3, 3}, "", {}, {.secret = true, .model = secretModel}}};
    map.aids = SavedViewsAndTracing{{}, TracedPicture{"theme/trees/halves.png"}};
    return writeText(folder / "a.hexmap", bytesOf(map));
  }

  static std::vector<std::string> entriesOf(const Path& zip) { return ZipReader::open(textOf(zip)).value()->names(); }
};

using DressedInterop = Dressed;

TEST_F(DressedInterop, AGlbWithModelsPassesTheValidator) {
  EXPECT_EQ(validatorsVerdictOn(convert(writeMap(), "a.glb")), "0 errors, 0 warnings\n");
  EXPECT_EQ(validatorsVerdictOn(convert(writeMap(), "a.glb", {"--texture"})), "0 errors, 0 warnings\n");
}

TEST_F(Dressed, ModelsAppearInTheGlbWithTheirTextureAndTheirTurn) {
  for (const std::vector<std::string>& options : {std::vector<std::string>{}, {"--texture"}}) {
    const Path glb = convert(writeMap(), "a.glb", options);
    EXPECT_THAT(textOf(glb), HasSubstr(halvesPng()));
    EXPECT_THAT(
        simdjson::minify(Glb(textOf(glb)).json()),
        testing::AllOf(HasSubstr(R"("name":"fir_0")"),
                       testing::ContainsRegex(R"("windmill_[0-9]+"[^}]*"rotation":\[0,-0.707[^}]*"scale":\[2,2,2)")));
  }
  EXPECT_THAT(textOf(convert(writeMap(), "a.glb", {"--for", "players"})), testing::Not(HasSubstr("lich")));
}

TEST_F(Dressed, AZipHasAllThatTheMapNeedsAndOpensLikeOne) {
  const std::string glb = textOf(convert(writeMap(), "a.glb"));
  const Path zip = convert(folder / "a.hexmap", "a.zip");
  removeEntry(folder / "theme");
  EXPECT_EQ(textOf(convert(zip, "b.glb")), glb);
  EXPECT_EQ(last.err, "");
  const Map again = mapFromFile(convert(zip, "b.hexmap"));
  EXPECT_THAT(themeOf(again).problems, testing::IsEmpty());
  EXPECT_TRUE(loadPhoto(again.aids->underlay.value().file));
  EXPECT_EQ(textOf(convert(folder / "b.hexmap", "c.zip")), textOf(zip));
}

TEST_F(Dressed, ThePlayersZipHasOnlyTheArtThatTheySee) {
  const std::string one = textOf(convert(writeMap("dragon"), "a.zip", {"--for", "players"}));
  const Path zip = convert(writeMap("lich"), "a.zip", {"--for", "players"});
  EXPECT_EQ(textOf(zip), one);
  EXPECT_THAT(entriesOf(zip), testing::ElementsAre("map.hexmap", "theme/a.hextheme", "theme/trees/halves.png",
                                                   "theme/trees/square.bin", "theme/trees/square.gltf"));
  EXPECT_EQ(textOf(convert(zip, "a.glb")), textOf(convert(folder / "a.hexmap", "b.glb", {"--for", "players"})));
}

TEST_F(Dressed, AZipCannotMakeUsReadOutsideIt) {
  writeMap();
  for (const std::string& theme : {std::string("../theme/a.hextheme"), (folder / "theme/a.hextheme").string()}) {
    Map map = withCell(blankMap({2, 2}), {}, {.plants = 1});
    map.look.theme = theme;
    const Path zip =
        writeText(folder / "a.zip", zipped({{"m.hexmap", [&](const ByteSink& sink) { sink(bytesOf(map)); }},
                                            {"../evil.hexmap", [](const ByteSink& sink) { sink("x"); }}}));
    EXPECT_THAT(textOf(convert(zip, "a.glb")), testing::Not(HasSubstr(halvesPng())));
    EXPECT_THAT(last.err, HasSubstr("lies outside the archive"));
  }
  convert(writeText(folder / "a.zip", textOf(folder / "a.zip").substr(0, 200)), "a.glb", {}, 1);
  EXPECT_THAT(last.err, HasSubstr("cut short"));
}

TEST_F(Dressed, WhatIsMissingGivesAWarningAndKeepsItsName) {
  const Path map = writeMap();
  removeEntry(folder / "theme/trees");
  convert(map, "a.glb");
  EXPECT_THAT(last.err, HasSubstr("trees/square.gltf"));
  removeEntry(folder / "theme");
  EXPECT_EQ(textOf(convert(map, "b.hexmap")), textOf(map));
  EXPECT_THAT(last.err, testing::AllOf(HasSubstr("a.hextheme"), HasSubstr("no model \"lich\"")));
}

TEST_F(DressedInterop, AThemeOfOtherPeoplesModelsDressesAWorldThatPassesTheValidator) {
  const Path models = Path(HEXMAP_SAMPLES) / "models";
  if (!isFolder(models)) GTEST_SKIP() << "There is no " << models.string();
  std::string text = blankThemeText(0);
  const std::vector<std::pair<std::string, ThemeModelRole>> uses{
      {"kaykit/tree_single_A.gltf", ThemeModelRole::kPlants},
      {"kaykit/building_grain.gltf", ThemeModelRole::kFarms},
      {"house.gltf.glb", ThemeModelRole::kBuildings},
      {"kenney/building-small-a.glb", ThemeModelRole::kHalls},
      {"kaykit/building_castle_blue.gltf", ThemeModelRole::kLandmarks},
      {"kaykit/wall_straight.gltf", ThemeModelRole::kWall},
      {"kaykit/building_bridge_A.gltf", ThemeModelRole::kBridge}};
  std::vector<std::string> names;
  for (const auto& [file, slot] : uses) {
    const ThemeWithAddedArt adopted = adoptModel(folder / "a.hextheme", text, models / file, slot).value();
    text = withSlot(builtinTheme(0), adopted.text, 0, slot, {names.emplace_back(adopted.name)});
  }
  last =
      runHexmap({"generate", folder / "a.glb", "--size", "80x60", "--theme", writeText(folder / "a.hextheme", text)});
  EXPECT_EQ(last.err, "");
  EXPECT_EQ(validatorsVerdictOn(folder / "a.glb"), "0 errors, 0 warnings\n");
  for (const std::string& name : names)
    EXPECT_TRUE(textOf(folder / "a.glb").contains(R"("name":")" + name + "_")) << name;
}

TEST_F(Dressed, ANewMapHasItsThemesTerrains) {
  const auto newIn = [&](const std::string& theme) {
    last = runHexmap({"new", folder / "a.hexmap", "--size", "2x2", "--force", "--theme", theme});
    EXPECT_EQ(last.status, 0) << last.err;
    return mapFromFile(folder / "a.hexmap");
  };
  const auto newInFile = [&](std::string_view members) {
    return newIn(writeText(folder / "a.hextheme", themeText(members)).string());
  };
  const Map desert = newIn("desert");
  EXPECT_EQ(desert.look.theme, "desert");
  EXPECT_EQ(withoutUids(*desert.palette), builtinTheme(builtinThemeNamed("desert").value()).palette);
  EXPECT_EQ(withoutUids(*newInFile(R"(, "palette": {"ash": "#102030"})").palette), (Palette{{"ash", rgb(0x102030)}}));
  const Map usual = newInFile(R"(, "materials": {"grass": {"color": "#102030"}})");
  EXPECT_EQ(usual.palette->size(), usualPalette().size());
  EXPECT_EQ(usual.palette->at(0).colour, rgb(0x102030));
}

}  // namespace
}  // namespace hexmap::test
