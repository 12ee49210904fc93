#include <gmock/gmock.h>

#include "edit/field_edit.h"
#include "edit/outline_edit.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/builtin.h"
#include "map/cell_set.h"
#include "map/game/field.h"
#include "map/layers.h"
#include "map/map.h"
#include "map/reframe.h"
#include "platform/files.h"
#include "support/maps.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

constexpr std::string_view kGame = R"({
  "format": "hexmap",
  "version": 2,
  "width": 2,
  "height": 2,
  "orientation": "flat",
  "stagger": "odd",
  "style": {"radius": 1, "elevationStep": 0.5, "solidFactor": 0.75, "terracesPerSlope": 2, "irregularity": 0, "seed": 0},
  "wrap": true,
  "numbering": "0101",
  "scale": {"hex": 6, "unit": "miles"},
  "rules": {"climb": 2, "water": 3},
  "palette": [
    {"name": "sand", "color": "#e6c84b"}
  ],
  "layers": {
    "terrain": [
      [0,0],
      [0,0]
    ],
    "elevation": [
      [0,0],
      [0,0]
    ],
    "absent": [
      [1,0],
      [0,0]
    ]
  },
  "fields": [
    {"name": "kingdom", "kind": "regions", "regions": [
      {"name": "Arn", "color": "#aa3333", "secret": true, "note": "Two\nlines", "properties": {"tax": 1.50}, "flag": 7}
    ], "cells": [
      [0,1],
      [1,0]
    ]},
    {"name": "ore", "kind": "number", "secret": true, "shown": false, "cells": [
      [0,500],
      [-32768,32767]
    ]}
  ],
  "markers": [
    {"col": 1, "row": 1, "name": "Mine", "icon": "mine", "color": "#010203", "secret": true, "note": "Deep"},
    {"col": 1, "row": 0, "name": "Sea", "lettering": {"style": "water", "size": 2}}
  ]
}
)";

std::string resaved(std::string_view from, std::string_view to, std::string text = std::string(kGame)) {
  const Result<Map> map = readHexmap(text.replace(text.find(from), from.size(), to));
  return map ? bytesOf(*map) : map.error();
}

TEST(VersionTwo, AFileKeepsItsBytesHoweverItWasTyped) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", ""},
      {"\"number\"", "\"Number\""},
      {"[0,500]", "[ 0 ,\r\n 5e2 ]"},
      {"\"climb\"", R"("eye": 1, "climb")"},
      {R"({"style": "water", "size": 2})", "\"Water\""},
      {R"("name": "Sea")", R"("secret": false, "note": "", "name": "Sea")"}};
  for (const auto& [from, to] : cases) EXPECT_EQ(asOldFile(resaved(from, to)), kGame) << to;
}

TEST(VersionTwo, SurvivesLoadAndSave) {
  forRandomCases(150, [](Random& random) {
    const Map map = randomGame(random, 30);
    CLAIM(readHexmap(bytesOf(map)).value() == map);
  });
}

TEST(VersionTwo, LeavesNoTraceOfWhatAMapNoLongerUses) {
  Map map = blankMap({2, 2});
  const std::string plain = bytesOf(map);
  map = addField(withWrap(map, true).value(), {}).value();
  map.grid = setAbsent(map.grid, CellSet(rectOf({})), true);
  map = withHidden(map, CellSet(rectOf({1, 1})), true);
  map = deleteField(withWrap(map, false).value(), 0);
  EXPECT_THAT(bytesOf(map), testing::HasSubstr("\"hidden\""));
  map.grid = setAbsent(map.grid, CellSet(rectOf({})), false);
  map = withHidden(map, CellSet(rectOf({1, 1})), false);
  EXPECT_EQ(bytesOf(map), plain);
}

