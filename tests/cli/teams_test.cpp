#include <gmock/gmock.h>

#include "edit/palette_edit.h"
#include "format/hexmap_format.h"
#include "generate/world.h"
#include "map/cell_rect.h"
#include "map/map.h"
#include "map/reframe.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

/// A repository that is set up with the manual's own lines, with a world on its first commit.
class Git : public testing::Test {
 protected:
  void SetUp() override {
    const std::string manual = textOf(Path(HEXMAP_SOURCE) / "docs/teams.md");
    const std::size_t first = manual.find("```sh\n") + 6;
    writeText(file, bytesOf(base));
    ASSERT_EQ(shell("git init -qb main && " + manual.substr(first, manual.find("```", first) - first) +
                    "git add . && git commit -qm base")
                  .status,
              0);
  }

  [[nodiscard]] Outcome shell(const std::string& script) const {
    return run({"-C", folder.path(), "HOME=" + folder.path().string(), "GIT_CONFIG_NOSYSTEM=1", "GIT_AUTHOR_NAME=test",
                "GIT_COMMITTER_NAME=test", "EMAIL=test@example.org", "sh", "-ec",
                fmt::format("PATH='{}':$PATH; {}", Path(HEXMAP_PROGRAM).parent_path().string(), script)});
  }

  [[nodiscard]] Outcome merge(const Map& ours, const Map& theirs, const std::string& before = "") const {
    writeText(file, bytesOf(theirs));
    EXPECT_EQ(shell("git checkout -qb theirs && git commit -qam theirs && git checkout -q main").status, 0);
    writeText(file, bytesOf(ours));
    return shell("git commit -qam ours; " + before + "git merge -m merged theirs");
  }

  Scratch folder;
  Path file = folder / "our world.hexmap";
  Map base = readHexmap(bytesOf(generateWorld({.shape = {40, 30}, .regions = 4}).value().map)).value();
  static Map west(const Map& map) { return withCell(map, {2, 15}, {2, 9}); }
  static Map east(const Map& map) { return withCell(map, {37, 15}, {5, 7}); }
};

TEST_F(Git, TheWestAndTheEastOfOneRowMerge) {
  EXPECT_EQ(merge(west(base), east(base)).status, 0);
  EXPECT_EQ(mapFromFile(file), west(east(base)));
  EXPECT_THAT(shell("git difftool -y -t hexmap HEAD^ HEAD || true").out, HasSubstr("37,15"));
}

TEST_F(Git, TheDifftoolTellsOfAMapThatWasAddedOrDeleted) {
  EXPECT_THAT(shell("git mv our*.hexmap new.hexmap; git difftool -y -t hexmap --cached --no-renames || true").out,
              testing::AllOf(HasSubstr("40 x 30 hexes was added"), HasSubstr("40 x 30 hexes was deleted")));
}

TEST_F(Git, MapsInLfsMergeWithTheManualsDriverAndThePlainOneSaysSo) {
  const std::string manual = textOf(Path(HEXMAP_SOURCE) / "docs/teams.md");
  const std::size_t first = manual.find("```sh\n", manual.find("## With Git LFS")) + 6;
  const std::string lines = manual.substr(first, manual.find("```", first) - first);
  ASSERT_EQ(shell("git lfs install --local; " + lines + "git add --renormalize .; git commit -qm lfs").status, 0);
  ASSERT_THAT(shell("git show 'HEAD:our world.hexmap'").out, HasSubstr("git-lfs"));
  EXPECT_EQ(merge(west(base), east(base)).status, 0);
  EXPECT_EQ(mapFromFile(file), west(east(base)));
  EXPECT_THAT(shell("git reset -q --hard HEAD^; git -c 'merge.hexmap.driver=hexmap merge %O %A %B' merge theirs").err,
              testing::AllOf(HasSubstr("Git LFS pointer"), HasSubstr("git lfs merge-driver")));
}

TEST_F(Git, LineEndsAndAByteOrderMarkMakeNoConflict) {
  const Path cases = dataPath("cases/imports/git-files");
  const Path out = folder / "out.hexmap";
  ASSERT_EQ(runHexmap({"merge", cases / "base.hexmap", cases / "ours.hexmap", cases / "theirs.hexmap", "--output", out})
                .status,
            0);
  EXPECT_EQ(mapFromFile(out).grid.at({0, 0}).level(), 2);
  EXPECT_EQ(mapFromFile(out).grid.at({3, 2}).level(), 5);
}

TEST_F(Git, AReorderedPaletteMergesIntoTheRightTerrain) {
  EXPECT_EQ(merge(moveEntry(west(base), 5, 0), east(base)).status, 0);
  EXPECT_EQ(mapFromFile(file), moveEntry(west(east(base)), 5, 0));
}

TEST_F(Git, AResizeOnOneSideMerges) {
  const CellRect frame{{-7, -3}, {40, 28}};
  EXPECT_EQ(merge(west(base), reframe(east(base), frame).value()).status, 0);
  EXPECT_EQ(mapFromFile(file), reframe(west(east(base)), frame).value());
}

TEST_F(Git, AConflictIsListedAndLeavesAMapWithOurs) {
  const Outcome outcome = merge(west(base), withCell(east(base), {2, 15}, {2, 20}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("2,15 +both changed 1 hex.*elevation 20"));
  EXPECT_EQ(mapFromFile(file).conflicts->size(), 1);
  Map settled = mapFromFile(file);
  settled.conflicts = {};
  EXPECT_EQ(settled, west(east(base)));
}

TEST_F(Git, ConflictMarksAreNamedAndTheirAdviceWorks) {
  EXPECT_EQ(
      merge(west(base), east(base), "mv .gitattributes off; git rm -q --cached .gitattributes; git commit -qm off; ")
          .status,
      1);
  EXPECT_THAT(runHexmap({"info", file}).err, HasSubstr("git's conflict marks"));
  EXPECT_EQ(shell("mv off .gitattributes; git checkout --merge 'our world.hexmap'").status, 0);
  EXPECT_EQ(mapFromFile(file), west(east(base)));
}

TEST_F(Git, DiffAndMergeOnTheirOwn) {
  const Path other = writeText(folder / "other.hexmap", bytesOf(west(base)));
  EXPECT_EQ(runHexmap({"diff", file, file}).status, 0);
  const Outcome outcome = runHexmap({"diff", file, other, "--json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr(R"("same": false)"), HasSubstr("[[2,15]]")));
  EXPECT_EQ(outcome.err, "");

  const Path out = writeText(folder / "out.hexmap", "precious");
  EXPECT_THAT(runHexmap({"merge", file, file, other, "--output", out}).err, HasSubstr("--force"));
  EXPECT_EQ(runHexmap({"merge", file, other, out}).status, 1);
  EXPECT_EQ(textOf(out), "precious");
  EXPECT_EQ(runHexmap({"merge", file, file, other, "--output", out, "--force"}).status, 0);
  EXPECT_EQ(mapFromFile(out), west(base));
}

}  // namespace
}  // namespace hexmap::test
