#include <tuple>

#include <gmock/gmock.h>

#include "format/json_text.h"
#include "map/builtin.h"
#include "support/images.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

TEST(CommandLine, NewInfoConvertAndRenderWorkWithoutADisplay) {
  const Scratch scratch;
  const Path folder = scratch / "Štěpán/地図 1";
  std::filesystem::create_directories(folder);
  const Path map = folder / "a.hexmap";
  ASSERT_EQ(runHexmap({"new", map, "--size", "7X5", "--orientation", "Flat", "--stagger", "even"}).status, 0);
  EXPECT_EQ(mapFromFile(map), blankMap({7, 5, kLayouts[3]}));

  EXPECT_THAT(runHexmap({"info", map}).out, HasSubstr("7 x 5, flat, even"));
  const std::string json = runHexmap({"info", map, "--json"}).out;
  EXPECT_THAT(jsonFromTyped(json), testing::StartsWith(R"({"width": 7, "height": 5, "orientation": "flat")"));

  const Outcome converted = runHexmap({"convert", "--parts", "skirt", map, folder / "a.OBJ"});
  EXPECT_EQ(converted.status, 0);
  EXPECT_EQ(converted.out + converted.err, "");
  EXPECT_THAT(textOf(folder / "a.OBJ"), testing::AllOf(HasSubstr("o skirt"), testing::Not(HasSubstr("o terrain"))));

  const Outcome rendered =
      runHexmap({"render", map, folder / "a.png", "--pixels", "90x60", "--background", "#FF00FF", "--yaw", "-30"});
  ASSERT_EQ(rendered.status, 0) << rendered.err;
  const Image image = decodeImage(textOf(folder / "a.png"));
  EXPECT_EQ(image.width * image.height, 90 * 60);
  EXPECT_EQ(image.at(0, 0), rgb(0xff00ff));
  EXPECT_LE(difference(image.at(45, 28), blankMap({}).palette->at(0).colour), 5);
}

TEST(CommandLine, TheBenchmarkNamesTheRendererAndTimesEachLeg) {
  const Scratch folder;
  ASSERT_EQ(runHexmap({"new", folder / "a.hexmap", "--size", "1x1"}).status, 0);
  const Outcome outcome = runHexmap({"benchmark", folder / "a.hexmap", "--pixels", "64x48"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, testing::ContainsRegex("renderer +[A-Za-z].*64 x 48 pixels.*1 x 1 cells"));
  for (const std::string leg : {"orbit", "descent", "low flight"})
    EXPECT_THAT(outcome.out, testing::ContainsRegex(leg + "( +[0-9]+\\.[0-9]){3}\n"));
  EXPECT_EQ(runHexmap({"benchmark", folder / "none.hexmap"}).status, 1);
}

TEST(CommandLine, AHeightmapTakesItsSizeAndLevels) {
  const Scratch folder;
  writeText(folder / "h.png", greyPng({40, 40}, [](int x, int) { return x < 20 ? 5 : 900; }));
  ASSERT_EQ(runHexmap({"convert", folder / "h.png", folder / "h.hexmap", "--size", "12x9", "--levels", "-4:6"}).status,
            0);
  EXPECT_EQ(mapFromFile(folder / "h.hexmap").grid.shape(), (GridShape{12, 9}));
  EXPECT_EQ(mapFromFile(folder / "h.hexmap").grid.levels(), (ElevationRange{-4, 6}));
}

TEST(CommandLine, NeedsForceToReplaceAFileAndNeverWritesOverItsInput) {
  const Scratch folder;
  const std::string original = bytesOf(blankMap({2, 2})) + "\n\n";
  const Path in = writeText(folder / "in.hexmap", original);
  const Path out = writeText(folder / "out.hexmap", "precious");
  EXPECT_THAT(runHexmap({"convert", in, out}).err, HasSubstr("--force"));
  EXPECT_EQ(runHexmap({"new", out, "--size", "2x2"}).status, 1);
  EXPECT_EQ(textOf(out), "precious");
  EXPECT_EQ(runHexmap({"convert", in, out, "--force"}).status, 0);
  EXPECT_EQ(mapFromFile(out), blankMap({2, 2}));

  std::filesystem::create_symlink(in, folder / "link.hexmap");
  std::filesystem::create_symlink(in, folder / "link.png");
  EXPECT_EQ(runHexmap({"convert", in, folder / "link.hexmap", "--force"}).status, 1);
  EXPECT_EQ(runHexmap({"render", in, folder / "link.png", "--force"}).status, 1);
  EXPECT_EQ(textOf(in), original);
}

TEST(CommandLine, WrongUsageGivesTwoAndBadInputOneWithTheCause) {
  const Scratch folder;
  const Path map = writeText(folder / "a.hexmap", bytesOf(blankMap({2, 2})));
  const Path bad = writeText(folder / "bad.hexmap", "{\n\"format\": 3}");
  const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
      {{"new", folder / "b.hexmap"}, 2, "--size"},
      {{"new", folder / "b.hexmap", "--size", "12"}, 2, "expected WxH"},
      {{"convert", map, folder / "b.obj", "--parts", "roof"}, 2, "roof"},
      {{"render", map, folder / "b.png", "--pitch", "nan"}, 2, "from 0 to 90"},
      {{"render", map, folder / "b.png", "--background", "red"}, 2, "#rrggbb"},
      {{"--frobnicate"}, 2, "--frobnicate"},
      {{"new", folder / "b.hexmap", "--size", "5000x5"}, 1, "5000 x 5 cells: each side must be from 1 to 4096"},
      {{"info", bad}, 1, "bad.hexmap: line 2"},
      {{"info", folder / "none.hexmap"}, 1, "No such file"},
      {{"convert", map, folder / "b.doc"}, 1, ".obj"},
      {{"convert", map, folder / "missing/b.obj"}, 1, "b.obj: cannot be written"},
      {{"render", map, folder / "b.png", "--focus", "2,0"}, 1, "off the map"},
      {{"render", map, folder / "b.png", "--pixels", "20000x20000"}, 1, "268 megapixels"},
      {{map}, 1, "no display"},
  };
  for (const auto& [arguments, status, message] : cases) {
    const Outcome outcome = runHexmap(arguments);
    EXPECT_EQ(outcome.status, status) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.out, "");
  }
  EXPECT_THAT(namesIn(folder.path()), testing::ElementsAre("a.hexmap", "bad.hexmap"));
}

}  // namespace
}  // namespace hexmap::test
