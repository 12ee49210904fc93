#include "format/hexmap_format.h"

#include <stdexcept>

#include <gmock/gmock.h>

#include "format/json_text.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

constexpr std::string_view kSmall = R"({
  "format": "hexmap",
  "version": 3,
  "width": 3,
  "height": 2,
  "orientation": "flat",
  "stagger": "odd",
  "style": {"radius": 2, "elevationStep": 1, "solidFactor": 0.75, "terracesPerSlope": 2, "irregularity": 0, "seed": 0},
  "palette": [
    {"name": "sand", "color": "#e6c84b", "uid": "a"},
    {"name": "lava", "color": "#ff2000", "uid": "b", "properties": {"z": 1.50, "a": [true, null]}, "icon": "l.png"}
  ],
  "layers": {
    "terrain": [
      [0,1,0],
      [1,1,0]
    ],
    "elevation": [
      [-128,0,3],
      [4,5,127]
    ]
  },
  "markers": [
    {"col": 2, "row": 1, "name": "Home", "uid": "c", "team": 10000000000000000000001}
  ],
  "properties": {"title": "A \"map\""},
  "zeta": 1e400,
  "alpha": {}
}
)";

std::string replaced(std::string_view from, std::string_view to, std::string text = std::string(kSmall)) {
  if (!text.contains(from)) throw std::logic_error(std::string(from));
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string resaved(const std::string& text) {
  const Result<Map> map = readHexmap(text);
  return map ? bytesOf(*map) : map.error();
}

TEST(HexmapFormat, AFileKeepsItsBytesWithUnknownKeysOrderAndDigits) { EXPECT_EQ(resaved(std::string(kSmall)), kSmall); }

TEST(HexmapFormat, LoadOfSaveIsTheMap) {
  forRandomCases(60, [](Random& random) {
    const Map map = randomMap(random, 40);
    CLAIM(readHexmap(bytesOf(map)).value() == map);
  });
}

TEST(HexmapFormat, HowAFileWasTypedMakesNoDifference) {
  const std::string sizeLast =
      replaced(R"("zeta")", R"("width": 3, "height": 2, "zeta")", replaced("\"width\": 3,\n  \"height\": 2,", ""));
  for (const std::string& text :
       {replaced("\n", "\r\n"), replaced("\n", "\r"), replaced("\n", "\n\n\t "), "\xEF\xBB\xBF" + std::string(kSmall),
        replaced("[4,5,", "[ 4.0 , 0.5e1,"), replaced("\"width\": 3", "\"width\": 3.0"), replaced("e6c84b", "E6C84B"),
        replaced("\"flat\"", "\"Flat\""), replaced("width", "\\u0077idth"), sizeLast}) {
    EXPECT_EQ(resaved(text), kSmall) << text;
  }
}

TEST(HexmapFormat, WhatIsAbsentHasItsDefault) {
  const Map map =
      readHexmap(
          R"({"format":"hexmap","version":1,"width":2,"height":1,"style":{"radius":8},"palette":[{"name":"","color":"#000000"}]})")
          .value();
  EXPECT_EQ(map.grid, HexGrid({2, 1}));
  EXPECT_EQ(map.style, (GeometryStyle{.radius = 8, .elevationStep = 4}));
}

TEST(HexmapFormat, ARoadOnOneSideOfAnEdgeCountsForBoth) {
  EXPECT_THAT(resaved(replaced(R"("terrain")", R"("roads": [[9,0,0],[0,0,0]], "terrain")")),
              testing::HasSubstr("\"roads\": [\n      [9,0,0],\n      [1,0,0]"));
}

TEST(HexmapFormat, EachFaultIsNamedWithItsPlace) {
  const std::vector<std::array<std::string, 3>> cases{
      {"\"version\": 3", R"("lines": {"lava": 1}, "version": 4)", "line 3: this is version 4"},
      {"\"hexmap\"", "\"tiled\"", R"(line 2: "format" must be "hexmap")"},
      {"\"width\": 3", "\"width\": 4097", "4097 x 2"},
      {"\"width\": 3", "\"width\": -3", "-3 x 2"},
      {"\"width\": 3", "\"width\": 99999999999999999999999", "line 4: \"width\" must be"},
      {"\"width\": 3,", "", "\"width\" is missing"},
      {"\"width\": 3", R"("width": 3, "width": 3)", "line 4: the key \"width\" is repeated"},
      {"\"z\": 1.50", "\"a\": 1", "line 11: the key \"a\" is repeated"},
      {"\"flat\"", "\"round\"", R"(line 6: "orientation" must be "pointy" or "flat")"},
      {"\"seed\"", "\"sead\"", R"(line 8: "style" has the unknown key "sead")"},
      {"\"elevationStep\": 1", "\"elevationStep\": 4.1", "from 0.04 to 4"},
      {"0.75", "0.95", "\"solidFactor\" must be a number from 0.5 to 0.9, not 0.95"},
      {"#e6c84b", "yellow", "line 10: palette entry 0: \"color\""},
      {"\"elevation\"", "\"heights\"", "line 18: unknown layer \"heights\""},
      {"[1,1,0]", "[1,2,0]", "line 16: layer \"terrain\", row 1, column 1 must be a palette index from 0 to 1, not 2"},
      {"127", "128", "row 1, column 2 must be a whole number from -128 to 127, not 128"},
      {"[4,5,", "[4,5.5,", "row 1, column 1"},
      {"[1,1,0]", "[1,1]", "line 16: layer \"terrain\", row 1 must be 3 values long, not 2"},
      {"[1,1,0]", "[1,1,0,0]", "row 1 must be 3 values long, not longer"},
      {"[1,1,0]", "[1,1,0],[0,0,0]", "must be 2 rows long, not longer"},
      {"[0,1,0],", "", "has 1 rows, but the map has 2"},
      {"[1,1,0]", "[1,1,0],", "line 16: there is a comma too many"},
      {"[1,1,0]", "[1,1,0] // last", "line 16: JSON allows no comments"},
      {"\"flat\"", "'flat'", "line 6: JSON takes only straight double quotes"},
      {"\"version\": 3", R"("version": 3, "theme": 1)", R"(line 3: "theme" must be a string)"},
      {"\"odd\",", "\"odd\"", "line 8: this is not valid JSON"},
      {"\"col\": 2", "\"col\": 3", "line 24: marker 0 is off the map"},
      {"Home", "H\xf6me", "line 24: this is not UTF-8"},
      {"Home\"", "Home", "line 24: a string lacks its closing quote"},
      {"1e400", "01", "line 27: a value must be valid JSON, not 01"},
      {"1e400", std::string(65, '[') + std::string(65, ']'), "nested more than 64 deep"},
      {"{}\n}", "{}\n}{}", "more text after"},
  };
  for (const auto& [from, to, message] : cases) EXPECT_THAT(resaved(replaced(from, to)), testing::HasSubstr(message));
  EXPECT_THAT(resaved(asOldFile(replaced("\"seed\"", R"("origin": [1, 2], "seed")"), 1)),
              testing::HasSubstr(R"(line 8: "style": "origin" needs "version": 3)"));
  EXPECT_TRUE(readHexmap(replaced("1e400", std::string(64, '[') + std::string(64, ']'))));
}

TEST(HexmapFormat, ListsPastTheirLimitAreRefusedWithTheirLength) {
  std::string entries;
  for (int i = 0; i < 298; ++i) entries += R"({"name": "", "color": "#000000"},)";
  EXPECT_THAT(resaved(replaced("\"palette\": [", "\"palette\": [" + entries)),
              testing::HasSubstr("300 entries, and the limit is 256"));
}

TEST(HexmapFormat, EveryTruncatedPrefixIsRefused) {
  for (std::size_t length = 0; length + 1 < kSmall.size(); ++length) {
    const Result<Map> map = readHexmap(std::string(kSmall.substr(0, length)));
    ASSERT_FALSE(map) << length;
    EXPECT_THAT(map.error(), testing::AnyOf(testing::HasSubstr("cut short"), testing::HasSubstr("closing quote"),
                                            testing::HasSubstr("empty")))
        << length;
  }
}

TEST(HexmapFormat, WhateverADamagedFileLoadsAsCanBeSavedAndLoaded) {
  forRandomCases(1500, [](Random& random) {
    std::string text(kSmall);
    constexpr std::string_view kBytes = "{}[],:\"\\0-9.e \0\xff";
    for (int i = between(random, 1, 3); i > 0; --i)
      text[between(random, 0, kSmall.size() - 1)] = kBytes[between(random, 0, kBytes.size() - 1)];
    if (const Result<Map> map = readHexmap(text)) CLAIM(readHexmap(bytesOf(*map)).value() == *map);
  });
}

TEST(JsonText, TypedValuesAreJsonIfTheyCanBeAndOtherwiseText) {
  const std::vector<std::pair<std::string, std::string>> cases{{"3.10", "3.10"},
                                                               {"true", "true"},
                                                               {"[1, 2]", "[1, 2]"},
                                                               {"red team", "\"red team\""},
                                                               {"", "\"\""},
                                                               {"\"3\"", "\"3\""},
                                                               {"1, \"b\": 2", R"("1, \"b\": 2")"},
                                                               {"1}", "\"1}\""}};
  for (const auto& [typed, json] : cases) {
    EXPECT_EQ(jsonFromTyped(typed), json);
    EXPECT_EQ(typedFromJson(json), typed);
  }
}

}  // namespace
}  // namespace hexmap::test
