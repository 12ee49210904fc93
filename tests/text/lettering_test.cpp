#include <set>

#include <gmock/gmock.h>

#include "edit/field_edit.h"
#include "map/builtin.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"
#include "map/reframe.h"
#include "scene/camera.h"
#include "support/maps.h"
#include "text/caption.h"
#include "text/label_layout.h"
#include "text/map_icons.h"

namespace hexmap::test {
namespace {

View viewDownOn(const Map& map, glm::ivec2 pixels) { return viewOf(framed({.top = true}, map, pixels), map, pixels); }

std::vector<PlacedCaption> namesIn(const MapLabels& labels) {
  std::vector<PlacedCaption> names = labels.captions;
  std::erase_if(names, [](const PlacedCaption& placed) { return placed.caption.style == CaptionStyle::kBadge; });
  return names;
}

int inkIn(const RgbaImage& sprite, int left, int right) {
  int ink = 0;
  forEachIn(CellRect{{left, 0}, {right, sprite.size.y}},
            [&](Offset pixel) { ink += sprite.pixels[(pixel.row * sprite.size.x) + pixel.col].opacity; });
  return ink;
}

TEST(Typesetter, EveryScriptHasItsOwnGlyphs) {
  Typesetter typesetter;
  const auto pixelsOf = [&](const std::string& text) {
    std::vector<int> opacities;
    for (const OverlayColour pixel : typesetter.draw({.text = text, .pixels = 24}).pixels)
      opacities.push_back(pixel.opacity);
    return opacities;
  };
  // No font has this, so it is drawn as the box that any missing character would be.
  const std::vector<int> missing = pixelsOf("\U0010ff00");
  const Map map = dataMap("cases/other-scripts/scripts");
  for (const Marker& marker : *map.markers) {
    EXPECT_NE(pixelsOf(std::string(firstCharacter(marker.name))), missing) << marker.name;
  }
  const RgbaImage volcano = typesetter.draw({.text = "🌋", .pixels = 24});
  EXPECT_TRUE(
      std::ranges::any_of(volcano.pixels, [](OverlayColour pixel) { return pixel.colour.r > pixel.colour.b + 100; }));
}

TEST(Typesetter, ArabicJoinsAndHebrewRunsFromTheRight) {
  Typesetter typesetter;
  const auto widthOf = [&](const char* text) { return typesetter.sizeOf({.text = text, .pixels = 40}).x; };
  EXPECT_LT(widthOf("ببب"), 0.75 * widthOf("ب\u200cب\u200cب"));
  EXPECT_LT(widthOf("क्ष"), widthOf("क्\u200cष"));
  // A heavy letter first, and then light ones.
  const RgbaImage word = typesetter.draw({.text = "שייי", .pixels = 40, .halo = {}});
  EXPECT_GT(inkIn(word, word.size.x / 2, word.size.x), 1.2 * inkIn(word, 0, word.size.x / 2));
}

TEST(MapIcons, EachIsDrawnDifferentlyAndEveryKindOfPlaceCanBeFound) {
  Typesetter typesetter;
  // On a black badge, an icon is white and 48 pixels across.
  const auto whiteIn = [&](std::string_view id) {
    constexpr OverlayColour kBlack{{}, 255};
    const RgbaImage badge = typesetter.draw(
        {.text = std::string(id), .style = CaptionStyle::kBadge, .pixels = 72, .ink = kBlack, .halo = kBlack});
    int white = 0;
    for (const OverlayColour pixel : badge.pixels) white += pixel.colour.g * pixel.opacity / 255;
    return white;
  };
  std::set<int> inks;
  for (const MapIcon& icon : mapIcons()) inks.insert(whiteIn(icon.id) - whiteIn(""));
  EXPECT_EQ(inks.size(), mapIcons().size());
  EXPECT_GT(*inks.begin(), 48 * 48 * 255 / 10);
  for (const char* kind : {"Towns", "ruins", "caves", "lairs", "mines", "starts", "resources"})
    EXPECT_FALSE(searchIcons(kind).empty()) << kind;
}

TEST(LabelLayout, EachPlaceOfOneHexHasItsOwnPinAndName) {
  Typesetter typesetter;
  Map map = blankMap({7, 7});
  map.markers = Markers{{{3, 3}, "Inn", {}, {.icon = "inn"}},
                        {{3, 3}, "Cave", {}, {.icon = "cave"}},
                        {{3, 3}, "Ruin", {}, {.icon = "ruins"}}};
  const MapLabels labels = LabelLayout().place(map, viewDownOn(map, {700, 700}), {.textPixels = 16}, typesetter);
  std::multiset<std::string> texts;
  for (const PlacedCaption& placed : labels.captions) texts.insert(placed.caption.text);
  EXPECT_THAT(texts, testing::UnorderedElementsAre("inn", "cave", "ruins", "Inn", "Cave", "Ruin"));
}

TEST(LabelLayout, NamesAreWholeAndApartAndInAPictureAllAreThere) {
  Typesetter typesetter;
  for (const char* name : {"labels", "too-wide"}) {
    const Map map = dataMap(fmt::format("cases/labels-overlap/{}", name));
    const glm::ivec2 pixels(100 * map.grid.shape().width, 100 * map.grid.shape().height);
    const std::vector<PlacedCaption> names =
        namesIn(LabelLayout().place(map, viewDownOn(map, pixels), {.textPixels = 26, .still = true}, typesetter));
    EXPECT_EQ(names.size(), map.markers->size()) << name;
    for (const PlacedCaption& placed : names) {
      EXPECT_EQ(overlap(placed.box, {{}, {pixels.x, pixels.y}}), placed.box);
      EXPECT_EQ(std::ranges::count_if(
                    names, [&](const PlacedCaption& other) { return !overlap(placed.box, other.box).empty(); }),
                1);
    }
  }
}

TEST(LabelLayout, TheMoreImportantWinAndTheRestAppearOnZoomingIn) {
  Map map = blankMap({40, 30});
  Markers markers;
  forEachIn(map.grid.bounds(),
            [&](Offset cell) { markers.push_back({cell, "Hamlet", {}, {}, Uid{std::to_string(markers.size() + 1)}}); });
  markers[620].name = "Capital";
  markers[620].details.icon = "capital";
  map.markers = markers;
  Typesetter typesetter;
  LabelLayout layout;

  const MapLabels whole = layout.place(map, viewDownOn(map, {1280, 720}), {}, typesetter);
  EXPECT_EQ(whole.captions.size() - namesIn(whole).size(), markers.size()) << "each has at least its dot";
  EXPECT_EQ(namesIn(whole).at(0).caption.text, "Capital");
  EXPECT_LT(namesIn(whole).size(), markers.size() / 4);

  const std::vector<PlacedCaption> close = namesIn(layout.place(
      map, viewOf({.target = topOf(map, markers[621].cell), .distance = 10, .top = true}, map, {1280, 720}), {},
      typesetter));
  EXPECT_THAT(close, testing::Contains(testing::Field(&PlacedCaption::marker, Uid{"622"})));
}

TEST(RegionAnchorCache, LieInsideTheirRegionAlsoInARingOrAcrossTheSeamAndFollowEdits) {
  Map map = addField(withWrap(blankMap({60, 40}), true).value(), {.regions = Regions(2)}).value();
  map = paintField(map, 0, cellsOnMap(map.grid.shape(), CellRect{{-5, 0}, {6, 5}}), 1);
  map = paintField(map, 0, CellSet({{20, 10}, {41, 31}}) - CellSet({{25, 15}, {36, 26}}), 2);
  RegionAnchorCache middles;
  const auto cellOf = [&](int number) {
    return std::ranges::find(middles.of(map.grid, map.fields->at(0)), number, &RegionLabelAnchor::number)->cell;
  };
  EXPECT_EQ(cellOf(1), (Offset{0, 2}));
  EXPECT_EQ(map.fields->at(0).at(cellOf(2)), 2);
  map = paintField(map, 0, CellSet({{25, 15}, {36, 26}}), 2);
  EXPECT_EQ(cellOf(2), (Offset{30, 20}));
}

TEST(RegionAnchorCache, GoWithTheCellsOfTheirRegionAndComeBackWithThem) {
  Map map = addField(blankMap({8, 8}), {.regions = Regions(1)}).value();
  map = paintField(map, 0, CellSet(rectOf({3, 3})), 1);
  RegionAnchorCache middles;
  EXPECT_EQ(middles.of(map.grid, map.fields->at(0)).size(), 1);
  EXPECT_TRUE(middles.of(withCell(map, {3, 3}, {.absent = 1}).grid, map.fields->at(0)).empty());
  EXPECT_EQ(middles.of(map.grid, map.fields->at(0)).size(), 1);
}

}  // namespace
}  // namespace hexmap::test
