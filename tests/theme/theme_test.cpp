#include "theme/theme.h"

#include <numeric>

#include <gmock/gmock.h>

#include "art/load_theme.h"
#include "art/theme_folder.h"
#include "art/theme_text.h"
#include "edit/apply_theme.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/map.h"
#include "support/art.h"
#include "support/maps.h"
#include "support/property.h"
#include "support/system.h"
#include "theme/grain.h"
#include "theme/terrain_materials.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

std::vector<std::string> modelsIn(const Theme& theme, std::string_view terrain, ThemeModelRole slot) {
  std::vector<std::string> names;
  for (const ModelId id : (*meaningOf(theme, {std::string(terrain)}).material)[slot])
    names.push_back(theme.models[id].name);
  return names;
}

Theme themeWith(std::string_view members) {
  ThemeFolder folder(std::map<std::string, std::string>{
      {"m.gltf", SquareGltf().text()}, {"square.bin", squareBuffer()}, {"halves.png", halvesPng()}});
  return themeFromText(themeText(members), folder);
}

TEST(Themes, TheBuiltInOnesAreSoundAndDifferInAllThatTheyScatter) {
  std::set<std::pair<ThemeModelRole, std::vector<std::string>>> lists;
  for (std::size_t index = 0; index < kThemeNames.size(); ++index) {
    const Theme& theme = builtinTheme(index);
    EXPECT_THAT(theme.problems, testing::IsEmpty());
    for (const ThemeModelRole slot : {ThemeModelRole::kPlants, ThemeModelRole::kBuildings, ThemeModelRole::kLandmarks})
      EXPECT_TRUE(lists.emplace(slot, modelsIn(theme, "grass", slot)).second);
    // Its own file is one that a user could have written.
    ThemeFolder none;
    EXPECT_THAT(
        themeFromText(textOf(fmt::format("{}/assets/themes/{}.hextheme", HEXMAP_SOURCE, kThemeNames[index])), none)
            .problems,
        testing::IsEmpty());
  }
}

TEST(Themes, ATerrainGetsTheMaterialThatItNamesOrThatItsNameSuggests) {
  const Theme& theme = builtinTheme(0);
  const auto nameFor = [&](const PaletteEntry& entry) { return meaningOf(theme, entry).material->name; };
  EXPECT_EQ(nameFor({"Red Rock"}), "rock");
  EXPECT_EQ(nameFor({"snow forest"}), "snow");
  EXPECT_EQ(nameFor({"rocket"}), "plain");
  EXPECT_EQ(nameFor({.name = "grass", .material = "Lava"}), "lava");
  EXPECT_EQ(nameFor({.name = "grass", .material = "no such"}), "grass");
}

TEST(Themes, TakeWhatTheyLeaveOutFromTheirBase) {
  const Theme theme = themeWith(
      R"(, "base": "desert", "models": {"fir": {"file": "m.gltf", "scale": 0.5}}, "slots": {"plants": ["fir"], "buildings": "fir"},
      "materials": {"sand": {"texture": "halves.png", "size": 2, "slots": {"plants": ["palm"]}}}, "colors": {"water": "#2a6fb0"})");
  ASSERT_THAT(theme.problems, testing::IsEmpty());
  EXPECT_THAT(modelsIn(theme, "rock", ThemeModelRole::kPlants), testing::ElementsAre("fir"));
  EXPECT_THAT(modelsIn(theme, "beach", ThemeModelRole::kPlants), testing::ElementsAre("palm"));
  EXPECT_THAT(modelsIn(theme, "grass", ThemeModelRole::kHalls), testing::ElementsAre("fir"));
  EXPECT_EQ(modelsIn(theme, "grass", ThemeModelRole::kLandmarks),
            modelsIn(builtinTheme(1), "grass", ThemeModelRole::kLandmarks));
  EXPECT_EQ(theme.models[modelNamed(theme, "fir").value()].size(), glm::vec3(0.5, 0.5, 0));
  EXPECT_EQ(meaningOf(theme, {"sand"}).material->colour, rgb(0x00ff00));
  EXPECT_EQ(std::pair(theme.colours.water, theme.colours.road), std::pair(rgb(0x2a6fb0), builtinTheme(1).colours.road));
}

