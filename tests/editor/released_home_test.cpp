#include <sstream>

#include <gmock/gmock.h>

#include "map/builtin.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

/// An editor whose user's folder is a copy of the one that the window of version 0.2.0 wrote.
class HomeOfVersion020 : public testing::Test {
 protected:
  static Path filled(const Scratch& folder) {
    std::filesystem::copy(dataPath("released/0.2.0/home"), folder.path(), std::filesystem::copy_options::recursive);
    return folder.path();
  }

  Scratch home;
  Driver d{blankMap({1, 1}), {}, filled(home)};
};

TEST_F(HomeOfVersion020, ItsJournalGivesTheMapThatItWentOnToSave) {
  recoverLatest(d);
  EXPECT_EQ(asOldFile(bytesOf(d.map())), textOf(home / "saved_after_the_journal.hexmap"));
}

TEST_F(HomeOfVersion020, ItsStampAndItsLandscapeOpenWhole) {
  const auto& stamp = d.editor.stamps.items().at(0);
  EXPECT_EQ(asOldFile(bytesOf(stamp.map)), textOf(stamp.file));
  const auto& landscape = d.editor.landscapes.items().at(0);
  EXPECT_EQ(landscape.name, "Landscape 1");
  EXPECT_EQ(asOldFile(bytesOf(landscape.map), 1), textOf(landscape.file));
}

TEST_F(HomeOfVersion020, ItsSettingsAreKept) {
  saveSettings(d.editor.settings, home / "again.json").value();
  const std::string again = textOf(home / "again.json");
  std::istringstream old(textOf(dataPath("released/0.2.0/home/settings.json")));
  int checked = 0;
  for (std::string line; std::getline(old, line);) {
    // The exports that need a window are not among this editor's formats. Each system spells paths its own way.
    if (!line.contains(':') || line.contains("\"export.") || line.contains("\"recent\"")) continue;
    if (line.ends_with(',')) line.pop_back();
    EXPECT_THAT(again, testing::HasSubstr(line));
    ++checked;
  }
  EXPECT_GT(checked, 50);
  EXPECT_THAT(d.editor.settings.recent, testing::ElementsAre(Path("/home/player/maps/campaign.hexmap")));
}

}  // namespace
}  // namespace hexmap::test
