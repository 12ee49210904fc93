#include <tuple>

#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "art/photo.h"
#include "chart/drawing.h"
#include "editor/commands/drop_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/import_heightmap.h"
#include "editor/dialogs/name_form.h"
#include "editor/displayed_map.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "support/images.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

/// Of 120 x 100 pixels: blue in the north-west, white in the north-east, and green in the south, under black lines.
std::string quarteredJpeg(char orientation = 1) {
  using namespace std::string_literals;
  std::vector<Colour> pixels;
  forEachIn(CellRect{{}, {120, 100}}, [&](Offset at) {
    const Colour north = at.col < 60 ? rgb(0x1030c0) : rgb(0xffffff);
    const Colour ground = at.row < 50 ? north : rgb(0x70b040);
    pixels.push_back(at.row % 20 == 9 ? Colour{} : ground);
  });
  std::string bytes;
  const auto take = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<char*>(data), size);
  };
  stbi_write_jpg_to_func(take, &bytes, 120, 100, 3, pixels.data(), 95);
  return bytes.insert(2,
                      "\xff\xe1\0\x1e"
                      "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                          orientation + "\0\0"s);
}

/// Where in the picture a cell's middle lies, from 0 to 1.
glm::dvec2 shareAt(const Driver& d, Offset cell) {
  const TracedPicture underlay = d.map().aids->underlay.value();
  return (groundToPicture(underlay, {120, 100}) * (cellCentre(d.map().grid.layout(), cell) - underlay.centre)) + 0.5;
}

TEST(Photo, ComesTheWayUpThatTheCameraNoted) {
  const Scratch folder;
  // The corner that is blue, as a share of the picture.
  for (const auto& [orientation, x, y] :
       {std::tuple{1, 0, 0}, {2, 1, 0}, {3, 1, 1}, {4, 0, 1}, {5, 0, 0}, {6, 1, 0}, {7, 1, 1}, {8, 0, 1}}) {
    const RgbaImage photo =
        loadPhoto(writeText(folder / "a.JPG", quarteredJpeg(static_cast<char>(orientation)))).value();
    EXPECT_EQ(photo.size, orientation > 4 ? glm::ivec2(100, 120) : glm::ivec2(120, 100));
    EXPECT_LT(difference(photo.pixels[(y * (photo.size.y - 1) * photo.size.x) + (x * (photo.size.x - 1))].colour,
                         rgb(0x1030c0)),
              20)
        << orientation;
  }
  EXPECT_THAT(loadPhoto(writeText(folder / "b.jpg", quarteredJpeg().substr(0, 100))).error(),
              HasSubstr("b.jpg: the picture is damaged"));
  EXPECT_THAT(loadPhoto(writeText(folder / "c.png", "GIF89a")).error(), HasSubstr("neither a PNG nor a JPEG"));
  EXPECT_EQ(loadPhoto(writeText(folder / "d.png", greyPng({8192, 2}, [](int, int) { return 9; }))).value().size,
            glm::ivec2(4096, 1));
}

TEST(Tracing, ADroppedPictureInColourCanFillTheCellsAndAGreyOneCanBeAHeightmap) {
  Driver d(blankMap({10, 10}));
  dropPath(d.tab(), writeText(d.folder / "grey.png", greyPng({9, 9}, [](int x, int) { return x * 999; })));
  finishJob(d.tab());
  d.answer("Heightmap...");
  finishJob(d.tab());
  ASSERT_NE(d.tab().dialogs.at(0).as<HeightmapForm>(), nullptr);
  closeDialog(d.tab());

  dropPath(d.tab(), writeText(d.folder / "sketch.jpeg", quarteredJpeg()));
  finishJob(d.tab());
  d.answer("Fill the hexes");
  forEachIn(d.map().grid.bounds(), [&](Offset at) {
    if (at.row == 4 || at.row == 5 || at.col == 4 || at.col == 5) return;
    const std::string north = at.col < 5 ? "sea" : "snow";
    EXPECT_EQ(d.map().palette->at(d.map().grid.at(at).terrain).name, at.row < 5 ? north : "grass")
        << at.col << ',' << at.row;
  });
}

TEST(Tracing, TwoDragsBringTwoPointsToTheirCellsAndAResizeKeepsThemThere) {
  Driver d(blankMap({20, 20}));
  tracePicture(d.tab(), writeText(d.folder / "sketch.jpg", quarteredJpeg()));
  finishJob(d.tab());
  d.set("trace-mode", 2);
  const glm::dvec2 first = shareAt(d, {4, 4});
  d.drag({4, 4}, {6, 7});
  const glm::dvec2 second = shareAt(d, {15, 8});
  d.drag({15, 8}, {9, 13});
  d.submit("Resize...", {{"west", 3}, {"north", 1}});
  EXPECT_LT(glm::distance(shareAt(d, {9, 8}), first), 1e-4);
  EXPECT_LT(glm::distance(shareAt(d, {12, 14}), second), 1e-4);
}

TEST(Tracing, ThePictureIsFoundAfterBothHaveMovedAndItsLossCostsNothing) {
  Driver d(blankMap({5, 5}));
  tracePicture(d.tab(), writeText(d.folder / "old/art/sketch.jpg", quarteredJpeg()));
  finishJob(d.tab());
  d.act("Keep this view in the map...");
  applyForm(d.tab());
  d.saveAs(d.folder / "old/map.hexmap");
  const std::string saved = textOf(d.folder / "old/map.hexmap");
  EXPECT_THAT(saved, HasSubstr(R"("file": "art/sketch.jpg")"));
  const Camera camera = d.tab().camera;

  std::filesystem::rename(d.folder / "old", d.folder / "new");
  for (const bool there : {true, false}) {
    loadPath(d.tab(), d.folder / "new/map.hexmap");
    finishJob(d.tab());
    EXPECT_TRUE(eventually([&] { return keepUnderlayCurrent(d.tab()); }));
    EXPECT_EQ(displayedMapOf(d.tab()).overlays.underlay != nullptr, there);
    EXPECT_EQ(withoutUids(d.map().aids->views), (std::vector<SavedView>{{"View 1", camera}}));
    std::filesystem::remove(d.folder / "new/art/sketch.jpg");
  }
  EXPECT_THAT(d.tab().notice.text, HasSubstr("sketch.jpg: cannot be read"));
  d.act("Save");
  EXPECT_EQ(textOf(d.folder / "new/map.hexmap"), saved);
}

TEST(Tracing, PlayersDoNotSeeThePicture) {
  Driver d(blankMap({5, 5}));
  tracePicture(d.tab(), writeText(d.folder / "sketch.jpg", quarteredJpeg()));
  finishJob(d.tab());
  ASSERT_NE(displayedMapOf(d.tab()).overlays.underlay, nullptr);
  d.key("F6");
  EXPECT_EQ(displayedMapOf(d.tab()).overlays.underlay, nullptr);
}

}  // namespace
}  // namespace hexmap::test
