#include "editor/hex_words.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {

void drawReminders(Editor& editor, const Interface& ui) {
  struct Reminder {
    std::string words;
    std::string_view action;  ///< Ends it.
  };
  const Settings& settings = editor.user.settings;
  std::vector<Reminder> reminders;
  const auto remind = [&](std::string_view words, std::string_view action) {
    reminders.push_back({fmt::format("{}   {}", words, icon::kRemove), action});
  };
  if (!settings.view.on("panel")) reminders.push_back({fmt::format("{}  Side panel", icon::kPanel), "panel"});
  if (!settings.tools.has("symmetry", "none") && !playersWatch(editor.open))
    remind(settings.tools.find("symmetry")->alternatives[settings.tools.whole("symmetry")].label, "symmetry.none");
  if (const Shared<CellSet> selection = selectionOf(editor.open); !selection->empty())
    remind(wordsForSelection(*selection), "select.none");
  if (!editor.open.lastPicture.empty() && !editor.notice.text.empty() && !playersWatch(editor.open))
    reminders.push_back({"Open the picture", "show-picture"});
  if (reminders.empty() || !editor.dialogs.empty()) return;

  const glm::vec2 corner = glm::vec2(ui.screen.corner) + em(0.5F);
  beginFloating("reminders", {corner.x, corner.y}, {0, 0});
  for (const Reminder& reminder : reminders) {
    const Action& action = actionWithId(editor.actions, reminder.action);
    if (toggleButton(fmt::format("{}###{}", reminder.words, action.id).c_str(), action.id != "panel"))
      runAction(editor, action);
    tooltip(action.name, shortcutText(action));
    ImGui::SameLine();
  }
  ImGui::End();
}

}  // namespace hexmap
