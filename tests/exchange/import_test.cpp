#include <cmath>

#include <gmock/gmock.h>
#include <simdjson.h>

#include "exchange/boards/catlike.h"
#include "exchange/boards/megamek.h"
#include "exchange/formats.h"
#include "exchange/pictures/png.h"
#include "format/hexmap_format.h"
#include "map/cell_set.h"
#include "map/landscape.h"
#include "support/foreign.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::string boardWith(std::string_view from, std::string_view to) {
  std::string text(kSampleBoard);
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string errorOf(const Result<LoadedMap>& loaded) { return loaded ? "no error" : loaded.error(); }

TEST(Catlike, EveryVersionGivesEveryLayerWithRowZeroInTheSouth) {
  for (int version = 0; version <= 5; ++version) {
    CatlikeFile file(version);
    const std::array<int, 11> fields{3, version >= 4 ? 129 : 2, 5, 1, 2, 3, 2, 1, 0, 128, 0b10};
    for (int field = 0; field < 11; ++field) file.byte(1, 0, field) = fields[field];
    file.byte(1, 1, 8) = 128 + 3;
    const LoadedMap loaded = readCatlike(file.bytes()).value();
    const HexGrid& grid = loaded.map.grid;
    const Offset cell{1, file.height - 1};
    EXPECT_EQ(grid.at(cell), (HexCell{.terrain = 3,
                                      .elevation = 2,
                                      .water = 3,
                                      .roads = 2,
                                      .river = 1,
                                      .walls = 1,
                                      .landmark = 2,
                                      .plants = 3,
                                      .farms = 2,
                                      .buildings = 1}));
    EXPECT_EQ(neighbour(grid.layout(), cell, 0), (Offset{1, file.height - 2}))
        << "odd rows of the file are shifted east";
    EXPECT_EQ(grid.at({2, cell.row}).roads, 1 << 4);
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  }
}

TEST(Catlike, UnitsBecomeMarkersAndWhatIsLostIsCounted) {
  CatlikeFile file(5, 4, 5);
  file.addUnit(-1, 4, 90);
  file.addUnit(9, 0, NAN);
  file.byte(0, 0, 1) = 120;
  file.byte(1, 0, 0) = 6;
  file.byte(2, 0, 3) = file.byte(3, 0, 5) = 9;
  const LoadedMap loaded = readCatlike(file.bytes()).value();
  EXPECT_EQ(*loaded.map.markers, (Markers{{{1, 0}, "Unit 1", {{{"heading", "90"}}}}}));
  EXPECT_EQ(loaded.map.grid.at({0, 4}), (HexCell{0, -7, 7}));
  EXPECT_EQ(loaded.map.palette->size(), 7);
  EXPECT_THAT(loaded.warnings, testing::UnorderedElementsAre(HasSubstr("set to 3: 2"), HasSubstr("stand-in colour: 1"),
                                                             HasSubstr("off the map")));
}

TEST(Catlike, KeepsItsWrapAndItsExplorationAsFogUnlessNothingIsExplored) {
  CatlikeFile file(5, 4, 2);
  file.wraps = true;
  file.byte(3, 0, 10) = 0b10;
  EXPECT_FALSE(readCatlike(file.bytes()).value().map.fog.any());
  file.byte(1, 0, 11) = 1;
  const LoadedMap loaded = readCatlike(file.bytes()).value();
  EXPECT_TRUE(loaded.map.grid.shape().wrap);
  EXPECT_EQ(loaded.map.grid.at({0, 1}).roads, 1 << 4) << "the road crosses the seam";
  forEachIn(loaded.map.grid.bounds(),
            [&](Offset cell) { EXPECT_EQ(!loaded.map.fog.hides(cell), (cell == Offset{1, 1})); });
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
}

TEST(Catlike, LongerUnitsAreDroppedAndAnyOtherChangeOfLayoutIsRefused) {
  CatlikeFile units(2);
  units.addUnit(0, 0, 0);
  EXPECT_THAT(readCatlike(units.bytes() + "more").value().warnings,
              Contains(HasSubstr("units in a changed layout, dropped: 1")));

  CatlikeFile longCells(3);
  longCells.version = 2;
  CatlikeFile badCell(4);
  badCell.byte(1, 0, 7) = 2;
  for (const std::string& bytes : {longCells.bytes(), CatlikeFile(5).bytes().erase(12, 1), CatlikeFile(6).bytes(),
                                   badCell.bytes(), CatlikeFile(1).bytes() + "x"}) {
    EXPECT_THAT(errorOf(readCatlike(bytes)), HasSubstr("changed the layout"));
  }
  EXPECT_THAT(errorOf(readCatlike("Linker script and memory map")), HasSubstr("not a Hex Map tutorial save"));
  CatlikeFile huge(1);
  huge.width = 2'000'000'000;
  EXPECT_THAT(errorOf(readCatlike(huge.bytes())), HasSubstr("4096"));
}

