#include <regex>
#include <set>

#include <gmock/gmock.h>
#include <simdjson.h>

#include "analysis/sight.h"
#include "art/photo.h"
#include "chart/land/lettering.h"
#include "cli/converting.h"
#include "editor/storage/examples.h"
#include "map/cell_rect.h"
#include "map/colour.h"
#include "map/grid_edit.h"
#include "map/reframe.h"
#include "support/images.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class AtTheTable : public Exported {
 protected:
  static Map keyedMap() {
    Map map = blankMap({6, 5});
    map.numbering = HexNumbering::kWargame;
    map.markers =
        Markers{{{4, 1}, "<script>alert(1)</script> & Co", {}, {.icon = "inn", .note = "Run </svg>\n\"now\" <b>"}},
                {{1, 3}, "Ashford مرحبا"},
                {{2, 2}, "Lich", {}, {.secret = true}}};
    return map;
  }

  /// A black map with one red hex.
  static Map spottedMap(Layout layout, Offset spot) {
    Map map = withCell(blankMap({21, 20, layout}), spot, {1});
    map.palette = Palette{{"", rgb(0)}, {"", rgb(0xff0000)}};
    map.look.plain = true;
    return map;
  }

  static glm::dvec2 spotIn(const Image& picture) {
    glm::dvec3 sum(0);
    forEachIn(CellRect{{}, {picture.width, picture.height}}, [&](Offset pixel) {
      const Colour seen = picture.at(pixel.col, pixel.row);
      sum += glm::dvec3(pixel.col + 0.5, pixel.row + 0.5, 1) * (1.0 * (seen.r - seen.g));
    });
    return glm::dvec2(sum) / sum.z;
  }

  static std::string wordsOfPdf(const Path& pdf) { return run({"pdftotext", pdf, "-"}).out; }
};

TEST_F(AtTheTable, APdfIsSoundAndHasEveryHexNumberAtTheTruePitch) {
  for (const auto& [layout, image] :
       {std::pair{kLayouts[2], "chart"}, {kLayouts[1], "chart"}, {kLayouts[3], "battlemap"}}) {
    Map map = keyedMap();
    map = reframe(map, {{}, {16, 17}}).value();
    map.grid = HexGrid({16, 17, layout});
    const Path pdf = convert(map, "a.pdf", {"--hex-inches", "1.25", "--paper", "A4", "--image", image, "--no-markers"});
    EXPECT_THAT(last.out, HasSubstr("6 sheets"));
    EXPECT_EQ(run({"qpdf", "--check", pdf}).status, 0);
    const std::string boxes = run({"pdftotext", "-bbox", pdf, "-"}).out;
    const std::regex word(R"re(<page|xMin="([-.\d]+)" yMin="([-.\d]+)" xMax="([-.\d]+)"[^>]*>(\d\d)(\d\d)<)re");
    std::set<Offset> found;
    std::optional<std::pair<glm::dvec2, Offset>> first;
    for (std::sregex_iterator match(boxes.begin(), boxes.end(), word); match != std::sregex_iterator(); ++match) {
      if (match->str() == "<page") {
        first.reset();
        continue;
      }
      const glm::dvec2 place((std::stod(match->str(1)) + std::stod(match->str(3))) / 2, std::stod(match->str(2)));
      const Offset cell{std::stoi(match->str(4)) - 1, std::stoi(match->str(5)) - 1};
      found.insert(cell);
      first = first.value_or(std::pair(place, cell));
      const glm::dvec2 expected =
          (cellCentre(layout, cell) - cellCentre(layout, first->second)) * (1.25 * 72 / kCellWidth);
      EXPECT_LE(glm::distance(place - first->first, expected), 0.002 * glm::length(expected))
          << cell.col << ',' << cell.row;
    }
    EXPECT_EQ(found.size(), 16 * 17);
    EXPECT_THAT(wordsOfPdf(pdf),
                testing::AllOf(HasSubstr("Overview"), HasSubstr("Sheet B2"), HasSubstr("actual size")));
  }
}

