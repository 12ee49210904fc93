#include <cmath>
#include <ranges>

#include <gmock/gmock.h>

#include "art/load_theme.h"
#include "edit/apply_theme.h"
#include "edit/field_edit.h"
#include "edit/tracing.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/players/players.h"
#include "offscreen/large_picture.h"
#include "render/gl_context.h"
#include "scene/camera.h"
#include "scene/picking.h"
#include "scene/screen.h"
#include "scene/tile_selection.h"
#include "support/art.h"
#include "support/images.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

constexpr Colour kMagenta = rgb(0xff00ff);

class Rendering : public testing::Test {
 protected:
  Image draw(const Map& map, const View& view, const GroundOverlays& overlays = {}) {
    renderer.draw({map, view, kFastQuality, buildTiles(map, selectTiles(map, view, kFastQuality)), overlays, kMagenta});
    const std::vector<std::uint8_t> bytes = renderer.target().readPixels();
    Image image{view.pixels.x, view.pixels.y};
    for (int y = image.height - 1; y >= 0; --y) {
      for (std::size_t i = 3 * y * image.width; i < 3 * (y + 1) * image.width; i += 3)
        image.pixels.push_back({bytes[i], bytes[i + 1], bytes[i + 2]});
    }
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    return image;
  }

  Colour colourAt(const Map& map, const View& view, glm::dvec3 point, const GroundOverlays& overlays = {}) {
    const glm::ivec2 pixel(pixelOf(view, point).value());
    return draw(map, view, overlays).at(pixel.x, pixel.y);
  }

  GlContext context;
  Renderer renderer;
};

int brightnessOf(Colour colour) { return colour.r + colour.g + colour.b; }

TEST_F(Rendering, TheSelectionStandsOutOnEveryColour) {
  for (const std::uint32_t ground : {0x000000, 0xffffff, 0x808080, 0xe9c47c, 0xffb826, 0x3a86b4}) {
    Map map = blankMap({5, 5});
    map.palette = Palette{{"", rgb(ground)}};
    const View view = viewOf(framed({.top = true}, map, {300, 300}), map, {300, 300});
    const Image plain = draw(map, view);
    const Image marked = draw(map, view, {.selection = CellSet(rectOf({2, 2}))});
    int striking = 0;
    for (std::size_t i = 0; i < plain.pixels.size(); ++i)
      striking += difference(plain.pixels[i], marked.pixels[i]) > 100 ? 1 : 0;
    EXPECT_GT(striking, 200) << ground;
  }
}

TEST_F(Rendering, ARegionHasNoBorderAlongTheFog) {
  Map map = addField(blankMap({9, 5}), {.name = "realm", .regions = Regions{{"Mercia", rgb(0xff0000)}}}).value();
  map = forPlayers(withHidden(paintField(map, 0, CellSet(map.grid.bounds()), 1), CellSet({{5, 0}, {9, 5}})));
  const View view = viewOf(framed({.top = true}, map, {900, 500}), map, {900, 500});
  const auto nearEastEdgeOf = [&](Offset cell) {
    return colourAt(map, view, topOf(map, cell) + glm::dvec3(0.77, 0, 0));
  };
  EXPECT_LT(difference(nearEastEdgeOf({4, 2}), nearEastEdgeOf({2, 2})), 25);
}

TEST_F(Rendering, TheUnderlayIsDrawnWhereTheFillReadsIt) {
  RgbaImage picture({2, 1});
  picture.pixels = {{rgb(0xa17c56), 255}, {rgb(0x3a86b4), 255}};
  const Map map = withUnderlay(blankMap({40, 40}), TracedPicture{"", {50, 40}, 20, 90, 1});
  const Map filled = fillFromPicture(map, picture, CellSet(map.grid.bounds()));
  const View view = viewOf({.target = {50, 0, 40}, .distance = 50, .top = true}, map, {200, 200});
  for (const auto& [place, name] : {std::pair{glm::dvec2(50, 32), "earth"}, {{50, 48}, "sea"}, {{58, 40}, "grass"}}) {
    const Offset cell = cellAt({}, place);
    const PaletteEntry& entry = filled.palette->at(filled.grid.at(cell).terrain);
    EXPECT_EQ(entry.name, name);
    EXPECT_LE(
        difference(colourAt(map, view, topOf(map, cell), {.underlay = std::make_shared<const RgbaImage>(picture)}),
                   entry.colour),
        8)
        << name;
  }
}

