#include <gmock/gmock.h>

#include "chart/decorations.h"
#include "chart/land/symbols.h"
#include "chart/legend.h"
#include "chart/paper.h"
#include "chart/picture_formats.h"
#include "chart/picture_kind.h"
#include "chart/svg.h"
#include "edit/field_edit.h"
#include "map/builtin.h"
#include "map/players/players.h"
#include "support/maps.h"
#include "support/options_by_id.h"

namespace hexmap::test {
namespace {

std::vector<std::string> namesInLegend(const Map& map, CellRect region) {
  std::vector<std::string> names;
  for (const LegendEntry& entry : legendOf({.map = map, .region = region, .options = chartKind().options}))
    names.push_back(entry.name);
  return names;
}

TEST(ChartWords, TheLegendHasTheStepsThatRiseFromTheRegionAlsoIntoAnotherChunk) {
  const Map map = withCell(withCell(blankMap({80, 4}), {16, 1}, {.elevation = 1}), {70, 1}, {.elevation = 3});
  EXPECT_THAT(namesInLegend(map, {{}, {8, 4}}), testing::ElementsAre("grass"));
  EXPECT_THAT(namesInLegend(map, {{}, {16, 4}}), testing::ElementsAre("grass", testing::StartsWith("slope")));
  EXPECT_THAT(namesInLegend(map, map.grid.bounds()),
              testing::ElementsAre("grass", testing::StartsWith("slope"), testing::StartsWith("cliff")));
}

TEST(ChartWords, TheLegendHasOnlyTheRegionsThatAreInThePicture) {
  Map map = addField(blankMap({8, 1}), {.regions = Regions{{"west"}, {"east"}}}).value();
  map = paintField(paintField(map, 0, CellSet(rectOf({0, 0})), 1), 0, CellSet(rectOf({7, 0})), 2);
  EXPECT_THAT(namesInLegend(map, {{4, 0}, {8, 1}}), testing::ElementsAre("grass", "east"));
}

TEST(ChartWords, ATerrainNamedFogIsNotUnexplored) {
  Map map = withHidden(blankMap({3, 1}), CellSet(rectOf({2, 0})));
  map.palette = Palette{PaletteEntry{"fog", kFogColour}};
  EXPECT_THAT(namesInLegend(forPlayers(map), map.grid.bounds()), testing::ElementsAre("fog", "unexplored"));
}

TEST(ChartWords, ATerrainsSymbolsGoByItsMaterialAndNotByItsName) {
  const auto symbolsOf = [](const PaletteEntry& terrain) {
    Map map = withCell(withCell(blankMap({4, 4}), {1, 1}, {.water = 1}), {2, 2}, {.plants = 3});
    map.palette = Palette{terrain};
    Drawing drawing;
    addSymbols(drawing, {map, map.grid.bounds(), {.hexPixels = 50}}, inksOf(ChartStyle::kLowInk));
    std::string svg;
    writeSvgElements(drawing, [&](std::string_view text) { svg += text; });
    return svg;
  };
  for (const char* material : {"marsh", "ice", "jungle"}) {
    EXPECT_EQ(symbolsOf({.name = "Sumpf", .material = material}), symbolsOf({material}));
    EXPECT_EQ(symbolsOf({.name = "snow", .material = material}), symbolsOf({material}));
    EXPECT_NE(symbolsOf({"snow"}), symbolsOf({material}));
  }
}

TEST(ChartWords, TheScaleBarWritesLargeDistancesInFull) {
  ExportRequest what{.map = blankMap({10, 10}), .options = chartKind().options};
  what.map.scale = {1'500'000, "km"};
  setById(what.options, "scale-bar", 1);
  const ChartDecorations decorations = decorationsFor(what, frameAt(what.map.grid.layout(), what.region, 100));
  std::vector<std::string> texts;
  for (const auto& each : decorations.drawing) {
    if (const PlacedText* words = std::get_if<PlacedText>(&each)) texts.push_back(words->caption.text);
  }
  EXPECT_THAT(texts, testing::Contains("3000000"));
  EXPECT_THAT(texts, testing::Contains("km, at 1500000 to a hex"));
}

TEST(ChartWords, OnePageOfManyNumbersReportsItsProgress) {
  const ExportRequest what{.map = blankMap({50, 50}), .options = pdfFormat(chartKind(), "pdf").writeOptions};
  std::vector<double> shares;
  writePaper(chartKind(), what, [](std::string_view) {}, [&](double share) { shares.push_back(share); });
  EXPECT_THAT(shares, testing::Contains(testing::AllOf(testing::Gt(0.1), testing::Lt(0.9))));
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.back(), 1);
}

TEST(ChartWords, APdfCanBeCancelledAtAnyReportAlsoFromWithinCairo) {
  const ExportRequest what{.map = blankMap({8, 8}), .options = pdfFormat(chartKind(), "pdf").writeOptions};
  const auto write = [&](const Progress& progress) {
    writePaper(chartKind(), what, [](std::string_view) {}, progress);
  };
  int reports = 0;
  write([&](double) { ++reports; });
  for (int stop = 0; stop < reports; stop += 1 + (reports / 20)) {
    const auto cancel = [left = stop](double) mutable {
      if (left-- == 0) throw std::logic_error("cancelled");
    };
    EXPECT_THROW(write(cancel), std::logic_error) << stop;
  }
}

}  // namespace
}  // namespace hexmap::test