TEST_F(AtTheTable, SheetsAreOfAnySizeAndBlankOnesAreLeftOut) {
  convert(blankMap({9, 9}), "a.pdf", {"--hex-mm", "30", "--paper", "12x14in"});
  EXPECT_THAT(last.out, HasSubstr("One sheet of 304.8 x 355.6 mm, with hexes of 30.0 mm"));
  const auto sheetsOf = [&](MapOutline outline) {
    convert(blankMap({21, 21}, outline), "a.pdf", {"--hex-mm", "20", "--paper", "100x100", "--no-coordinates"});
    return std::stoi(last.out);
  };
  EXPECT_LT(sheetsOf(MapOutline::kHexagon), sheetsOf(MapOutline::kRectangle));
  convert(blankMap({2, 2}), "a.pdf", {"--paper", "napkin"}, 2);
  EXPECT_THAT(last.err, HasSubstr("a4|letter|a3|WxH"));
  convert(blankMap({900, 900}), "a.pdf", {"--hex-inches", "1"}, 1);
  EXPECT_THAT(last.err, HasSubstr("the limit is 500"));
}

TEST_F(AtTheTable, TheKeyIsInHexOrderWithNotesOnlyForTheGameMaster) {
  Map map = keyedMap();
  Markers markers = map.markers->toVector();
  for (int i = 0; i < 1500; ++i) markers[1].details.note += fmt::format("word{} ", i);
  map.markers = markers;
  const std::string all =
      wordsOfPdf(convert(map, "a.pdf", {"--key", "--for", "gm", "--no-coordinates", "--no-markers"}));
  EXPECT_THAT(all, testing::ContainsRegex("0204.*word0 .*word1499.*0502"));
  EXPECT_THAT(all, testing::AllOf(HasSubstr("0303"), HasSubstr("\"now\" <b>")));
  const std::string shown = wordsOfPdf(convert(map, "a.pdf", {"--key", "--no-coordinates"}));
  EXPECT_THAT(
      shown, testing::AllOf(HasSubstr("0502"), Not(HasSubstr("0303")), Not(HasSubstr("word")), Not(HasSubstr("Lich"))));
}

TEST_F(AtTheTable, ChartsNeedNoOpenGlAndGiveThePlayersTheSameBytesWhateverTheSecrets) {
  Random random(5);
  const Map map = randomGame(random, 9);
  const Path in = writeText(folder / "a.hexmap", bytesOf(map));
  const Path other = writeText(folder / "b.hexmap", bytesOf(withOtherSecrets(map, random)));
  for (const char* name : {"a.png", "a.jpg", "a.svg", "a.pdf", "a.html"}) {
    const auto chartOf = [&](const Path& source, const char* image) {
      return run({"__EGL_VENDOR_LIBRARY_FILENAMES=/nowhere", "DISPLAY=", HEXMAP_PROGRAM, "convert", source,
                  folder / name, "--force", "--image", image, "--elevations"})
                         .status == 0
                 ? textOf(folder / name)
                 : "";
    };
    EXPECT_EQ(chartOf(in, "battlemap"), "");
    EXPECT_NE(chartOf(in, "chart"), "");
    EXPECT_TRUE(chartOf(in, "chart") == chartOf(other, "chart")) << name;
  }
}

TEST_F(AtTheTable, AnSvgIsTheSamePictureAsThePngAndItsTextStaysText) {
  for (const char* style : {"colour", "parchment", "low-ink"}) {
    const std::vector<std::string> options{"--image",      "chart", "--style",      style,
                                           "--hex-pixels", "50",    "--no-markers", "--compass"};
    const Map map = mapOf(*std::ranges::find(allExamples(), "high-bridge", &ExampleMap::id));
    ASSERT_EQ(run({"rsvg-convert", "-o", folder / "b.png", convert(map, "a.svg", options)}).status, 0);
    const Image ours = decodeImage(textOf(convert(map, "a.png", options)));
    const Image theirs = decodeImage(textOf(folder / "b.png"));
    ASSERT_EQ(ours.pixels.size(), theirs.pixels.size());
    std::size_t unlike = 0;
    for (std::size_t i = 0; i < ours.pixels.size(); ++i)
      unlike += difference(ours.pixels[i], theirs.pixels[i]) > 40 ? 1 : 0;
    EXPECT_LT(unlike, ours.pixels.size() / 200) << style;
  }
  const Path svg =
      convert(withAwkwardNames(keyedMap()), "a.svg", {"--title", "A <b> & \x01", "--legend", "--scale-bar"});
  EXPECT_THAT(run({"/usr/bin/python3", "-c",
                   "import sys, xml.etree.ElementTree as x; print(*x.parse(sys.argv[1]).getroot().itertext())", svg})
                  .out,
              testing::AllOf(HasSubstr("A <b> &"), HasSubstr("<a&b>")));
}