TEST_F(Rendering, AClickHitsTheCellDrawnUnderItAtAnyPixelRatio) {
  for (const Layout layout : kLayouts) {
    // Level ground without grain shows its own colour, and every cell has another.
    Map map = blankMap({3, 3, layout});
    map.look.plain = true;
    map.style.solidFactor = 0.9;
    map.grid =
        makeGrid(map.grid.shape(), [](Offset at) { return HexCell{static_cast<std::uint8_t>((at.row * 3) + at.col)}; });
    for (const double ratio : {1.0, 1.5, 2.0}) {
      const ViewportPlacement screen{{101, 23}, {200, 150}, ratio};
      const View view = viewOf(framed({.yaw = 20}, map, screen.pixels()), map, screen.pixels());
      const Image image = draw(map, view);
      int onTops = 0;
      forEachIn(CellRect{{101, 23}, {301, 173}}, [&](Offset mouse) {
        const glm::ivec2 drawn = glm::ivec2((glm::dvec2(mouse.col, mouse.row) + 0.5) * ratio) - screen.cornerPixel();
        const std::optional<MapRayHit> hit = pick(map, rayThrough(view, screen.toViewport({mouse.col, mouse.row})));
        if (!hit || glm::distance(hit->point, topOf(map, hit->cell)) > 0.7) return;
        ++onTops;
        ASSERT_LE(difference(image.at(drawn.x, drawn.y), (*map.palette)[map.grid.at(hit->cell).terrain].colour), 5);
      });
      EXPECT_GT(onTops, 2000);
    }
  }
}

