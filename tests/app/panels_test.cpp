#include "app/panels.h"

#include <gmock/gmock.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "app/gl_window.h"
#include "editor/dialog_commands.h"
#include "io/json_text.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "ui/interface.h"

namespace hexmap::test {
namespace {

class PanelsTest : public testing::Test {
 protected:
  GlWindow window;
  Panels panels{window};
};

TEST_F(PanelsTest, TextInputIsOnOnlyWhileAFieldMayWantIt) {
  Driver d(blankMap({3, 3}));
  const auto active = [&] {
    panels.settle(d.editor);
    Panels::restTextInput(d.editor);
    return SDL_IsTextInputActive() == SDL_TRUE;
  };
  EXPECT_FALSE(active());
  d.act("Search commands...");
  EXPECT_TRUE(active());
  closeDialog(d.editor);
  EXPECT_FALSE(active());
}

TEST_F(PanelsTest, AFrameDoesNotGoThroughHugeText) {
  SDL_SetWindowSize(window.window(), 1280, 900);
  const std::string huge(50'000'000, 'x');
  const UserData data{{{"blob", jsonString(huge)}}};
  Map map = blankMap({3, 3});
  map.data = data;
  map.palette = Palette{{huge, {}, data}};
  map.markers = Markers{{{1, 1}, huge, data}};
  Driver d(map);
  d.key("K");
  d.click({1, 1});
  // A copy of that size takes fresh pages from the system, which can be counted.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  const auto pagesTaken = [] {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
  };
  panels.settle(d.editor);
  for (const PanelTab tab : {PanelTab::kPalette, PanelTab::kMap, PanelTab::kMarkers}) {
    panels.ui.tab = tab;
    const auto before = pagesTaken();
    panels.ui.labels = labelsOf(d.editor, 16);
    panels.settle(d.editor);
    EXPECT_LT(pagesTaken() - before, 5000);
  }
  EXPECT_TRUE(d.map() == map);
}

}  // namespace
}  // namespace hexmap::test