using AtTheTableInterop = AtTheTable;

TEST_F(AtTheTableInterop, ChromiumOpensThePageWhichPansZoomsAndTellsOfAPlace) {
  const auto visit = [&](const char* audience) {
    const std::string page = textOf(convert(keyedMap(), "a.html", {"--for", audience}));
    EXPECT_THAT(page, Not(testing::ContainsRegex("https?:")));
    writeText(folder / "b.html", page + textOf(Path(HEXMAP_SOURCE) / "tests/cli/visit_page.html"));
    const std::string dom =
        run({"HOME=" + folder.path().string(), "chromium", "--headless", "--no-sandbox", "--disable-gpu",
             "--disable-background-networking", "--dump-dom", "file://" + (folder / "b.html").string()})
            .out;
    return dom.substr(std::min(dom.rfind("<output>"), dom.size()));
  };
  EXPECT_THAT(visit("gm"), HasSubstr("zoomed, panned, 3 places, 2 scripts: 0502 &lt;script&gt;alert(1)&lt;/script&gt; "
                                     "&amp; CoRun &lt;/svg&gt;\n\"now\" &lt;b&gt;</output>"));
  EXPECT_THAT(visit("players"),
              HasSubstr("2 places, 2 scripts: 0502 &lt;script&gt;alert(1)&lt;/script&gt; &amp; Co</output>"));
}

TEST_F(AtTheTable, FoundrysGridLiesOnTheHexes) {
  for (const Layout layout : kLayouts) {
    const glm::dvec2 spot = spotIn(decodeImage(
        textOf(convert(spottedMap(layout, {19, 18}), "a.png", {"--tabletop", "foundry", "--hex-pixels", "40"}))));
    simdjson::dom::parser parser;
    const simdjson::dom::element scene = parser.parse(textOf(folder / "a-scene.json"));
    const std::int64_t type = scene["grid"]["type"];
    const double size = scene["grid"]["size"];
    EXPECT_EQ(std::string_view(scene["background"]["src"]), "a.png");
    // HexagonalGrid.getCenterPoint, for a line and a place along it.
    const bool columns = type >= 4;
    const int line = columns ? 19 : 18;
    const double across = 2 / std::numbers::sqrt3 * ((0.75 * line) + 0.5) * size;
    const double offset = (type % 2 == 1) == ((line + 1) % 2 == 0) ? 0 : 0.5;
    EXPECT_NEAR(columns ? spot.x : spot.y, across, 0.2);
    EXPECT_NEAR(std::remainder(((columns ? spot.y : spot.x) / size) - offset, 1), 0, 0.005);
    EXPECT_THAT(textOf(folder / "a-foundry.txt"), HasSubstr("Import Data"));
  }
}