TEST_F(Rendering, NoBackgroundShowsThroughAtChunkOrDetailBorders) {
  Map map = blankMap({kMaxMapSide, kMaxMapSide});
  const HexGrid hills = rollingMap(512, 512).grid;
  map.grid = makeGrid(map.grid.shape(), [&](Offset at) { return hills.at({at.col % 512, at.row % 512}); });
  Random random(4);
  for (int i = 0; i < 24; ++i) {
    const Offset focus = i % 2 == 0 ? Offset{4080, 4080} : cellIn(random, map.grid.bounds());
    const Camera camera{topOf(map, focus), 6 * std::pow(1.36, i), within(random, 0, 360),
                        std::array{4.0, 20.0, 50.0, 89.0}[(i / 2) % 4], i % 5 == 4};
    const View view = viewOf(camera, map, {1280, 720});
    const Image image = draw(map, view);
    EXPECT_LE(renderer.counts().triangles, 600'000);
    EXPECT_LE(renderer.counts().calls, 600);
    // A ray that goes under the lowest ground while it is still well over the map must have met the ground.
    const double lowest = map.grid.levels().low * map.style.levelHeight();
    int holes = 0;
    for (int p = 0; p < 1280 * 720; ++p) {
      if (image.pixels[p] != kMagenta) continue;
      const int row = p / 1280;
      const std::optional<glm::dvec3> under = meetPlane(rayThrough(view, {(p % 1280) + 0.5, row + 0.5}), lowest);
      if (under && grown(map.grid.bounds(), -2).contains(cellAt({}, planOf(*under)))) ++holes;
    }
    EXPECT_EQ(holes, 0) << "view " << i;
  }
}

TEST_F(Rendering, ATowerCastsAShadowAsSoonAsItIsBuilt) {
  const Map flat = blankMap({20, 20});
  const Map tower = withCell(flat, {10, 10}, {.elevation = 12});
  const View view = viewOf(framed({.top = true}, tower, {400, 400}), tower, {400, 400});
  const glm::dvec3 shadow = topOf(flat, {10, 10}) - (daylightOf(flat).sun * glm::dvec3(5, 0, 5));
  const int sunlit = brightnessOf(colourAt(flat, view, shadow));
  EXPECT_LT(brightnessOf(colourAt(tower, view, shadow)), sunlit * 0.8);
}

TEST_F(Rendering, RisersStandOutFromTreadsFromEverySide) {
  for (const Layout layout : {kLayouts[0], kLayouts[2]}) {
    const Map map = withCell(blankMap({5, 5, layout}), {2, 2}, {.elevation = 1});
    for (int direction = 0; direction < kDirections; ++direction) {
      const glm::dvec3 top = topOf(map, {2, 2});
      const glm::dvec3 foot = topOf(map, neighbour(layout, {2, 2}, direction));
      const View view = viewOf({top, 4, (60.0 * direction) + (layout.pointy() ? 210 : 180)}, map, {400, 400});
      const auto onSlope = [&](double across, double up) {
        const glm::dvec3 point = glm::mix(foot, top, 0.375 + (0.25 * across));
        return brightnessOf(colourAt(map, view, {point.x, up * top.y, point.z}));
      };
      EXPECT_LT(onSlope(0.5, 0.5), onSlope(0.7, 2.0 / 3) * 0.9) << direction;
    }
  }
}

TEST_F(Rendering, TheCursorAndTheSelectionMarkTheirCellsAlone) {
  for (const Layout layout : kLayouts) {
    const Map map = blankMap({kMaxMapSide, kMaxMapSide, layout});
    const CellRect area{{4077, 4078}, {4083, 4083}};
    const View view = viewOf({.target = topOf(map, area.middle()), .distance = 18, .top = true}, map, {300, 300});
    const Image plain = draw(map, view);
    const Image marked =
        draw(map, view, {true, CellSet(rectOf({4079, 4080})), CellSet(rectOf({4080, 4079})), rgb(0xff0000)});
    forEachIn(area, [&](Offset cell) {
      const glm::ivec2 pixel(pixelOf(view, topOf(map, cell)).value());
      EXPECT_EQ(marked.at(pixel.x, pixel.y) != plain.at(pixel.x, pixel.y),
                (cell == Offset{4079, 4080} || cell == Offset{4080, 4079}));
    });
    const glm::dvec3 edge = (topOf(map, {4082, 4082}) + topOf(map, {4081, 4082})) / 2.0;
    EXPECT_LT(brightnessOf(colourAt(map, view, edge, {.grid = true})), brightnessOf(colourAt(map, view, edge)));
  }
}

TEST_F(Rendering, APosterOfSeveralPiecesPutsEverythingInItsPlace) {
  const Map map = withCell(blankMap({90, 3}), {88, 1}, {6});
  const glm::ivec2 pixels(4800, 300);
  const View view = viewOf(framed({}, map, pixels), map, pixels);
  LargePictureRenderer poster({.map = map, .view = view, .background = kMagenta});
  const glm::ivec2 pixel(pixelOf(view, topOf(map, {88, 1})).value());
  ASSERT_GT(pixel.x, 4096);
  for (int y = 0; y < pixel.y; ++y) poster.row(y);
  const std::span<const std::uint8_t> found = poster.row(pixel.y).subspan(3 * pixel.x, 3);
  EXPECT_LE(difference({found[0], found[1], found[2]}, (*map.palette)[6].colour), 5);
}

TEST_F(Rendering, AWaterfallIsAsSmoothFarFromTheOriginAsNearIt) {
  const auto roughnessAt = [&](int col) {
    const Map map =
        withCell(withCell(blankMap({kMaxMapSide, 5}), {col, 2}, {.elevation = 4, .river = 3}), {col, 3}, {.river = 3});
    const glm::dvec3 fall = (topOf(map, {col, 2}) + topOf(map, {col, 3})) / 2.0;
    const Image image = draw(map, viewOf({fall, 4, -30, 15}, map, {600, 600}));
    int roughness = 0;
    forEachIn(CellRect{{285, 250}, {315, 350}}, [&](Offset pixel) {
      roughness += difference(image.at(pixel.col, pixel.row), image.at(pixel.col, pixel.row + 1));
    });
    return roughness;
  };
  EXPECT_LT(roughnessAt(4000), 2 * roughnessAt(2));
}

TEST_F(Rendering, MultisamplingInventsNoColours) {
  Map map = blankMap({60, 60});
  map.style.solidFactor = 0.9;
  map.palette = Palette{{"dark", rgb(0x404040)}, {"light", rgb(0x909090)}};
  map.grid = makeGrid(map.grid.shape(), [](Offset at) { return HexCell{static_cast<std::uint8_t>(at.col % 2)}; });
  const View view = viewOf({.target = topOf(map, {30, 30}), .distance = 60, .top = true}, map, {200, 200});
  renderer.draw({map, view, kBestQuality, buildTiles(map, selectTiles(map, view, kBestQuality)), {}, kMagenta});
  const auto [darkest, lightest] = std::ranges::minmax(renderer.target().readPixels());
  EXPECT_NEAR(darkest, 0x40, 5);
  EXPECT_NEAR(lightest, 0x90, 5);
}

TEST_F(Rendering, NothingOfAnEarlierFrameStaysBesideThePicture) {
  const Map map = blankMap({3, 3});
  draw(map, viewOf({}, map, {8, 8}));
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(1, 0, 1, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  renderer.target().copyToWindow({4, 4});
  std::array<std::uint8_t, 4> corner{255};
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, corner.data());
  EXPECT_LT(corner[0], 100);
}

int changedPixels(const Image& a, const Image& b, int by = 6) {
  int count = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) count += difference(a.pixels[i], b.pixels[i]) > by ? 1 : 0;
  return count;
}

