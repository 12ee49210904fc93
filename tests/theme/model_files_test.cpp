#include <gmock/gmock.h>

#include "art/file_names.h"
#include "art/load_theme.h"
#include "art/model_reader.h"
#include "art/model_scale.h"
#include "art/theme_parcel.h"
#include "map/builtin.h"
#include "platform/folders.h"
#include "support/art.h"
#include "support/exported.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

/// The model that the plants or the marker of a case use, whose theme must load without a problem.
Model modelOfCase(const std::string& file) {
  const Map map = mapFromFile(dataPath("cases/imports/" + file));
  const Theme& theme = themeOf(map);
  EXPECT_THAT(theme.problems, testing::IsEmpty()) << file;
  EXPECT_FALSE(theme.models.back().builtin) << file;
  return theme.models.back();
}

std::set<std::string> coloursOfModel(const ModelGeometry& geometry) {
  std::set<std::string> colours;
  for (const ModelPart& part : geometry.levels.front().parts) {
    for (const ModelVertex& vertex : part.vertices) colours.insert(formatColour(colourAt(part.surface, vertex)));
  }
  return colours;
}

Result<ModelGeometry> modelAmong(std::map<std::string, std::string> files, const std::string& name = "m.gltf") {
  files.insert({{"square.bin", squareBuffer()}, {"halves.png", halvesPng()}});
  ThemeFolder folder(std::move(files));
  return readModel(folder, name, [](const std::string& note) { ADD_FAILURE() << note; });
}

/// The bounding box of the unit square, moved by `translation`, in a theme with those further members.
std::pair<glm::vec3, glm::vec3> boxOfSquareAt(std::string_view translation, std::string_view ofModel = "",
                                              std::string_view ofTheme = "") {
  const SquareGltf file{.nodes = fmt::format(R"([{{"mesh": 0, "translation": [{}]}}])", translation)};
  ThemeFolder folder(std::map<std::string, std::string>{
      {"m.gltf", file.text()}, {"square.bin", squareBuffer()}, {"halves.png", halvesPng()}});
  const Theme theme = themeFromText(
      themeText(fmt::format(R"(, "models": {{"m": {{"file": "m.gltf"{}}}}}{})", ofModel, ofTheme)), folder);
  EXPECT_THAT(theme.problems, testing::IsEmpty());
  return {theme.models.back().geometry->min, theme.models.back().geometry->max};
}

TEST(ModelFiles, StandOnTheirBaseWhereverTheirOriginIs) {
  const Model reference = modelOfCase("model-origin/reference.hexmap");
  for (const std::string name : {"centred", "aside"}) {
    const Model model = modelOfCase("model-origin/" + name + ".hexmap");
    EXPECT_LT(glm::distance(model.geometry->min, reference.geometry->min), 1e-4) << name;
    EXPECT_LT(glm::distance(model.geometry->max, reference.geometry->max), 1e-4) << name;
  }
  EXPECT_EQ(boxOfSquareAt("0, 9, 0").first, glm::vec3(-0.5, 0, 0));
}

TEST(ModelFiles, KeepAnOriginThatIsMeant) {
  EXPECT_EQ(boxOfSquareAt("-0.25, -0.0625, 0").first, glm::vec3(-0.25, -0.0625, 0)) << "roots";
  EXPECT_EQ(boxOfSquareAt("-0.25, -0.0625, 0", R"(, "origin": "base")").first, glm::vec3(-0.5, 0, 0));
  EXPECT_EQ(boxOfSquareAt("3, -0.75, 0", R"(, "origin": "file")").first, glm::vec3(3, -0.75, 0));
  EXPECT_EQ(boxOfSquareAt("-0.5, -0.75, 0", "", R"(, "slots": {"bridge": "m"})").first.y, -0.75) << "piers";
}

