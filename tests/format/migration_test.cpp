#include <gmock/gmock.h>

#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/players/players.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string releasedText(const std::string& name) { return textOf(dataPath("released/" + name + ".hexmap")); }

TEST(Migration, AddsOnlyUidsAndTheVersionToAFileWithoutReservedKeys) {
  for (const auto& [name, version] : {std::pair("0.1.0/world", 1), std::pair("0.2.0/campaign", 2)}) {
    const HexmapFile file = readHexmapFile(releasedText(name)).value();
    EXPECT_THAT(bytesOf(file.map), AllOf(HasSubstr(R"("version": 3)"), HasSubstr(R"("uid")")));
    EXPECT_EQ(asOldFile(bytesOf(file.map), version), releasedText(name));
    EXPECT_THAT(file.warnings, testing::IsEmpty());
  }
}

// Two people may migrate one file with different releases, on different systems.
TEST(Migration, GivesTheSameUidsInEveryRelease) {
  const Map map = readHexmap(releasedText("0.2.0/campaign")).value();
  EXPECT_THAT((std::array{map.palette->front().uid.text, map.markers->front().uid.text, map.fields->front().uid.text,
                          map.fields->front().regions->front().uid.text}),
              ElementsAre("h2D2jaLyFP", "hC4JJXHN8x", "h5mchsDmBx", "hiGpWNQqYu"));
}

TEST(Migration, MovesTheUsersReservedKeysIntoPropertiesAndSaysSo) {
  const HexmapFile file = readHexmapFile(R"({"format": "hexmap", "version": 2, "width": 2, "height": 2,
      "palette": [{"name": "grass", "color": "#00ff00"}], "sides": [1.50], "properties": {"sides": 6},
      "markers": [{"col": 0, "row": 0, "name": "Inn", "uid": 7, "id": 8}]})")
                              .value();
  EXPECT_EQ(*file.map.data, (UserData{{{"sides", "6"}, {"sides2", "[1.50]"}}}));
  EXPECT_EQ(file.map.markers->front().data, (UserData{{{"uid", "7"}}, {{"id", "8"}}}));
  EXPECT_THAT(file.warnings, ElementsAre(AllOf(HasSubstr(R"("sides" (as "sides2"))"), HasSubstr(R"("uid")"))));
  EXPECT_THAT(readHexmapFile(bytesOf(file.map)).value().warnings, testing::IsEmpty());
}

TEST(Migration, TheEditorTellsOfKeysThatMoved) {
  Driver d(blankMap({1, 1}));
  d.act("Open...");
  d.chooseFile(dataPath("released/0.2.0/own_keys.hexmap"));
  EXPECT_THAT(d.promptText(), HasSubstr("properties"));
}

TEST(Migration, TheUidsOfThePlayersFileTellNothingOfTheGameMasters) {
  const Map map = readHexmap(releasedText("0.2.0/campaign")).value();
  Map other = map;
  Markers places = map.markers->toVector();
  for (Marker& place : places) place.uid.text += "-the-traitor";
  other.markers = places;
  EXPECT_THAT(bytesOf(forPlayers(other)), AllOf(bytesOf(forPlayers(map)), Not(HasSubstr("traitor"))));
}

}  // namespace
}  // namespace hexmap::test