TEST_F(Rendering, AMaterialAddsGrainAroundThePalettesColourAndThePlainStyleNone) {
  for (const std::string material : {"grass", "sand", "rock", "snow", "marsh", "paving", "ice", "lava"}) {
    Map map = blankMap({9, 9});
    map.palette = Palette{{"", rgb(0x907868), {}, material}};
    const View view = viewOf({.target = topOf(map, {4, 4}), .distance = 5.55, .top = true}, map, {256, 256});
    const Image grained = draw(map, view);
    glm::dvec3 sum(0);
    for (const Colour pixel : grained.pixels) sum += glm::dvec3(pixel.r, pixel.g, pixel.b) / (256.0 * 256);
    EXPECT_LT(glm::distance(sum, glm::dvec3(0x90, 0x78, 0x68)), 4) << material;
    map.look.plain = true;
    const Image plain = draw(map, view);
    EXPECT_GT(changedPixels(grained, plain, 3), 5000) << material;
    EXPECT_THAT(plain.pixels, testing::Each(rgb(0x907868))) << material;
  }
}

TEST_F(Rendering, TheSunAndTheHourAreTheMaps) {
  Map map = withCell(blankMap({20, 20}), {10, 10}, {.elevation = 12});
  const View view = viewOf(framed({.top = true}, map, {400, 400}), map, {400, 400});
  const auto light = [&](double east) {
    return brightnessOf(colourAt(map, view, (topOf(map, {10, 10}) * glm::dvec3(1, 0, 1)) + glm::dvec3(east, 0, 0)));
  };
  map.look.sun = 90;
  EXPECT_LT(light(-5), 0.8 * light(5));
  map.look.sun = 270;
  const int day = light(-5);
  EXPECT_LT(light(5), 0.8 * day);
  map.look.hour = 1;
  EXPECT_LT(light(-5), 0.6 * day);
}