TEST(ModelFiles, LeaveOutClearPartsWithoutATexture) {
  for (const std::string name : {"blend", "mask"}) {
    const std::set<std::string> colours =
        coloursOfModel(*modelOfCase("model-clear-parts/" + name + ".hexmap").geometry);
    ASSERT_EQ(colours.size(), 1) << name;
    EXPECT_NE(*colours.begin(), "#ff00ff");
  }
}

TEST(ModelFiles, MultiplyTheOpacitiesOfMaterialAndTextureButNeverVanishWhole) {
  const auto withOpacity = [](double opacity) {
    const SquareGltf file{.materials =
                              fmt::format(R"([{{"alphaMode": "MASK", "alphaCutoff": 0.25, "pbrMetallicRoughness":
        {{"baseColorFactor": [1, 1, 1, {}], "baseColorTexture": {{"index": 0}}}}}}])",
                                          opacity)};
    return modelAmong({{"m.gltf", file.text()}}).value().levels.front();
  };
  EXPECT_EQ(withOpacity(0.5).parts.front().surface.cutoff, 0.5);
  EXPECT_EQ(withOpacity(0.1).triangles(), 2);
}

TEST(ModelFiles, FollowTheirJointsAndShapeKeys) {
  for (const std::string name : {"rigged", "shape-key"})
    EXPECT_LT(glm::distance(modelOfCase("model-rigged/" + name + ".hexmap").size(), glm::vec3(0.4, 0.9, 0.3)), 1e-3)
        << name;
}

TEST(ModelFiles, RiggedOnesKeepTheSizeThatTheyHadBeforeSkinsWereRead) {
  const auto themeWithScale = [](std::string_view scale) {
    ThemeFolder folder(dataPath("cases/imports/model-rigged"));
    return themeFromText(themeText(fmt::format(R"(, "models": {{"m": {{"file": "rigged.glb", "scale": {}}}}})", scale)),
                         folder);
  };
  // The posed model is 0.9 high, and hexmap 0.2.0 saw a hundredth of that. It stored 222 for placing it, and 106 for
  // the plants. 150 is a user's own choice there, and the small scales were chosen for the posed model.
  for (const auto& [scale, height] : {std::pair{"222", 2.0}, {"106", 0.95}, {"150", 1.35}, {"2.22", 2.0}, {"5", 4.5}}) {
    const Theme theme = themeWithScale(scale);
    EXPECT_NEAR(theme.models.back().size().y, height, 0.01) << scale;
    ThemeFolder folder(dataPath("cases/imports/model-rigged"));
    EXPECT_EQ(themeFromText(theme.text, folder).models.back().scale, theme.models.back().scale) << "once saved";
  }
}

TEST(ModelFiles, RiggedOnesThatGrowOnlyALittleAreCorrectedOnlyFromAnAutomaticScale) {
  const glm::vec3 inInches(1, 2, 1);
  EXPECT_NEAR(scaleForSkin(1, inInches, inInches * 2.54F).value(), 0.394, 1e-6);
  EXPECT_FALSE(scaleForSkin(0.97, inInches, inInches * 2.54F));
  EXPECT_FALSE(scaleForSkin(1, inInches, inInches * 1.2F));
}

TEST(ModelFiles, APlacedBridgeStandsAsDeepForThePlayersAsForTheGameMaster) {
  const SquareGltf file{.nodes = R"([{"mesh": 0, "translation": [3, -0.75, 0]}])"};
  ThemeFolder folder(std::map<std::string, std::string>{
      {"m.gltf", file.text()}, {"square.bin", squareBuffer()}, {"halves.png", halvesPng()}});
  for (const std::string_view slots :
       {R"("slots": {"bridge": ["m", "secret"]})", R"("materials": {"secret": {"slots": {"bridge": "m"}}})"}) {
    Theme theme =
        themeFromText(themeText(fmt::format(
                          R"(, "models": {{"m": {{"file": "m.gltf"}}, "secret": {{"file": "m.gltf"}}}}, {})", slots)),
                      folder);
    Map map = blankMap({1, 1});
    map.look.theme = theme.name = "a.hextheme";
    map.loaded = {std::make_shared<const Theme>(std::move(theme))};
    map.markers = Markers{{.details = {.model = "m"}}};

    const Theme players = themeFromText(parcelUsedBy(map).text, folder);
    EXPECT_THAT(players.problems, testing::IsEmpty());
    EXPECT_THAT(players.text, testing::Not(HasSubstr("secret")));
    EXPECT_EQ(players.models[modelNamed(players, "m").value()].geometry->min, glm::vec3(-0.5, -0.75, 0)) << slots;
  }
}