TEST_F(AtTheTable, FoundrysWallsBlockSightWhereOurRulesDo) {
  // Along a row of hexes, through the walls that the game takes in.
  const auto blocked = [&](const std::vector<HexCell>& row) {
    Map map = blankMap({static_cast<int>(row.size()), 1});
    map.grid = makeGrid(map.grid.shape(), [&](Offset at) { return row[at.col]; });
    convert(map, "a.png", {"--tabletop", "foundry", "--image", "chart"});
    simdjson::dom::parser parser;
    std::int64_t hindrance = 0;
    for (const simdjson::dom::element wall : parser.parse(textOf(folder / "a-scene.json"))["walls"]) {
      const auto end = [&](int i) {
        return glm::dvec2(double(wall["c"].at(i)), double(wall["c"].at(i + 1))) - glm::dvec2(50, 58);
      };
      // Edge.orientPoint gives 1 for the left, and a wall is ignored from the side that its `dir` names.
      const int side = (end(0).y * end(2).x) - (end(0).x * end(2).y) < 0 ? 1 : 2;
      if (std::int64_t(wall["dir"]) != side) hindrance += std::int64_t(wall["sight"]);
    }
    EXPECT_EQ(hindrance >= 20, !sightLine(map, {}, {static_cast<int>(row.size()) - 1, 0}).blockers.empty());
    return hindrance >= 20;
  };
  EXPECT_TRUE(blocked({{}, {.elevation = 3}, {}}));
  EXPECT_TRUE(blocked({{}, {.elevation = 1}, {.elevation = 2}, {.elevation = 1}, {}}));
  EXPECT_TRUE(blocked({{}, {.structure = 2}, {}}));
  EXPECT_TRUE(blocked({{}, {.plants = 2}, {}}));
  EXPECT_FALSE(blocked({{}, {.plants = 2}}));
  EXPECT_FALSE(blocked({{}, {.elevation = 1}, {}}));
  EXPECT_FALSE(blocked({{.elevation = 5}, {}, {}}));
  EXPECT_FALSE(blocked({{}, {.plants = 1}, {}}));
  EXPECT_FALSE(blocked({{}, {.structure = 1}, {}}));
  EXPECT_TRUE(blocked({{}, {.elevation = 1, .structure = 1}, {}}));
  EXPECT_TRUE(blocked({{}, {.plants = 2, .bridge = 1}, {}}));
}

TEST_F(AtTheTable, Roll20sGridsLieOnTheHexes) {
  for (const Layout layout : kLayouts) {
    const Image picture = decodeImage(textOf(convert(spottedMap(layout, {19, 18}), "a.png", {"--tabletop", "roll20"})));
    // Its odd lines are shifted, so a map whose even ones are starts in its second.
    const int skipped = layout.stagger == Stagger::kEven ? 1 : 0;
    const glm::dvec2 cell = layout.pointy() ? glm::dvec2(19 + (0.5 * skipped), 18 + skipped)
                                            : glm::dvec2(19 + skipped, 18.5 - (0.5 * skipped));
    const glm::dvec2 legacy = layout.pointy() ? glm::dvec2(37.599, 43.866) + (cell * glm::dvec2(75.19856, 66.96583))
                                              : glm::dvec2(47, 40.5) + (cell * glm::dvec2(69.58513, 79.68879));
    EXPECT_LT(glm::distance(spotIn(picture), legacy), 0.3);
    std::smatch sizes;
    const std::string steps = textOf(folder / "a-roll20.txt");
    ASSERT_TRUE(std::regex_search(steps, sizes, std::regex(R"((\d+) x (\d+) in a Legacy game, or (\d+) x (\d+))")));
    EXPECT_EQ(std::stoi(sizes[1]), picture.width);
    const glm::dvec2 scaled =
        spotIn(picture) * glm::dvec2(std::stod(sizes[3]) / picture.width, std::stod(sizes[4]) / picture.height);
    const glm::dvec2 regular = (latticeUnit(layout) + (cell * cellPitch(layout))) * (70 / kCellWidth);
    EXPECT_LT(glm::distance(scaled, regular), 1.5);
  }
}

TEST_F(AtTheTable, OwlbearsGridLiesOnTheHexes) {
  for (const Layout layout : kLayouts) {
    const Image picture = decodeImage(
        textOf(convert(spottedMap(layout, {19, 18}), "a.png", {"--tabletop", "owlbear", "--hex-pixels", "40"})));
    std::smatch counts;
    const std::string steps = textOf(folder / "a-owlbear.txt");
    ASSERT_TRUE(std::regex_search(steps, counts, std::regex(R"((\d+) Columns and (\d+) Rows)")));
    // getCellPixelSize and getCellLocation, from the middle of the first cell.
    const double width = layout.pointy() ? picture.width / std::stod(counts[1]) : picture.height / std::stod(counts[2]);
    const double radius = width / std::numbers::sqrt3;
    const glm::dvec2 spot = layout.pointy() ? spotIn(picture) : glm::dvec2(spotIn(picture).y, spotIn(picture).x);
    const double line = (spot.y - radius) / (1.5 * radius);
    EXPECT_NEAR(std::remainder(line, 1), 0, 0.005);
    EXPECT_NEAR(std::remainder((spot.x / width) - 0.5 + (0.5 * std::round(line)), 1), 0, 0.005);
    EXPECT_LT(line, std::stod(counts[layout.pointy() ? 2 : 1]));
  }
}