TEST(Themes, ReadTheSameAsPeopleTypeThem) {
  ThemeFolder folder(std::map<std::string, std::string>{
      {"art/m.gltf", SquareGltf().text()}, {"art/square.bin", squareBuffer()}, {"art/halves.png", halvesPng()}});
  const Theme theme = themeFromText(
      "\xEF\xBB\xBF\r\n{\"Format\": \"HexTheme\", \"BASE\": \"Winter\",\r\n\"Models\": {\"Pine\": {\"File\": "
      "\".\\\\art\\\\m.gltf\"}}, \"Slots\": {\"Plants\": \"pine\"}}\r\n",
      folder);
  EXPECT_THAT(theme.problems, testing::IsEmpty());
  EXPECT_THAT(modelsIn(theme, "grass", ThemeModelRole::kPlants), testing::ElementsAre("Pine"));
  EXPECT_EQ(theme.colours.sky, builtinTheme(2).colours.sky);
}

TEST(Themes, AFaultGivesAMessageAndSomethingToDraw) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(, "models": {"a": {"file": "lost.glb"}}, "slots": {"plants": ["a"]})", "lost.glb"},
      {R"(, "slots": {"plants": ["nothing"]})", "\"nothing\""},
      {R"(, "slots": {"plant": ["fir"]})", "\"plant\" has no effect"},
      {R"(, "materials": {"grass": {"texture": "m.gltf"}})", "neither a PNG nor a JPEG"},
      {R"(, "colors": {"water": "blue"})", "#rrggbb"},
      {R"(, "base": "other.hextheme")", "medieval"},
      {R"(, "models": {"a": {"solids": [{"use": "castle", "around": 64, "row": [99, 0, 0, 0]}]}})", "500000 triangles"},
      {",", "line 1"}};
  for (const auto& [members, cause] : cases) {
    const Theme theme = themeWith(members);
    EXPECT_THAT(theme.problems, testing::ElementsAre(HasSubstr(cause)));
    EXPECT_GT(theme.models[theme.materials.front()[ThemeModelRole::kPlants].at(0)].top(), 0);
  }
}

TEST(Themes, ReadNothingOutsideTheirFolder) {
  const Scratch scratch;
  const Path outside = writeSquare(scratch / "outside");
  writeText(scratch / "theme/a.hextheme", "");
  // For Windows the library makes no links, and that file is simply missing.
  std::error_code error;
  std::filesystem::create_directory_symlink(scratch / "outside", scratch / "theme/link", error);
  ASSERT_TRUE(!error || error == std::errc::function_not_supported);
  for (const std::string& file :
       {outside.generic_string(), std::string("../outside/square.gltf"), std::string("art/../../outside/square.gltf"),
        std::string("link/square.gltf"), "file://" + outside.generic_string()}) {
    const auto theme = loadTheme(writeText(scratch / "theme/a.hextheme",
                                           themeText(fmt::format(R"(, "models": {{"a": {{"file": "{}"}}}})", file))));
    EXPECT_THAT(theme->problems, testing::ElementsAre(HasSubstr(file)));
    EXPECT_EQ(theme->models.back().geometry, theme->models[theme->placeholder].geometry);
  }
}

TEST(Themes, ChangingOneRedressesByMeaningAndGoingBackGivesTheSameBytes) {
  forRandomCases(10, [](Random& random) {
    Map map = randomMap(random, 6);
    Palette palette = *map.palette;
    palette[0].colour = rgb(0x123456);
    map.palette = palette;
    const Map winter = readHexmap(bytesOf(withTheme(withTheme(map, "desert"), "Winter"))).value();
    CLAIM(winter.grid == map.grid);
    CLAIM((*winter.palette)[0].colour.r > 220);
    CLAIM(bytesOf(withTheme(winter, "medieval")) == bytesOf(map));
  });
}