TEST(ModelFiles, WithADamagedSkinStandWhereTheirNodeIs) {
  const SquareGltf file{.nodes = R"([{"mesh": 0, "skin": 0}])", .more = R"(, "skins": [{"joints": [7]}])"};
  ThemeFolder folder(std::map<std::string, std::string>{
      {"m.gltf", file.text()}, {"square.bin", squareBuffer()}, {"halves.png", halvesPng()}});
  std::string said;
  EXPECT_EQ(readModel(folder, "m.gltf", [&](const std::string& note) { said += note; }).value().max,
            glm::vec3(1, 1, 0));
  EXPECT_THAT(said, HasSubstr("its skin was left out: it names node 7"));
}

TEST(ModelFiles, FindAndDecodeTheirTextures) {
  for (const char* file :
       {"model-file-names/plus.hexmap", "model-file-names/capitals.hexmap", "model-file-names/percent.hexmap",
        "model-file-names/backslash.hexmap", "model-compressed/meshopt.hexmap", "model-compressed/webp.hexmap",
        "model-compressed/quantized.hexmap", "zip-names/dot-underscore.zip", "zip-names/decomposed.zip",
        "zip-names/code-page.zip", "zip-names/finder.zip", "zip-names/backslashes.zip"})
    EXPECT_THAT(coloursOfModel(*modelOfCase(file).geometry), testing::ElementsAre("#e61414")) << file;
}

TEST(ModelFiles, StillTakeAPlusForASpaceWhereOnlyThatFileIsThere) {
  const ModelGeometry geometry =
      modelAmong({{"m.gltf", SquareGltf{.image = "a+b.png"}.text()}, {"a b.png", halvesPng()}}).value();
  EXPECT_THAT(geometry.files, testing::Contains("a b.png"));
}

TEST(ModelFiles, WithAWebpTextureAreExportedWithAPng) {
  const Map map = mapFromFile(dataPath("cases/imports/model-compressed/webp.hexmap"));
  const std::string glb = exported(map, ".glb");
  EXPECT_TRUE(glb.contains("\x89PNG") && glb.contains("image/png") && !glb.contains("WEBP"));
}

TEST(ModelFiles, MatchANameInAnotherFormOnlyIfThatIsClear) {
  const std::vector<std::string> names{"Bark.PNG", "a.png", "A.png", "cha\u0302teau", "CH\u00c2TEAU"};
  EXPECT_EQ(matchingName(names, "bark.png"), "Bark.PNG");
  EXPECT_EQ(matchingName(names, "A.png"), "A.png");
  EXPECT_EQ(matchingName(names, "A.PNG"), std::nullopt);
  EXPECT_EQ(matchingName(names, "ch\u00e2teau"), "cha\u0302teau");
  EXPECT_EQ(fromCodePage437("\x80-\xE1-\xFF"), "\u00c7-\u00df-\u00a0");
}

