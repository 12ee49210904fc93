// Boards, scenes and prints must be of use in the program that they are made for.

#include <gmock/gmock.h>

#include "exchange/boards/megamek.h"
#include "exchange/formats.h"
#include "exchange/pictures/foundry_scene.h"
#include "exchange/pictures/tabletops.h"
#include "map/builtin.h"
#include "map/game/towns.h"
#include "map/grid_edit.h"
#include "support/exported.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Handover : public testing::Test {
 protected:
  std::string boardFor(ExportAudience audience, const Map& map) {
    saveMap(megaMekFormat(), {.map = map, .audience = audience}, folder / "a.board").value();
    return textOf(folder / "a.board");
  }

  static ExportRequest forTabletop(const Map& map, std::string_view tabletop) {
    ExportRequest what{
        .map = map, .options = OptionDeclarations{tabletopOption()} + hexSizeOptions(OptionAvailability::kEverywhere)};
    what.options.parse("tabletop", tabletop).value();
    return what;
  }

  /// The scene, and after it the steps.
  static std::string foundryFilesOf(const Map& map) {
    const ExportRequest what = forTabletop(map, "foundry");
    const TabletopPicture picture = pictureFor(what).value();
    return foundryScene(what, picture.frame, "a.png") + stepsFor(what, picture);
  }

  Scratch folder;
};

TEST_F(Handover, RapidsOnABoardAreAtLeastOneDeep) {
  Map map = withCell(blankMap({2, 1, kLayouts[2]}), {1, 0}, {.elevation = -2, .water = 2});
  map.palette = Palette{{"rapids"}};
  EXPECT_THAT(exported(map, ".board"),
              AllOf(HasSubstr(R"(0101 0 "water:1;rapids:1")"), HasSubstr(R"(0201 0 "rapids:1;water:2")")));
}

TEST_F(Handover, ThePlayersGetOtherPeoplesBoardsAsTheyCame) {
  const Path samples = Path(HEXMAP_SAMPLES) / "megamek";
  if (!std::filesystem::exists(samples)) GTEST_SKIP() << "the sample maps are absent";
  for (const char* name :
       {"city_park.board", "grand_valley_bridge.board", "cliff_top.board", "auto_road_exits.board"}) {
    Map map = readMegaMek(textOf(samples / name)).value().map;
    map.data = UserData();
    map.markers = Markers();
    EXPECT_EQ(boardFor(ExportAudience::kPlayers, map), boardFor(ExportAudience::kGameMaster, map)) << name;
  }
}

TEST_F(Handover, ThePlayersBoardKeepsSeenHexesAndNothingOfHiddenOnes) {
  const std::string seen = R"(hex 0101 1 "pavement:1;fluff:7" "Mars")";
  const auto handedOut = [&](const std::string& exits, const std::string& hidden) {
    const std::string text = fmt::format(
        "size 1 3\noption exit_roads_to_pavement false\n{}\nhex 0102 0 \"building:3:{};bldg_cf:90;bldg_elev:2\" "
        "\"\"\nhex 0103 {}",
        seen, exits, hidden);
    return boardFor(ExportAudience::kPlayers, withHidden(readMegaMek(text).value().map, CellSet(rectOf({0, 2}))));
  };
  const std::string board = handedOut("10", R"(4 "building:3:1;bldg_cf:90;bldg_elev:2;fluff:99" "lunar")");
  EXPECT_THAT(board, AllOf(HasSubstr(seen), HasSubstr("building:3:2;"), HasSubstr("exit_roads_to_pavement false")));
  EXPECT_EQ(board, handedOut("2", R"(0 "" "")"));
}

TEST_F(Handover, ASecretTownOnABoardLooksLikeTheLandAroundIt) {
  Map map = readMegaMek(R"(size 1 2
hex 0101 0 "rough:2" "Grass"
hex 0102 0 "pavement:1;building:3;bldg_cf:90;bldg_elev:2;fluff:7" "lunar")")
                .value()
                .map;
  map.markers = Markers{{{0, 1}, "Base", {{townProperty(TownSize::kVillage)}}, {.secret = true}}};
  EXPECT_THAT(boardFor(ExportAudience::kPlayers, map), HasSubstr(R"(hex 0102 0 "rough:2" "Grass")"));
}

TEST_F(Handover, EveryStableFoundry12TakesTheSceneWhoseTownWallsBlockSight) {
  const std::string scene = foundryFilesOf(withCell(blankMap({3, 3}), {1, 1}, {.roads = 1, .walls = 1}));
  EXPECT_THAT(scene, AllOf(HasSubstr(R"("coreVersion": "12.324")"), HasSubstr(R"("tokenVision": true)"),
                           HasSubstr(R"("door": 1)"), HasSubstr(R"("sight": 20)"), Not(HasSubstr(R"("sight": 0)"))));
}

TEST_F(Handover, FoundrysTownWallsStopAtCliffsAndOpenForRivers) {
  const auto sceneAround = [&](HexCell town) { return foundryFilesOf(withCell(blankMap({3, 3}), {1, 1}, town)); };
  EXPECT_THAT(sceneAround({.elevation = 2, .walls = 1}), Not(HasSubstr(R"("move": 20)")));
  EXPECT_THAT(sceneAround({.river = 2, .walls = 1}), HasSubstr(R"("sight": 0, "light": 0, "sound": 0, "move": 20)"));
}

TEST_F(Handover, ASceneWithTooManyWallsKeepsThoseOfBuildingsOrHasNoVision) {
  Map hills = blankMap({120, 120});
  hills.grid =
      makeGrid(hills.grid.shape(), [](Offset at) { return at.row % 2 == 0 ? HexCell{.elevation = 1} : HexCell{}; });
  EXPECT_THAT(foundryFilesOf(hills), AllOf(HasSubstr(R"("tokenVision": false)"), HasSubstr("Token Vision is off")));
  EXPECT_THAT(foundryFilesOf(withCell(hills, {110, 110}, {.structure = 2})),
              AllOf(HasSubstr(R"("tokenVision": true)"), HasSubstr(R"("move": 20)"), Not(HasSubstr(R"("move": 0)")),
                    HasSubstr("only buildings and town walls block sight")));
}

TEST_F(Handover, APictureThatRoll20WouldRefuseGetsAdvice) {
  const Options roll20 = forTabletop(blankMap({1, 1}), "roll20").options;
  const Path large = writeText(folder / "large.png", std::string(std::size_t{13'700} * 1000, ' '));
  EXPECT_THAT(remarkOnUpload(roll20, large), AllOf(HasSubstr("13.7 MB"), HasSubstr("10 MB"), HasSubstr("JPEG")));
  EXPECT_EQ(remarkOnUpload(roll20, writeText(folder / "small.png", " ")), "");
  EXPECT_EQ(remarkOnUpload(forTabletop(blankMap({1, 1}), "foundry").options, large), "");
}

TEST_F(Handover, APrintWhoseHexesWouldBeSpecksIsRefusedUnlessTheirSizeIsGiven) {
  const Map strip = blankMap({800, 2});
  EXPECT_THAT(exportTo(strip, folder / "a.stl").error(), AllOf(HasSubstr("0.25 mm"), HasSubstr("give a hex width")));
  EXPECT_THAT(exportTo(strip, folder / "a.stl", {{"hex-mm", "0.25"}}).value(), HasSubstr("0.25 mm a hex"));
}

}  // namespace
}  // namespace hexmap::test