TEST(Themes, EditsKeepTheRestOfTheText) {
  const std::string text =
      withJsonAt(themeText(R"(, "mine": [1.50], "Slots": {"wall": "a"})"), {"slots", "gate"}, R"(["b"])");
  EXPECT_EQ(text,
            "{\n  \"format\": \"hextheme\",\n  \"version\": 1,\n  \"mine\": [1.50],\n  \"Slots\": {\n    \"wall\": "
            "\"a\",\n    \"gate\": [\"b\"]\n  }\n}\n");
  EXPECT_EQ(jsonAt(withJsonAt(text, {"slots", "wall"}, std::nullopt), {"slots"}), R"({"gate": ["b"]})");
}

TEST(Grains, AddNothingOnAverageAndDifferInGrey) {
  std::set<std::vector<int>> patterns;
  for (std::size_t grain = 0; grain < kGrainNames.size(); ++grain) {
    std::vector<int> greys;
    for (const auto [colour, glow] : grainPicture(static_cast<ProceduralTextureKind>(grain), 128).pixels)
      greys.push_back(colour.r + colour.g + colour.b);
    EXPECT_NEAR(std::accumulate(greys.begin(), greys.end(), 0.0) / (3 * 128 * 128), 128, 0.6);
    EXPECT_EQ(std::ranges::max(greys) - std::ranges::min(greys) > 20, grain > 0) << kGrainNames[grain];
    EXPECT_TRUE(patterns.insert(greys).second);
  }
}

TEST(Themes, ThePlayersPartHasOnlyTheSolidsAndPaintsThatItNeedsInAnyLetterCase) {
  Theme theme = themeWith(R"(, "paints": {"Moss": "#00ff00", "dragon scale": "#ff0000", "bark": "#123456"},
      "models": {"stump": {"solids": [{"Box": 0.1, "COLOR": "moss"}]}, "grove": {"solids": [{"Use": "stump"}]},
                 "dragon": {"solids": [{"box": 1, "color": "dragon scale"}]}})");
  ASSERT_THAT(theme.problems, testing::IsEmpty());
  Map map = blankMap({1, 1});
  map.look.theme = theme.name = "a.hextheme";
  map.loaded = {std::make_shared<const Theme>(std::move(theme))};
  map.markers = Markers{{{}, "", {}, {.model = "grove"}}};

  const std::string text = parcelUsedBy(map).text;
  EXPECT_THAT(text, testing::AllOf(HasSubstr("#123456"), testing::Not(HasSubstr("dragon"))));
  ThemeFolder none;
  const Theme part = themeFromText(text, none);
  EXPECT_THAT(part.problems, testing::IsEmpty());
  EXPECT_TRUE(modelNamed(part, "grove"));
}

TEST(Themes, ThePlayersPartHasNoKeysOfTheGameMastersOwn) {
  Theme theme = themeWith(R"(, "colors": {"Water": "#123456", "note": "secret"},
      "materials": {"lava": {"Color": "#654321", "note": "secret"}},
      "models": {"stump": {"solids": [{"box": 0.1, "color": "#000000"}], "SCALE": 1.75, "note": "secret"}})");
  Map map = blankMap({1, 1});
  map.palette = Palette{{"lava"}};
  map.look.theme = theme.name = "a.hextheme";
  map.loaded = {std::make_shared<const Theme>(std::move(theme))};
  map.markers = Markers{{{}, "", {}, {.model = "stump"}}};
  EXPECT_THAT(parcelUsedBy(map).text, testing::AllOf(HasSubstr("#123456"), HasSubstr("#654321"), HasSubstr("1.75"),
                                                     testing::Not(HasSubstr("secret"))));
}

}  // namespace
}  // namespace hexmap::test