TEST(ModelFiles, ThatDracoCompressesHaveTheShapeOfTheirOriginal) {
  const Path root = "/usr/share/assimp/models/glTF2";
  if (!isFolder(root)) GTEST_SKIP() << "Debian's assimp-testmodels is not installed";
  const std::string text = textOf(root / "draco/2CylinderEngine.gltf");
  const std::string data = textOf(root / "draco/2CylinderEngine.bin");
  const ModelGeometry packed = modelAmong({{"m.gltf", text}, {"2CylinderEngine.bin", data}}).value();
  const ModelGeometry plain =
      modelAmong({{"m.glb", textOf(root / "2CylinderEngine-glTF-Binary/2CylinderEngine.glb")}}, "m.glb").value();
  EXPECT_LT(glm::distance(packed.min, plain.min) + glm::distance(packed.max, plain.max),
            0.002 * glm::distance(plain.min, plain.max));
  EXPECT_NEAR(packed.levels.front().triangles(), plain.levels.front().triangles(),
              0.02 * plain.levels.front().triangles());
  EXPECT_THAT(modelAmong({{"m.gltf", text}, {"2CylinderEngine.bin", std::string(data.size(), 'x')}}).error(),
              HasSubstr("a Draco mesh is damaged"));
}

TEST(ModelFiles, WithDamagedMeshoptDataAreRefusedWithTheCause) {
  const std::string whole = textOf(dataPath("cases/imports/model-compressed/meshopt.glb"));
  const auto errorWith = [&](std::string_view from, std::string_view to) {
    return modelAmong({{"m.glb", std::string(whole).replace(whole.find(from), from.size(), to)}}, "m.glb").error();
  };
  EXPECT_THAT(errorWith(R"("count":36})", R"("count":35})"), HasSubstr("has a layout that"));
  EXPECT_THAT(errorWith(R"("byteLength":99)", R"("byteLength":50)"), HasSubstr("is damaged"));
}

TEST(ModelFiles, WithMeshoptNeedNotMarkTheirFallbackBuffer) {
  std::string glb = textOf(dataPath("cases/imports/model-compressed/meshopt.glb"));
  const std::string_view mark = R"("fallback":true)";
  glb.replace(glb.find(mark), mark.size(), mark.size(), ' ');
  EXPECT_EQ(modelAmong({{"m.glb", glb}}, "m.glb").value().levels.front().triangles(), 12);
}

TEST(ModelFiles, FoundInAnotherCaseArePackedWithTheMap) {
  const Scratch folder;
  ASSERT_TRUE(exportTo(mapFromFile(dataPath("cases/imports/model-file-names/capitals.hexmap")), folder / "a.zip"));
  const Map map = mapFromFile(folder / "a.zip");
  EXPECT_THAT(coloursOfModel(*themeOf(map).models.back().geometry), testing::ElementsAre("#e61414"));
}

TEST(ModelFiles, OfRealPacksKeepTheirRootsAndPiers) {
  const Path pack = Path(HEXMAP_SAMPLES) / "models/kaykit";
  if (!isFolder(pack)) GTEST_SKIP() << "HEXMAP_SAMPLES has no models";
  ThemeFolder folder(pack);
  const Theme theme =
      themeFromText(themeText(R"(, "slots": {"bridge": "span"}, "models": {"fir": {"file": "TREE_single_a.gltf"},
      "span": {"file": "building_bridge_A.gltf"}, "ruin": {"file": "building_bridge_A.gltf"}})"),
                    folder);
  EXPECT_THAT(theme.problems, testing::IsEmpty());
  const auto depthOf = [&](const char* name) { return -theme.models[modelNamed(theme, name).value()].geometry->min.y; };
  EXPECT_NEAR(depthOf("fir"), 0.1, 0.01);
  EXPECT_NEAR(depthOf("span"), 1, 0.01);
  EXPECT_EQ(depthOf("ruin"), 0);
}

TEST(ModelFiles, AThemeThatIsTooLargeIsToldItsLimit) {
  const Scratch folder;
  const Path file = writeText(folder / "a.hextheme", std::string(5 << 20, ' '));
  EXPECT_THAT(loadTheme(file.string())->problems, testing::ElementsAre(HasSubstr("(4 MiB)")));
}

}  // namespace
}  // namespace hexmap::test
