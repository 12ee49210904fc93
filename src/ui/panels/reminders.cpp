#include "editor/hex_words.h"
#include "editor/tools/shared_options.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {

void drawReminders(Tab& tab, const InterfaceState& ui) {
  struct ModeReminder {
    std::string words;
    std::string_view action;  ///< The id of the command that runs when the user clicks this mode reminder.
  };
  const Settings& settings = tab.editor.settings;
  std::vector<ModeReminder> reminders;
  const auto remind = [&](std::string_view words, std::string_view action) {
    reminders.push_back({fmt::format("{}   {}", words, icon::kRemove), action});
  };
  if (!settings.view[kViewPanelOption]) reminders.push_back({fmt::format("{}  Side panel", icon::kPanel), "panel"});
  if (settings.tools[kSymmetryOption] != SymmetryKind::kNone && !playersWatch(tab.open))
    remind(settings.tools.row(kSymmetryOption).alternatives[static_cast<int>(settings.tools[kSymmetryOption])].label,
           "symmetry.none");
  if (const Shared<CellSet> selection = selectionOf(tab.open); !selection->empty())
    remind(wordsForSelection(*selection), "select.none");
  if (const OpenMap& open = tab.open; !open.exports.lastPicture.empty() &&
                                      open.exports.lastPictureState == open.document.history().state() &&
                                      !playersWatch(open))
    reminders.push_back(
        {fmt::format("Saved {}. Click to open it", open.exports.lastPicture.filename().string()), "show-picture"});
  if (reminders.empty() || !tab.dialogs.empty()) return;

  const glm::vec2 corner = glm::vec2(ui.map.screen.corner) + em(0.5F);
  beginFloating("reminders", {corner.x, corner.y}, {0, 0});
  for (const ModeReminder& reminder : reminders) {
    const Action& action = actionWithId(tab.editor.actions, reminder.action);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    if (toggleButton(("##" + action.id).c_str(), action.id != "panel",
                     {sizeOfName(reminder.words).x + (2 * padding.x), 0}))
      runAction(tab, action);
    drawName(ImGui::GetWindowDrawList(), {ImGui::GetItemRectMin().x + padding.x, ImGui::GetItemRectMin().y + padding.y},
             kInk, reminder.words);
    tooltip(action.name, shortcutText(action));
    ImGui::SameLine();
  }
  ImGui::End();
}

}  // namespace hexmap
