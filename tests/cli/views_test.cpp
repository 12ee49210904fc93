#include <set>

#include <gmock/gmock.h>

#include "art/photo.h"
#include "cli/converting.h"
#include "editor/storage/settings.h"
#include "offscreen/all_formats.h"
#include "render/gl_context.h"
#include "scene/camera.h"
#include "support/images.h"
#include "support/options_by_id.h"

namespace hexmap::test {
namespace {

using SavedViews = Exported;

TEST_F(SavedViews, RenderDrawsOneByItsNameAndListsThemForAnother) {
  Map map = withCell(blankMap({20, 20}), {3, 15}, {.terrain = 8});
  map.aids = SavedViewsAndTracing{
      {{"Overview", {}}, {"The Well", {.target = topOf(map, {3, 15}), .distance = 3, .top = true}}}};
  const Path in = writeText(folder / "in.hexmap", bytesOf(map));
  const auto render = [&](const char* name) {
    return runHexmap({"render", in, folder / "a.png", "--force", "--pixels", "64x48", "--view", name});
  };
  ASSERT_EQ(render("the well").status, 0);
  EXPECT_LE(difference(decodeImage(textOf(folder / "a.png")).at(32, 24), map.palette->at(8).colour), 5);
  const Outcome missing = render("Gate");
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.err, testing::HasSubstr(R"(there is no view "Gate"; it has "Overview", "The Well")"));
}

TEST_F(SavedViews, ATransparentPictureIsClearAroundTheMapAndHasNoDarkRim) {
  Map map = blankMap({3, 3});
  map.palette = Palette{{"snow", rgb(0xffffff)}};
  map.aids = SavedViewsAndTracing{{{"top", framed({.top = true}, map, {80, 80})}}};
  ASSERT_EQ(runHexmap({"render", writeText(folder / "in.hexmap", bytesOf(map)), folder / "a.png", "--pixels", "80x80",
                       "--view", "top", "--transparent"})
                .status,
            0);
  const RgbaImage picture = loadPhoto(folder / "a.png").value();
  EXPECT_EQ(picture.pixels.front().opacity, 0);
  EXPECT_EQ(picture.pixels[(40 * 80) + 40].opacity, 255);
  int rim = 0;
  for (const OverlayColour pixel : picture.pixels) {
    if (pixel.opacity == 0 || pixel.opacity == 255) continue;
    EXPECT_GT(pixel.colour.g, 230);
    ++rim;
  }
  EXPECT_GT(rim, 20);
}

TEST(ExportPreviews, EveryDestinationHasOneAndThatOfTheViewIsThePictureItself) {
  const Scratch folder;
  const FileFormats formats = windowFormats([](const std::function<void()>& draw) {
    const GlContext context;
    draw();
  });
  const Map map = mapOf(allExamples().front());
  std::set<ExportPurpose> destinations;
  for (const FileFormat& format : formats) {
    for (const ExportDialogEntry& use : format.uses) destinations.insert(use.destination);
    if (!format.preview) continue;
    ExportRequest what{.map = map,
                       .options = {format.writeOptions, OptionAvailability::kInWindow},
                       .camera = framed({}, map, {400, 300}),
                       .viewport = {400, 300}};
    const RgbaImage preview = format.preview(what, {200, 200}, {});
    EXPECT_EQ(std::max(preview.size.x, preview.size.y), 200) << format.id;
    EXPECT_TRUE(std::ranges::any_of(preview.pixels, [&](OverlayColour pixel) {
      return difference(pixel.colour, preview.pixels[0].colour) > 60;
    })) << format.id;
    if (!format.followsCamera) continue;
    setById(what.options, "width", 200);
    format.write(what, folder / "a.png", {}).value();
    EXPECT_TRUE(std::ranges::equal(decodeImage(textOf(folder / "a.png")).pixels, preview.pixels, {}, {},
                                   &OverlayColour::colour));
  }
  EXPECT_EQ(destinations.size(), destinationOption().alternatives.size());
}

}  // namespace
}  // namespace hexmap::test
