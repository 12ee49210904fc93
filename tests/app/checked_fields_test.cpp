#include "ui/controls/checked_fields.h"

#include <gmock/gmock.h>

#include "app/panel_host.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "ui/interface.h"

namespace hexmap::test {
namespace {

class CheckedFields : public testing::Test {
 protected:
  void feed(const SDL_Event& event) {
    panels.feed(event);
    panels.settle(d.tab());
  }

  /// Clicks down the window at `x` until a text field that holds `value` takes the caret, and types over it.
  void typeOver(int x, std::string_view value, std::string_view typed) {
    panels.settle(d.tab());
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    for (int y = 100; y < static_cast<int>(context.IO.DisplaySize.y); y += 8) {
      feed({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
      if (ImGui::GetMouseCursor() != ImGuiMouseCursor_TextInput) continue;
      feed({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
      feed({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
      if (context.InputTextState.InitialTextA.Data != value) continue;
      for (const char letter : typed) feed({.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
      return;
    }
    FAIL() << "no field holds " << value;
  }

  static std::string message() {
    return textState().unusable.empty() ? "" : textState().unusable.begin()->second.message;
  }

  SDL_bool hinted = SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  Window window{Options(windowOptions())};
  ImGuiHost panels{window};
  Driver d{blankMap({3, 3})};
};

TEST_F(CheckedFields, ANegativeCostGetsAMessageAndChangesNothing) {
  const Map before = d.map();
  panels.ui.page = PanelPage::kRules;
  typeOver(30, "1", "-2");
  EXPECT_THAT(message(), testing::HasSubstr("a number from"));
  EXPECT_TRUE(d.map() == before);
}

TEST_F(CheckedFields, ADialogWithAnUnusableValueCannotBeAccepted) {
  d.act("Resize...");
  typeOver(140, "0", "2x");
  EXPECT_THAT(message(), testing::HasSubstr("a whole number"));
  panels.ui.key = "Return";
  panels.settle(d.tab());
  EXPECT_EQ(d.tab().dialogs.size(), 1);
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP})
    feed({.key = {.type = type, .keysym = {.scancode = SDL_SCANCODE_BACKSPACE, .sym = SDLK_BACKSPACE}}});
  panels.ui.key = {};
  EXPECT_EQ(message(), "");
  panels.ui.key = "Return";
  panels.settle(d.tab());
  finishJob(d.tab());
  EXPECT_EQ(d.tab().open.document.committed().grid.shape().height, 5);
}

}  // namespace
}  // namespace hexmap::test