TEST(VersionTwo, EachFaultIsNamedWithItsPlace) {
  const std::vector<std::array<std::string, 3>> cases{
      {"[0,1],", "[0,2],",
       R"(line 34: field "kingdom", row 0, column 1 must be the number of a region from 0 to 1, not 2)"},
      {"32767", "32768", R"(line 39: field "ore", row 1, column 1 must be a whole number from -32768 to 32767)"},
      {"[0,500]", "[0]", R"(field "ore", row 0 must be 2 values long, not 1)"},
      {"\"ore\"", "\"kingdom\"", R"(field 1 cannot be named "kingdom": another field has that name)"},
      {"\"ore\"", "\"water\"", "the name of a built-in layer"},
      {"\"number\"", "\"text\"", R"("kind" must be "regions" or "number")"},
      {R"("kind": "number", "secret")", R"("kind": "number", "Cells")", R"(ours is "cells", in lower case)"},
      {"\"climb\": 2", "\"climb\": -2", R"(line 12: "rules": "climb" must be a number from 0)"},
      {"\"climb\"", "\"clime\"", R"("rules" has the unknown key "clime")"},
      {"\"0101\"", "\"A1\"", R"("numbering" must be "col,row" or "0101")"},
      {"\"size\": 2", "\"size\": 9", "from 1 to 4"},
      {"\"width\": 2", "\"width\": 3", "needs an even width to wrap"},
      {"\"version\": 2", "\"version\": 1", R"(layer "absent" needs "version": 3)"}};
  for (const auto& [from, to, message] : cases) EXPECT_THAT(resaved(from, to), testing::HasSubstr(message));
}

// Tables of this size are not given to the JSON parser, and must not be treated any differently.
TEST(VersionTwo, LargeTablesAreReadAndRefusedJustAsSmallOnesAre) {
  Map map = addField(rollingMap(300, 200), {.name = "ore", .kind = FieldKind::kNumber}).value();
  map = paintField(map, 0, CellSet(rectOf({7, 150})), 12345);
  std::string table = "[";
  for (int row = 0; row < 4000; ++row) table += "[1.50, 2, 3, 4, 5, 6], ";
  map.data = UserData{{{"table", table + "[]]"}, {"text", jsonString(table + "[]]")}}};
  const std::string text = bytesOf(map);
  const std::string line =
      fmt::format("line {}: ", 1 + std::count(text.begin(), text.begin() + text.find("12345"), '\n'));

  for (const char* same : {"12345", "12345.0", "1.2345e4", " 12345\t\r\n"})
    EXPECT_TRUE(resaved("12345", same, text) == text) << same;
  for (const char* bad : {"99999", "1.5", "012345", "-", "\"x\"", "12345678901234567890123"})
    EXPECT_THAT(resaved("12345", bad, text), testing::StartsWith(line + "field \"ore\", row 150, column 7 must be"))
        << bad;
  EXPECT_THAT(resaved("12345", "1,2", text),
              testing::StartsWith(line + "field \"ore\", row 150 must be 300 values long"));
  EXPECT_THAT(resaved("12345", "1 2", text), testing::StartsWith(line + "this is not valid JSON"));
  EXPECT_THAT(resaved("\"properties\"", "\"markers\": " + table + "[]], \"properties\"", text),
              testing::HasSubstr("not rows of numbers"));
  EXPECT_THAT(resaved("\"text\"", "text", text),
              testing::StartsWith(fmt::format("line {}: ", std::ranges::count(text, '\n') - 1)));
}

TEST(VersionTwo, TheLargestMapWithEveryFieldIsWithinTheLimitOnFiles) {
  const auto bytesForRows = [](int rows) {
    HexCell widest;
    for (const CellLayer& layer : kLayers) layer.set(widest, layer.min < 0 ? layer.min : layer.max);
    Map map{HexGrid({kMaxMapSide, rows}, widest), Palette(kMaxPaletteSize)};
    for (int i = 0; i < kMaxFields; ++i)
      map = paintField(addField(map, {.kind = FieldKind::kNumber}).value(), i, CellSet(map.grid.bounds()), INT16_MIN);
    return bytesOf(map).size();
  };
  EXPECT_LT(((bytesForRows(2) - bytesForRows(1)) * kMaxMapSide) + kMaxFileBytes, kMaxHexmapBytes);
}

}  // namespace
}  // namespace hexmap::test
