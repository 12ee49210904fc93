#include "art/zip.h"
#include "cli/converting.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Exported, APictureOutsideTheMapsFolderIsPackedOnlyWhenAllowed) {
  const Path map = dataPath("cases/secrets/outside-picture/inbox/m.hexmap");
  const auto entries = [](const Path& zip) { return ZipReader::open(textOf(zip)).value()->names(); };
  EXPECT_THAT(entries(convert(map, "x.zip")), testing::ElementsAre("map.hexmap"));
  EXPECT_THAT(last.out, testing::AllOf(HasSubstr("a.png"), HasSubstr("--allow-outside")));
  EXPECT_THAT(entries(convert(map, "x.zip", {"--allow-outside"})),
              testing::ElementsAre("map.hexmap", "underlay/a.png"));
}

TEST_F(Exported, AMapFromAZipGetsItsArtBesideIt) {
  convert(dataPath("cases/edits/zip-art/m.zip"), "m.hexmap");
  EXPECT_THAT(namesIn(folder.path()), testing::ElementsAre("art", "m.hexmap", "sketch.png", "t.hextheme"));
  EXPECT_THAT(textOf(folder / "m.hexmap"), Not(HasSubstr("zip")));
}

TEST_F(Exported, AMergeWithAVersionFromAnotherFolderKeepsTheThemesPath) {
  for (const std::string name : {"game/base.hexmap", "game/ours.hexmap", "game/t.hextheme", "backup/jan/theirs.hexmap"})
    writeText(folder / name, textOf(dataPath("cases/edits/merge-theme/" + name)));
  const Path ours = folder / "game/ours.hexmap";
  const Path theirs = folder / "backup/jan/theirs.hexmap";
  EXPECT_EQ(runHexmap({"diff", theirs, ours}).status, 0);
  EXPECT_EQ(runHexmap({"merge", folder / "game/base.hexmap", ours, theirs}).status, 0);
  EXPECT_THAT(textOf(ours), HasSubstr(R"("theme": "t.hextheme")"));
}

TEST_F(Exported, ARenderForThePlayersRefusesFogInTheWrongPlace) {
  last = runHexmap({"render", dataPath("cases/secrets/misplaced-fog/m.hexmap"), folder / "x.png"});
  EXPECT_EQ(last.status, 1);
  EXPECT_THAT(last.err, HasSubstr("looks like fog"));
}

TEST_F(Exported, EachOfTheGameMastersSheetsSaysWhoseItIs) {
  const Path map = dataPath("cases/secrets/board/m.hexmap");
  const auto pagesOf = [&](const std::string& audience) {
    return run({"pdftotext", convert(map, "x.pdf", {"--for", audience, "--key"}), "-"}).out;
  };
  EXPECT_THAT(pagesOf("gm"), testing::MatchesRegex(".*Game master's copy.*\f.*Game master's copy.*\f"));
  EXPECT_THAT(pagesOf("players"), Not(HasSubstr("Game master")));
  EXPECT_THAT(textOf(convert(map, "x.html", {"--for", "gm"})), HasSubstr("Game master's copy"));
  EXPECT_THAT(textOf(convert(map, "x.html")), Not(HasSubstr("Game master")));
}

TEST_F(Exported, TheFilesOfVersion020OpenWhole) {
  for (const std::string name : {"campaign.hexmap", "own_keys.hexmap", "own.hextheme", "sketch.png", "art/moss.png"})
    writeText(folder / name, textOf(dataPath("released/0.2.0/" + name)));
  for (const Path& file : {folder / "campaign.hexmap", dataPath("released/0.2.0/campaign.zip")})
    EXPECT_EQ(asOldFile(textOf(convert(file, "again.hexmap"))), textOf(folder / "campaign.hexmap"));
  convert(folder / "campaign.hexmap", "again.hexmap");
  EXPECT_EQ(last.err, "");
  EXPECT_EQ(textOf(convert(folder / "own_keys.hexmap", "again.hexmap")),
            textOf(dataPath("migrated/own_keys_0.2.0.hexmap")));
  EXPECT_THAT(last.err, testing::HasSubstr(R"(a terrain's "uid", the map's "lines")"));
}

}  // namespace
}  // namespace hexmap::test
