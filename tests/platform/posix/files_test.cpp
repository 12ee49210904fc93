#include <clocale>
#include <csignal>
#include <locale>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "exchange/formats.h"
#include "format/hexmap_format.h"
#include "platform/saving.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

namespace fs = std::filesystem;

TEST(SafeWrite, ALinkStillLeadsToTheSavedFileAndTheModeIsKept) {
  const Scratch folder;
  fs::permissions(writeText(folder / "maps/real", "old"), fs::perms(0640));
  fs::create_symlink("maps/real", folder / "link");
  fs::create_symlink("maps/future", folder / "dangling");
  ASSERT_TRUE(saveText(folder / "link", "new"));
  ASSERT_TRUE(saveText(folder / "dangling", "made"));
  EXPECT_TRUE(fs::is_symlink(folder / "link") && fs::is_symlink(folder / "dangling"));
  EXPECT_EQ(textOf(folder / "maps/real"), "new");
  EXPECT_EQ(textOf(folder / "maps/future"), "made");
  EXPECT_EQ(fs::status(folder / "maps/real").permissions(), fs::perms(0640));
}

TEST(SafeWrite, RunningOutOfRoomKeepsTheOldBytesAndLeavesNoLitter) {
  const Scratch folder;
  writeText(folder / "map", "old");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit tight{1000, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  // The shorter text fails only when it is flushed.
  for (const std::size_t length : {2000, 100'000}) {
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<> saved = saveText(folder / "map", std::string(length, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);
    EXPECT_FALSE(saved);
    EXPECT_EQ(textOf(folder / "map"), "old");
    EXPECT_THAT(namesIn(folder.path()), testing::ElementsAre("map"));
  }
}

TEST(Formats, EveryOutputIsTheSameUnderAGermanLocale) {
  const Scratch folder;
  Random random(5);
  Map map = randomMap(random, 12);
  map.style = {.radius = 999.5, .elevationStep = 400.25};
  const auto outputs = [&] {
    std::vector<std::string> all;
    for (const FileFormat& format : basicFormats()) {
      const Path path = folder / "out" / ("map" + std::string(format.extension));
      fs::create_directories(path.parent_path());
      if (format.write && saveMap(format, {.map = map, .options = format.writeOptions}, path))
        all.push_back(textOf(path));
    }
    all.push_back(bytesOf(mapFromFile(folder / "out/map.hexmap")));
    return all;
  };
  const std::vector<std::string> plain = outputs();
  ASSERT_GE(plain.size(), 8);

  ASSERT_EQ(run({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE"}).status, 0);
  setenv("LOCPATH", folder.path().string().c_str(), 1);
  std::locale::global(std::locale("de_DE"));
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  const std::vector<std::string> german = outputs();
  std::locale::global(std::locale::classic());
  unsetenv("LOCPATH");
  EXPECT_TRUE(german == plain);
}

}  // namespace
}  // namespace hexmap::test