TEST_F(AtTheTable, HigherIsLighterTheLowSideIsMarkedByTheDropAndNothingCastsAShadow) {
  Map map = blankMap({12, 3});
  map.grid = makeGrid(map.grid.shape(), [](Offset at) {
    return HexCell{.elevation = std::array<std::int8_t, 4>{10, 0, 2, 3}[at.col / 3]};
  });
  map.palette = Palette{{"", rgb(0x909090)}};
  for (const char* image : {"battlemap", "chart"}) {
    const Image picture = decodeImage(textOf(convert(map, "a.png", {"--image", image})));
    // Across the first row's middle, between two distances from its west edge.
    const auto light = [&](int from, int to) {
      double sum = 0;
      forEachIn(CellRect{{from, 38}, {to, 78}},
                [&](Offset at) { sum += picture.at(at.col, at.row).g / (40.0 * (to - from)); });
      return sum;
    };
    EXPECT_GT(light(140, 160), light(1040, 1060) + 5);
    EXPECT_GT(light(1040, 1060), light(740, 760) + 5);
    EXPECT_GT(light(740, 760), light(440, 460) + 5);
    EXPECT_NEAR(light(345, 365), light(440, 460), 3) << "a shadow";
    const double cliff = light(303, 330) / light(440, 460);
    const double step = light(570, 597) / light(440, 460);
    const double slope = light(870, 897) / light(740, 760);
    EXPECT_TRUE(cliff < step - 0.03 && step < slope - 0.03 && slope < 0.97) << cliff << ' ' << step << ' ' << slope;
    EXPECT_GT(light(903, 930), 0.98 * light(1040, 1060));
  }
}

TEST_F(AtTheTable, CaptionsStandOnlyWhereTheyAreNeeded) {
  Map map = blankMap({9, 9});
  map = withCell(withCell(map, {1, 1}, {.elevation = -1, .water = 1}), {7, 1}, {.plants = 2});
  forEachIn(CellRect{{2, 4}, {7, 8}}, [&](Offset at) { map = withCell(map, at, {.elevation = 2}); });
  std::map<std::string, int> counts;
  forEachIn(map.grid.bounds(), [&](Offset at) {
    for (const std::string& caption : captionsAt(map, map.grid.bounds(), at)) ++counts[caption];
  });
  EXPECT_THAT(counts, testing::ElementsAre(testing::Pair("Depth 1", 1), testing::Pair("Heavy woods", 1),
                                           testing::Pair("Level 2", testing::AllOf(testing::Ge(2), testing::Le(6)))));
}

TEST_F(AtTheTable, OutsideTheHexesCanBeTransparentAndAJpegIsTheSamePicture) {
  const Map map = blankMap({5, 5}, MapOutline::kHexagon);
  for (const char* image : {"battlemap", "chart"}) {
    const RgbaImage clear = decodePixels(textOf(convert(map, "a.png", {"--transparent", "--image", image}))).value();
    const RgbaImage jpeg = decodePixels(textOf(convert(map, "a.JPEG", {"--image", image}))).value();
    const std::size_t middle = (clear.size.y / 2 * clear.size.x) + (clear.size.x / 2) - 20;
    EXPECT_EQ(clear.pixels[(58 * clear.size.x) + 50].opacity, 0);
    EXPECT_EQ(clear.pixels[middle].opacity, 255);
    EXPECT_LT(difference(jpeg.pixels[middle].colour, clear.pixels[middle].colour), 8);
    EXPECT_GT(jpeg.pixels[0].colour.b, 250);
  }
  convert(map, "a.jpg", {"--transparent"}, 2);
  EXPECT_THAT(last.err, testing::HasSubstr("a JPEG, which has no transparency"));
}

TEST_F(AtTheTable, IceShowsOnTheWater) {
  const Image picture = decodeImage(textOf(convert(dataPath("cases/board-ice/ice.board"), "a.png")));
  EXPECT_GT(picture.at(231, 250).r, picture.at(318, 300).r + 60);
}

}  // namespace
}  // namespace hexmap::test