TEST(Catlike, EveryTruncatedPrefixIsRefused) {
  for (int version = 0; version <= 5; ++version) {
    CatlikeFile file(version);
    if (version >= 2) file.addUnit(0, 0, 0);
    const std::string bytes = file.bytes();
    for (std::size_t length = 0; length < bytes.size(); ++length)
      ASSERT_FALSE(readCatlike(bytes.substr(0, length))) << version << ' ' << length;
  }
}

TEST(MegaMek, GivesHeightsWaterWoodsBuildingsRoadsAndColours) {
  const LoadedMap loaded = readMegaMek(kSampleBoard).value();
  const Map& map = loaded.map;
  const auto cell = [&](int col, int row) {
    HexCell found = map.grid.at({col, row});
    return std::pair(map.palette->at(std::exchange(found.terrain, 0)).name, found);
  };
  const auto expected = [](const char* name, HexCell layers) { return std::pair(std::string(name), layers); };
  EXPECT_EQ(map.grid.shape(), (GridShape{3, 2, kLayouts[2]}));
  EXPECT_EQ(cell(0, 0), expected("rapids", {.elevation = -1, .water = 3}));
  EXPECT_EQ(cell(1, 0), expected("woods", {.roads = 0b001010, .plants = 2}))
      << "to the road in the south and the pavement in the north-east";
  EXPECT_EQ(cell(2, 0), expected("pavement", {.roads = 0b010000, .structure = 1}));
  EXPECT_EQ(cell(0, 1), expected("shallow water", {.elevation = -1}));
  EXPECT_EQ(cell(1, 1), expected("desert", {.roads = 0b001001}))
      << "its own exit, masked to six bits, and its neighbour's";
  EXPECT_EQ(cell(2, 1), expected("planted_fields", {.elevation = 1, .farms = 3}));
  EXPECT_EQ(*map.markers, (Markers{{{2, 1}, "Farm"}}));
  EXPECT_EQ(map.data->properties,
            (Properties{{"tags", R"(["Urban # not a comment"])"}, {"description", R"("A test")"}}));
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  EXPECT_EQ(placeName(map, {2, 1}), "0302");
  EXPECT_EQ(readMegaMek(boardWith("true", "FALSE")).value().map.grid.at({2, 0}).roads, 0);
}

TEST(MegaMek, HowABoardWasTypedMakesNoDifference) {
  const Map clean = readMegaMek(kSampleBoard).value().map;
  for (const std::string& text :
       {boardWith("\n", "\r\n"), boardWith("\n", "\r"), boardWith("\n", "\n\n  0118\n\t"), boardWith("hex ", "HEX\t "),
        boardWith("water", "Water"), boardWith("end\n", ""), boardWith("2\n", "2 # wide\n"), boardWith(";", "; "),
        boardWith("hex 0201", "hex 9999"), boardWith("\"mars\"", "\"mars"),
        "\xEF\xBB\xBF" + boardWith("# A board\n", "")}) {
    EXPECT_EQ(readMegaMek(text).value().map, clean) << text;
  }
}

TEST(MegaMek, FaultsAreNamedWithTheirLineAndLossesCounted) {
  EXPECT_THAT(errorOf(readMegaMek(boardWith("0101 2", "\"plains\" PLAINS"))),
              HasSubstr("line 4: a hex's level must be a whole number"));
  EXPECT_THAT(errorOf(readMegaMek(boardWith("woods:2", "woods:1-3"))), HasSubstr("line 5"));
  EXPECT_THAT(errorOf(readMegaMek(boardWith("woods:2", "woods:"))), HasSubstr("line 5"));
  EXPECT_THAT(errorOf(readMegaMek(boardWith("size 3 2", "size 5 1"))), HasSubstr("line 9: there are more hex lines"));
  EXPECT_THAT(errorOf(readMegaMek(boardWith("size 3 2", "size 0 0"))), HasSubstr("0 x 0"));
  EXPECT_THAT(errorOf(readMegaMek("Dear board members,")), HasSubstr("not a MegaMek board"));
  EXPECT_THAT(readMegaMek(boardWith("size 3 2", "size 3 3")).value().warnings, Contains(HasSubstr("left blank: 3")));
  EXPECT_THAT(readMegaMek(boardWith("0101 2", "0101 -200")).value().warnings,
              Contains(HasSubstr("levels beyond -128 to 127, shown at the limit: 1")));
  EXPECT_EQ(readMegaMek(boardWith("Farm",
                                  "H\xf6"
                                  "fe"))
                .value()
                .map.markers->at(0)
                .name,
            "H\uFFFDfe");
}

TEST(MegaMek, TextThatIsNotUtf8GetsAWarning) {
  EXPECT_THAT(readMegaMek(boardWith("Farm", "Caf\xe9")).value().warnings,
              testing::ElementsAre(HasSubstr("save it as UTF-8")));
  EXPECT_THAT(readMegaMek(boardWith("Farm", "Caf\u00e9 \uFFFD")).value().warnings, testing::IsEmpty());
}

TEST(MegaMek, EveryTruncatedPrefixIsRefusedOrSaysThatHexesAreMissing) {
  const std::size_t lastHex = kSampleBoard.find("hex 0302");
  for (std::size_t length = 0; length < kSampleBoard.size(); ++length) {
    const Result<LoadedMap> loaded = readMegaMek(std::string(kSampleBoard.substr(0, length)));
    if (!loaded) continue;
    EXPECT_EQ(readHexmap(bytesOf(loaded->map)).value(), withUids(loaded->map));
    if (length <= lastHex) EXPECT_THAT(loaded->warnings, Contains(HasSubstr("hexes missing"))) << length;
  }
}

TEST(Import, AFileThatIsNotWhatItsExtensionSaysIsCalledThat) {
  const Scratch folder;
  EXPECT_THAT(errorOf(loadMap(basicFormats(), writeText(folder / "a.map", "\x89PNG\r\n"))),
              HasSubstr("not what the extension .map says; it looks like a PNG"));
  EXPECT_THAT(errorOf(loadMap(basicFormats(), writeText(folder / "a.board", bytesOf(rollingMap(2, 2))))),
              HasSubstr("looks like JSON"));
  EXPECT_THAT(errorOf(loadMap(basicFormats(), writeText(folder / "a.hexmap", CatlikeFile(2).bytes()))),
              HasSubstr("not a JSON object"));
}

TEST(Import, OtherPeoplesMapsGiveTheExpectedFactsOrAreRefused) {
  const Path samples(HEXMAP_SAMPLES);
  if (!std::filesystem::exists(samples / "expected.json")) GTEST_SKIP() << "the sample maps are absent";
  simdjson::dom::parser parser;
  int checked = 0;
  for (const auto [name, facts] : simdjson::dom::object(parser.parse(textOf(samples / "expected.json")))) {
    SCOPED_TRACE(name);
    ++checked;
    const Result<LoadedMap> loaded = loadMap(basicFormats(), samples / name);
    ASSERT_EQ(!loaded, facts["refuse"].is_string());
    if (!loaded) continue;
    const HexGrid& grid = loaded->map.grid;
    if (facts["pixels"].is_array()) {
      EXPECT_EQ(readPngHeader(textOf(samples / name))->size.width, std::int64_t(facts["pixels"].at(0)));
      EXPECT_EQ(readPngHeader(textOf(samples / name))->size.height, std::int64_t(facts["pixels"].at(1)));
      EXPECT_LT(grid.levels().low, grid.levels().high);
      continue;
    }
    std::map<std::string_view, std::int64_t> found{{"width", grid.shape().width}, {"height", grid.shape().height}};
    forEachIn(grid.bounds(), [&](Offset at) {
      found["elevationSum"] += grid.at(at).level();
      found["waterCells"] += grid.at(at).water > 0 ? 1 : 0;
      found["roadCells"] += grid.at(at).roads > 0 ? 1 : 0;
      found["walledCells"] += grid.at(at).walls;
    });
    for (const auto [fact, value] : simdjson::dom::object(facts)) {
      if (value.is_number()) EXPECT_EQ(found.at(fact), std::int64_t(value)) << fact;
    }
    EXPECT_EQ(nameOf(grid.layout().orientation), std::string_view(facts["orientation"]));
    EXPECT_EQ(nameOf(grid.layout().stagger), std::string_view(facts["stagger"]));
    const auto ofCell = [cell = facts["cell"]](const char* key) { return static_cast<int>(std::int64_t(cell[key])); };
    EXPECT_EQ(grid.at({ofCell("col"), ofCell("row")}).level(), ofCell("elevation"));
  }
  EXPECT_GT(checked, 30);
}

TEST(MegaMek, GivesDecksAndTheHeightsOfBuildings) {
  const Map map =
      readMegaMek(
          "size 2 1\nhex 0101 1 \"bridge:1:9;bridge_elev:2;water:3\" \"\"\nhex 0201 0 \"building:2;bldg_elev:4\" \"\"")
          .value()
          .map;
  EXPECT_EQ(standingLevel(map.grid.at({0, 0})), 3);
  EXPECT_EQ(map.grid.at({1, 0}).structure, 4);
}

TEST(Catlike, ACountOfUnitsWhoseBytesOverflowThirtyTwoBitsIsRefused) {
  std::string bytes = CatlikeFile(2).bytes();
  bytes.back() = 0x40;
  EXPECT_THAT(errorOf(readCatlike(bytes)), HasSubstr("its count of 1073741824 units"));
}

}  // namespace
}  // namespace hexmap::test
