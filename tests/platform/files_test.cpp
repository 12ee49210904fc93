#include <gmock/gmock.h>

#include "exchange/formats.h"
#include "format/hexmap_format.h"
#include "platform/folders.h"
#include "platform/saving.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

namespace fs = std::filesystem;

TEST(SafeWrite, AReadOnlyFileOrAFolderIsRefused) {
  const Scratch folder;
  fs::permissions(writeText(folder / "map", "old"), fs::perms(0444));
  EXPECT_THAT(saveText(folder / "map", "new").error(), testing::HasSubstr("read-only"));
  EXPECT_EQ(textOf(folder / "map"), "old");
  EXPECT_FALSE(saveText(folder.path(), "new"));
}

TEST(Files, NamesMayBeLongAndInAnyScript) {
  const Scratch scratch;
  Path folder = scratch / "Štěpán" / "地図 1";
  for (int depth = 0; depth < 5; ++depth) folder = folder / std::string(70, 'x');
  const Path file = folder / "🏰 hrad.hexmap";
  ASSERT_TRUE(makeFolder(folder));
  ASSERT_TRUE(saveText(file, "old") && saveText(file, "new"));
  ASSERT_TRUE(appendToFile(file, [](const ByteSink& sink) { sink("er\r\n\x1a."); }));
  EXPECT_EQ(textOf(file), "newer\r\n\x1a.");
  EXPECT_EQ(FileReader(file).read(3, 2), "er");
  EXPECT_THAT(namesIn(folder), testing::ElementsAre("🏰 hrad.hexmap"));
  EXPECT_TRUE(liesWithin(file, scratch / "Štěpán") && !liesWithin(scratch / "Štěpán/../a", scratch / "Štěpán"));
  EXPECT_TRUE(sameFile(file, folder / "." / file.filename()) && !sameFile(file, folder));
  EXPECT_EQ(ageOf(file).count(), 0);
  removeEntry(scratch / "Štěpán");
  EXPECT_THAT(namesIn(scratch.path()), testing::IsEmpty());
}

TEST(Files, OnePastTheLimitIsRefusedUnread) {
  const Scratch folder;
  fs::resize_file(writeText(folder / "huge.hexmap", ""), kMaxHexmapBytes + 1);
  EXPECT_THAT(loadMap(basicFormats(), folder / "huge.hexmap").error(),
              testing::HasSubstr("huge.hexmap: the file has 10737418241 bytes"));
  fs::resize_file(writeText(folder / "huge.board", ""), kMaxFileBytes + 1);
  EXPECT_THAT(loadMap(basicFormats(), folder / "huge.board").error(),
              testing::HasSubstr("huge.board: the file has 1073741825 bytes"));
}

}  // namespace
}  // namespace hexmap::test
