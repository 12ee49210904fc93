#include <atomic>

#include <gmock/gmock.h>

#include "art/load_theme.h"
#include "exchange/formats.h"
#include "exchange/models/colour_atlas.h"
#include "map/builtin.h"
#include "mesh/sampling.h"
#include "support/art.h"
#include "support/exported.h"
#include "support/images.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

TEST(EngineFiles, HaveTheUsersOwnLitterAndTheBuiltInOnRequest) {
  Map map = blankMap({8, 8});
  EXPECT_FALSE(exported(map, ".glb").contains("\"bush_"));
  EXPECT_TRUE(exported(map, ".glb", {{"litter", "true"}}).contains("\"bush_"));
  const Scratch folder;
  writeSquare(folder.path());
  map.look.theme =
      writeText(folder / "a.hextheme",
                themeText(R"(, "models": {"pebble": {"file": "square.gltf"}}, "slots": {"litter": "pebble"})"))
          .generic_string();
  map.loaded = {loadTheme(map.look.theme)};
  EXPECT_TRUE(exported(map, ".glb").contains("\"pebble_"));
  EXPECT_TRUE(exported(map, ".obj", {{"parts", "props"}}).contains("\nf "));
}

TEST(EngineFiles, NameAMarkerWithoutANameAfterItsCell) {
  Map map = blankMap({4, 4});
  map.markers = Markers{{{2, 3}}};
  EXPECT_TRUE(exported(map, ".glb", {{"engine", "godot"}}).contains(R"("name":"marker_2_3")"));
}

TEST(EngineFiles, ForUnityHaveFourSetsAndTheSunOfGodot) {
  const Map map = withCell(blankMap({4, 4}), {1, 1}, {.water = 2});
  const std::string unity = exported(map, ".glb", {{"engine", "unity"}});
  EXPECT_TRUE(unity.contains("TEXCOORD_3") && !unity.contains("TEXCOORD_4"));
  const auto sunOf = [](const std::string& file) {
    const Glb glb(file);
    return double{glb.json()["extensions"]["KHR_lights_punctual"]["lights"].at(0)["intensity"]};
  };
  EXPECT_EQ(sunOf(unity), sunOf(exported(map, ".glb", {{"engine", "godot"}})));
}

TEST(EngineFiles, HaveAnAtlasThatSurvivesCompressionAndMipmaps) {
  Random random(1);
  std::set<TriangleColours> triples;
  while (triples.size() < 50) {
    TriangleColours triple{};
    for (VertexColour& colour : triple) colour = vertexColour(rgb(between(random, 0, 0xffffff)));
    std::ranges::sort(triple);
    triples.insert(triple);
  }
  const ColourAtlas atlas(triples);
  const Image image = decodeImage(atlas.png());
  for (const TriangleColours& triple : triples) {
    const auto texelOf = [&](int corner) {
      return glm::ivec2(atlas.placeOf(triple, corner) * static_cast<float>(image.width));
    };
    for (int corner = 0; corner < 3; ++corner) {
      // A triangle of one pixel then still gets the finest mipmap.
      EXPECT_LE(glm::distance(glm::vec2(texelOf(corner)), glm::vec2(texelOf(0))), 1);
      // Compression, and the first two mipmaps, mix only texels of one square of four by four.
      const glm::ivec2 square = texelOf(corner) / 4 * 4;
      for (int i = 0; i < 16; ++i)
        ASSERT_EQ(image.at(square.x + (i % 4), square.y + (i / 4)), colourOf(triple[corner]));
    }
  }
}

TEST(EngineFiles, OverFourGibibytesAreRefusedBeforeTheMapIsMeshed) {
  const Scratch folder;
  const FileFormats formats = basicFormats();
  const FileFormat& format = *writerFor(formats, "a.glb").value();
  const ExportRequest what{.map = rollingMap(1200, 1000),
                           .options = optionsFromFlags(format.writeOptions, {{"engine", "godot"}}).value()};
  std::atomic<int> reports = 0;
  const Result<> written = format.write(what, folder / "a.glb", [&](double) { ++reports; });
  EXPECT_THAT(written.error(), testing::AllOf(HasSubstr("at most 4 GiB"), testing::ContainsRegex("of about .* cells")));
  // Each piece that is meshed reports once, and the map has 4,725.
  EXPECT_LT(reports, 500);
}

TEST(EngineFiles, ASampleNeverRefusesWhatFits) {
  const std::vector<CellRect> pieces = piecesOf({{0, 0}, {1024, 1024}}, kChunkSide);
  for (const int busyColumns : {16, 100, 512, 1000, 1024}) {
    const auto measure = [&](CellRect piece) { return piece.begin.col < busyColumns ? 1000.0 : 10.0; };
    double sum = 0;
    for (const CellRect piece : pieces) sum += measure(piece);
    EXPECT_FALSE(estimateOverLimit(pieces, sum, measure, {})) << busyColumns;
    if (busyColumns >= 512) {
      EXPECT_NEAR(estimateOverLimit(pieces, sum / 2, measure, {}).value(), sum, sum / 4);
    }
  }
}

}  // namespace
}  // namespace hexmap::test
