#include "theme/model.h"

#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "art/model_reader.h"
#include "art/theme_folder.h"
#include "platform/folders.h"
#include "platform/system.h"
#include "support/art.h"
#include "theme/simplify.h"
#include "theme/solids.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

Result<ModelGeometry> read(const SquareGltf& file, std::vector<std::string>* notes = nullptr) {
  ThemeFolder folder(std::map<std::string, std::string>{{"a/m.gltf", file.text()},
                                                        {"a/square.bin", squareBuffer()},
                                                        {"a/halves.png", halvesPng()},
                                                        {"my picture.png", halvesPng()}});
  return readModel(folder, "a/m.gltf", [&](const std::string& note) { notes->push_back(note); });
}

const ModelPart& firstPart(const Result<ModelGeometry>& geometry) {
  return geometry.value().levels.front().parts.front();
}

TEST(Models, TakeTheirPlaceFromTheNodeTreeAndStayRightSideOutInAMirror) {
  const ModelGeometry geometry =
      read(
          {.nodes =
               R"([{"translation": [10, 0, 0], "scale": [-2, 3, 1], "children": [1]}, {"translation": [1, 0, 0], "mesh": 0}])"})
          .value();
  EXPECT_EQ(geometry.min, glm::vec3(6, 0, 0));
  EXPECT_EQ(geometry.max, glm::vec3(8, 3, 0));
  for (const ModelVertex& vertex : geometry.levels.front().parts.front().vertices) EXPECT_EQ(vertex.normal.z, 127);
}

TEST(Models, MultiplyVertexColoursByEachMaterialInLinearLight) {
  const Result<ModelGeometry> geometry = read(
      {.primitives =
           R"([{"attributes": {"POSITION": 0, "COLOR_0": 3}, "indices": 2, "material": 0}, {"attributes": {"POSITION": 0}, "mode": 6, "material": 1}, {"attributes": {"POSITION": 0}, "mode": 1}])",
       .materials =
           R"([{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 1, 1]}}, {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}}])"});
  std::set<std::string> colours;
  for (const ModelVertex& vertex : firstPart(geometry).vertices) colours.insert(formatColour(vertex.colour.colour));
  EXPECT_THAT(colours, testing::ElementsAre("#0000ff", "#890000"));
  EXPECT_EQ(geometry->levels.front().triangles(), 4);
}

TEST(Models, KeepTextureTransformsAndCutOuts) {
  const Result<ModelGeometry> geometry = read(
      {.materials =
           R"([{"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
      "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [2, 1], "rotation": 1.5707963}}}}}])",
       .image = "../my%20picture.png",
       .more = R"(, "extensionsRequired": ["KHR_texture_transform"])"});
  const ModelPart& part = firstPart(geometry);
  EXPECT_EQ(part.surface.cutoff, 0.25);
  EXPECT_TRUE(part.surface.twoSided);
  EXPECT_EQ(part.surface.texture->mean, rgb(0x00ff00));
  // The specification's turn takes +u to -v.
  EXPECT_LT(glm::distance(std::ranges::find(part.vertices, glm::vec3(1, 0, 0), &ModelVertex::position)->place,
                          glm::vec2(0.5, -2)),
            1e-5);
  EXPECT_THAT(geometry->files, testing::ElementsAre("a/m.gltf", "a/square.bin", "my picture.png"));
}

TEST(Models, AreRefusedWithTheCause) {
  const std::vector<std::pair<SquareGltf, std::string>> cases{
      {{.more = R"(, "extensionsRequired": ["KHR_texture_basisu"])"}, "KHR_texture_basisu"},
      {{.buffer = "lost.bin"}, "lost.bin"},
      {{.buffer = "../../secret.bin"}, "does not lie in the theme's folder"},
      {{.buffer = "/etc/hostname"}, "does not lie in the theme's folder"},
      {{.buffer = "https://example.invalid/a.bin"}, "no address on a network"},
      {{.nodes = R"([{"mesh": 0, "children": [0]}])"}, "its own ancestor"},
      {{.nodes = R"([{"mesh": 7}])"}, "mesh 7"},
      {{.nodes = "[{}]"}, "no triangles"},
      {{.more = R"(, "extras": )" + std::string(100'000, '[') + std::string(100'000, ']')}, "deep"}};
  for (const auto& [file, cause] : cases) EXPECT_THAT(read(file).error(), HasSubstr(cause));
}

TEST(Models, LoseOnlyTheirTextureIfThatIsMissing) {
  std::vector<std::string> notes;
  EXPECT_EQ(firstPart(read({.image = "lost.png"}, &notes)).surface.texture, nullptr);
  EXPECT_THAT(notes, testing::ElementsAre(HasSubstr("lost.png")));
}

TEST(Models, GetEverSimplerLevelsThatKeepTheirSize) {
  int budget = ModelGeometry::kMostTriangles;
  ModelPrimitive ball{.sides = 64, .smooth = true, .colours = {"#808080"}};
  for (int ring = 0; ring <= 60; ++ring)
    ball.lathe.emplace_back(std::sin(ring * 0.05236), 1 - std::cos(ring * 0.05236));
  const std::vector<ModelDetailLevel> levels = withSimplerLevels(sculpt({ball}, {}, budget).value().levels.front());
  ASSERT_GT(levels.size(), 5);
  EXPECT_LE(levels.back().triangles(), 30);
  for (std::size_t i = 1; i < levels.size(); ++i) {
    EXPECT_GE(levels[i].error, levels[i - 1].error);
    EXPECT_GT(geometryOf({levels[i]}).max.y - geometryOf({levels[i]}).min.y, 1.2);
  }
}

TEST(Models, EachOfAssimpsLoadsOrIsRefusedWithItsCause) {
  const Path root = "/usr/share/assimp/models/glTF2";
  if (!isFolder(root)) GTEST_SKIP() << "Debian's assimp-testmodels is not installed";
  int loaded = 0;
  int refused = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (std::ranges::count(kModelExtensions, extensionOf(entry.path())) == 0) continue;
    ThemeFolder folder(root);
    const std::string name = entry.path().lexically_relative(root).string();
    const Result<ModelGeometry> geometry = readModel(folder, name, [](const std::string&) {});
    ++(geometry ? loaded : refused);
    EXPECT_TRUE(geometry || geometry.error().size() > name.size() + 15) << name;
    EXPECT_TRUE(geometry || !name.contains("BoxTextured-glTF") || name.contains("techniqueWebGL")) << geometry.error();
  }
  EXPECT_GT(loaded, 20);
  EXPECT_GT(refused, 8);
}

}  // namespace
}  // namespace hexmap::test
