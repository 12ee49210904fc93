// What comes out by default must be of use, and what is said of it must be true.

#include "cli/converting.h"

namespace hexmap::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class UsableExports : public Exported {
 protected:
  static Map withNotedPlaces(int count) {
    Map map = blankMap({6, 5});
    map.markers = Markers(count, {{1, 1}, "Inn", {}, {.note = "a\nb\nc\nd\ne\nf\ng\nh"}});
    return map;
  }
};

TEST_F(UsableExports, APdfWhoseHexesWouldBeSpecksIsRefused) {
  convert(blankMap({900, 4}), "a.pdf", {}, 1);
  EXPECT_THAT(last.err, AllOf(HasSubstr("0.31 mm"), HasSubstr("larger paper")));
  convert(blankMap({900, 4}), "a.pdf", {"--paper", "a0"});
}

TEST_F(UsableExports, TheSheetsOfTheKeyAreCounted) {
  const Path pdf = convert(withNotedPlaces(100), "a.pdf", {"--key", "--for", "gm"});
  const int pages = std::stoi(run({"qpdf", "--show-npages", pdf}).out);
  EXPECT_GT(pages, 2);
  EXPECT_THAT(last.out, AllOf(testing::StartsWith(fmt::format("{} sheets of", pages)),
                              HasSubstr(fmt::format("the list of places {}.", pages - 1))));
  convert(withNotedPlaces(600), "b.pdf", {"--key", "--for", "gm", "--paper", "80x80"}, 1);
  EXPECT_THAT(last.err, HasSubstr("limit of 500 sheets"));
}

TEST_F(UsableExports, AFreeRoll20AccountTakesAWorldOfTheUsualSize) {
  const Map world = generateWorld({.shape = {64, 48}}).value().map;
  for (const char* name : {"a.png", "a.jpg"})
    EXPECT_LT(textOf(convert(world, name, {"--tabletop", "roll20"})).size(), 10'000'000) << name;
  // A JPEG is small enough at Roll20's own size.
  EXPECT_THAT(last.out, HasSubstr("4851 x "));
}

TEST_F(ExportedInterop, AMapThatTiledSavesAsJsonIsTheSame) {
  Random random(3);
  std::vector<Path> maps{convert(withAwkwardNames(randomGame(random, 10)), "own.tmx")};
  for (const std::string name : {"tmx-tile-objects/map.tmx", "tmx-layer-offset/group.tmx", "tmx-turned-rivers/map.tmx"})
    maps.push_back(dataPath("cases/imports/" + name));
  for (const Path& map : maps) {
    for (const auto& [format, file] : {std::pair{"json", "a.tmj"}, {"tmx", "a.tmx"}}) {
      ASSERT_EQ(run({"QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path().string(), "tiled", "--export-map", format,
                     map, folder / file})
                    .status,
                0);
    }
    EXPECT_EQ(textOf(convert(folder / "a.tmj", "json.hexmap")), textOf(convert(folder / "a.tmx", "xml.hexmap")));
  }
}

}  // namespace
}  // namespace hexmap::test
