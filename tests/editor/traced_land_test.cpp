#include <gmock/gmock.h>

#include "art/photo.h"
#include "edit/apply_theme.h"
#include "edit/tracing.h"
#include "editor/commands/drop_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/import_heightmap.h"
#include "editor/dialogs/map_templates.h"
#include "hex/plane.h"
#include "map/builtin.h"
#include "map/landscape.h"
#include "support/driver.h"
#include "support/images.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

/// The sketches have 800 x 600 pixels, and cover a map of this shape.
constexpr GridShape kSketchedShape{48, 42};

Map filledFromSketch(const Map& map, const std::string& name) {
  const RgbaImage picture = loadPhoto(dataPath("cases/sketches/" + name)).value();
  TracedPicture underlay = fittedUnderlay(map.grid.shape(), name, picture.size);
  underlay.width *= 1.02;
  return fillFromPicture(withUnderlay(map, underlay), picture, CellSet(map.grid.bounds()));
}

HexCell cellUnderSketch(const Map& map, glm::dvec2 pixel) {
  const TracedPicture& underlay = *map.aids->underlay;
  return map.grid.at(
      cellAt(map.grid.layout(), underlay.centre + ((pixel - glm::dvec2(400, 300)) * underlay.width / 800.0)));
}

/// What a player would call the cell under a pixel of the sketch. The sea's surface is at level 0.
std::string landUnderSketch(const Map& map, glm::dvec2 pixel) {
  const HexCell cell = cellUnderSketch(map, pixel);
  if (cell.water > 0) return surfaceLevel(cell) == 0 ? "sea" : "sea at another level";
  if (cell.plants > 0) return "forest";
  if (cell.level() >= 3) return "mountain";
  return cell.level() == 0 ? map.palette->at(cell.terrain).name : "uneven";
}

TEST(TracedLand, ASketchBecomesLandSeaForestAndMountainsOverAPlainAndOverOcean) {
  using Sights = std::vector<std::pair<glm::dvec2, std::string>>;
  const std::map<std::string, Sights> sketches{
      // A coast with a gap in it, a lake, round trees, single peaks and lettering.
      {"island.png",
       {{{60, 540}, "sea"},
        {{120, 42}, "sea"},
        {{350, 420}, "grass"},
        {{300, 192}, "grass"},
        {{320, 194}, "grass"},
        {{335, 194}, "grass"},
        {{480, 410}, "sea"},
        {{270, 310}, "forest"},
        {{495, 245}, "mountain"}}},
      // A frame, an open coast with the sea on the smaller side, firs and a range, on parchment.
      {"coast.jpg",
       {{{120, 300}, "sea"},
        {{12, 300}, "sea"},
        {{400, 300}, "grass"},
        {{560, 415}, "forest"},
        {{545, 190}, "mountain"}}},
      {"crayon.png", {{{120, 300}, "sea"}, {{400, 300}, "grass"}, {{540, 420}, "forest"}, {{540, 190}, "mountain"}}},
      {"line.png", {{{60, 540}, "sea"}, {{400, 300}, "grass"}}},
      {"silhouette.png", {{{60, 540}, "sea"}, {{400, 300}, "grass"}}}};
  for (const MapTemplate start : {MapTemplate::kPlain, MapTemplate::kOcean}) {
    for (const auto& [name, sights] : sketches) {
      const Map map = filledFromSketch(withTemplateApplied(blankMap(kSketchedShape), start), name);
      for (const auto& [pixel, land] : sights)
        EXPECT_EQ(landUnderSketch(map, pixel), land) << name << " at " << pixel.x << ',' << pixel.y;
      EXPECT_EQ(*map.palette, *blankMap(kSketchedShape).palette) << name;
      if (start == MapTemplate::kPlain) {
        EXPECT_EQ(filledFromSketch(map, name), map) << name;
      }
    }
  }
}

TEST(TracedLand, AThemeWithItsOwnTerrainsUsesThem) {
  const Map desert = withTerrainsOfTheme(withTheme(blankMap(kSketchedShape), "desert"));
  const Map map = filledFromSketch(desert, "crayon.png");
  EXPECT_EQ(*map.palette, *desert.palette);
  EXPECT_EQ(landUnderSketch(map, {120, 300}), "sea");
  EXPECT_EQ(landUnderSketch(map, {540, 420}), "forest");
  EXPECT_EQ(landUnderSketch(map, {540, 190}), "mountain");
}

TEST(TracedLand, ADroppedGreyPictureCanFillTheHexes) {
  Driver d(blankMap(kSketchedShape));
  dropPath(d.tab(), dataPath("cases/sketches/island.png"));
  finishJob(d.tab());
  d.answer("Fill the hexes");
  EXPECT_EQ(landUnderSketch(d.map(), {60, 540}), "sea");
  EXPECT_EQ(landUnderSketch(d.map(), {350, 420}), "grass");
}

HeightmapForm& openedHeightmapForm(Driver& d) {
  openPath(d.tab(), writeText(d.folder / "a.png", greyPng({200, 100}, [](int x, int) { return x * 300; })));
  finishJob(d.tab());
  return topDialog<HeightmapForm>(d.tab());
}

TEST(HeightmapDialog, TheLevelsFollowTheSizeUntilTheUserChoosesThem) {
  Driver d(blankMap({5, 5}));
  HeightmapForm& form = openedHeightmapForm(d);
  EXPECT_EQ(form.plan.levels, (ElevationRange{0, 33}));
  form.plan.shape.width = 60;
  form.preview(d.tab());
  EXPECT_EQ(form.plan.levels, (ElevationRange{0, 10}));
  form.plan.levels.high = 20;
  form.plan.shape.width = 90;
  form.preview(d.tab());
  EXPECT_EQ(form.plan.levels, (ElevationRange{0, 20}));
}

TEST(HeightmapDialog, TheLandHasTheTerrainsOfTheOpenMapsTheme) {
  Driver d(withTheme(blankMap({5, 5}), "desert"));
  openedHeightmapForm(d);
  applyForm(d.tab());
  finishJob(d.tab());
  EXPECT_EQ(d.map().look.theme, "desert");
  EXPECT_EQ(withoutUids(*d.map().palette), themeOf(d.map()).palette);
  EXPECT_EQ(d.map().palette->at(d.map().grid.at({0, 0}).terrain).name, "ochre");
  EXPECT_EQ(d.map().palette->at(d.map().grid.at({160, 0}).terrain).name, "red rock");
}

}  // namespace
}  // namespace hexmap::test