TEST_F(Rendering, RiversShowArrowsOnlyWhenAsked) {
  const Map map = withCell(withCell(blankMap({5, 3}), {1, 1}, {.river = 2}), {2, 1}, {.river = 2});
  const View view = viewOf(framed({.top = true}, map, {400, 200}), map, {400, 200});
  EXPECT_GT(changedPixels(draw(map, view), draw(map, view, {.arrows = true}), 40), 100);
}

TEST_F(Rendering, APlacedModelShowsWithItsCutOutsAndFollowsItsMarker) {
  const Scratch folder;
  writeSquare(folder.path(), "m.gltf",
              {.materials = R"([{"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])"});
  Map map = blankMap({5, 5});
  map.palette = Palette{{"", rgb(0xc00000)}};
  const std::string theme =
      writeText(folder / "a.hextheme", themeText(R"(, "models": {"m": {"file": "m.gltf", "origin": "file"}})"));
  map = withTheme(map, theme, loadTheme(theme));
  const glm::dvec3 foot = topOf(map, {2, 2});
  const View view = viewOf({.target = foot, .distance = 8, .pitch = 50}, map, {400, 400});
  const auto isGreen = [&](double east) { return colourAt(map, view, foot + glm::dvec3(east, 1, 0)).g > 100; };
  EXPECT_FALSE(isGreen(0.5));
  map.markers = Markers{{{2, 2}, "", {}, {.model = "m", .scale = 2}}};
  EXPECT_TRUE(isGreen(0.5));
  EXPECT_FALSE(isGreen(1.5));
}

TEST_F(Rendering, TheTiltedLensLeavesTheMiddleSharpAndNoSeamBetweenPieces) {
  Map map = blankMap({12, 400});
  map.style.solidFactor = 0.9;
  map.palette = Palette{{"dark", rgb(0x202020)}, {"light", rgb(0xe0e0e0)}};
  map.grid = makeGrid(map.grid.shape(), [](Offset at) { return HexCell{static_cast<std::uint8_t>(at.row % 2)}; });
  const glm::ivec2 pixels(64, 2400);
  const auto picture = [&] {
    return LargePictureRenderer(
               {.map = map,
                .view = viewOf({.target = topOf(map, {6, 200}), .distance = 450, .pitch = 70}, map, pixels),
                .background = kMagenta})
        .whole();
  };
  const RgbaImage sharp = picture();
  map.look.blur = 1;
  const RgbaImage blurred = picture();
  const auto stepBelow = [&](const RgbaImage& sprite, int row) {
    int most = 0;
    for (int x = 0; x < pixels.x; ++x)
      most = std::max(most, difference(sprite.pixels[(row * pixels.x) + x].colour,
                                       sprite.pixels[((row + 1) * pixels.x) + x].colour));
    return most;
  };
  const auto middle = std::ptrdiff_t{1300} * pixels.x;
  EXPECT_TRUE(std::equal(sharp.pixels.begin() + middle, sharp.pixels.begin() + middle + pixels.x,
                         blurred.pixels.begin() + middle));
  const auto rows = std::views::iota(2000, 2399);
  const auto largest = [&](const RgbaImage& sprite) {
    return std::ranges::max(rows | std::views::transform([&](int row) { return stepBelow(sprite, row); }));
  };
  EXPECT_LT(3 * largest(blurred), largest(sharp));
}

TEST(Horizon, MovesInSmallStepsAndKeepsThePropsOfTilesThatTurnCoarseUntilItHasPassed) {
  const Map map = blankMap({32, 32});
  Scene scene;
  advance(scene, buildTiles(map, std::array{LodTile{}}), 6, 0.03, true);
  int frames = 0;
  for (; scene.horizon < 14; ++frames) {
    advance(scene, buildTiles(map, std::array{LodTile{LodTile::kFirstCoarse}}), 14, 0.03, true);
    EXPECT_EQ(scene.leaving.size(), scene.horizon < 14 ? 1 : 0);
  }
  EXPECT_THAT(frames, testing::AllOf(testing::Gt(5), testing::Lt(20)));
}

}  // namespace
}  // namespace hexmap::test
