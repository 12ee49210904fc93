#include "platform/files.h"

#include <thread>

#include <gmock/gmock.h>

#include "base/bytes.h"
#include "platform/folders.h"
#include "platform/windows/win32.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

/// As a virus scanner does, sharing it with nobody.
OwnedWin32Handle hold(const Path& file) {
  return OwnedWin32Handle(
      CreateFileW(wideOf(file.string()).c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
}

TEST(SafeWrite, WaitsForAProgramThatBrieflyHoldsTheFile) {
  const Scratch folder;
  const Path file = writeText(folder / "map", "old");
  OwnedWin32Handle held = hold(file);
  std::jthread release;
  const auto write = [&](const ByteSink& sink) {
    sink("new");
    release = std::jthread([&] {
      Sleep(300);
      held.reset();
    });
  };
  EXPECT_EQ(writeFileSafely(file, write), Result<>());
  EXPECT_EQ(textOf(file), "new");
}

TEST(SafeWrite, AFileThatStaysHeldIsKeptWithNoLitter) {
  const Scratch folder;
  const Path file = writeText(folder / "map", "old");
  OwnedWin32Handle held = hold(file);
  EXPECT_FALSE(writeFileSafely(file, [](const ByteSink& sink) { sink("new"); }));
  held.reset();
  EXPECT_EQ(textOf(file), "old");
  EXPECT_THAT(namesIn(folder.path()), testing::ElementsAre("map"));
}

TEST(Paths, APlaceOnTheNetworkKeepsItsSlashes) {
  const Path file = R"(\\server\maps\old\..\a.hexmap)";
  EXPECT_EQ(wholePath(file).lexically_normal().string(), R"(\\server\maps\a.hexmap)");
  EXPECT_EQ(Path(file.generic_string()), file);
  EXPECT_EQ((file.parent_path() / "art/b.png").lexically_normal().generic_string(), "//server/maps/art/b.png");
  EXPECT_EQ(Path("//server/maps/art").lexically_proximate("//server/maps"), Path("art"));
  EXPECT_EQ(Path("//server/maps/art").lexically_proximate("C:/maps"), Path("//server/maps/art"));
}

}  // namespace
}  // namespace hexmap::test
