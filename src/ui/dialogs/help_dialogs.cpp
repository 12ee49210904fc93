#include <cmath>

#include "editor/commands/actions.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

struct SheetLine {
  std::string name;
  std::string keys;  ///< Empty for a heading.
};

std::vector<SheetLine> sheetLines(const Actions& actions) {
  std::vector<SheetLine> lines{{"Mouse and camera"}};
  for (const auto& [input, effect] : pointerControls()) lines.push_back({std::string(effect), std::string(input)});
  std::string section;
  for (const Action& action : actions) {
    if (action.shortcuts.empty()) continue;
    if (const std::string menu = action.menu.substr(0, action.menu.find('/')); std::exchange(section, menu) != menu)
      lines.push_back({menu});
    const bool hasOther = action.shortcuts.size() > 1 && action.shortcuts[1].key != action.shortcuts[0].key;
    lines.push_back(
        {action.name, hasOther ? shortcutText(action) + ", " + shortcutText(action, 1) : shortcutText(action)});
  }
  return lines;
}

}  // namespace

void drawDialog(Editor& editor, Modal& modal, ShortcutSheet& /*sheet*/) {
  if (!beginModal("Shortcuts", 72)) return;
  const std::vector<SheetLine> lines = sheetLines(editor.actions);
  const int columns = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / em(16.5F)), 1, 4);
  const int rows = (static_cast<int>(lines.size()) + columns - 1) / columns;
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {std::round(em(0.9F)), 0});
  if (ImGui::BeginTable("sheet", columns, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV)) {
    for (int index = 0; index < std::ssize(lines); ++index) {
      // A heading stays with what follows it.
      const bool afterHeading = index > 0 && lines[index - 1].keys.empty();
      if ((index % rows == 0 && !afterHeading) || (index % rows == rows - 1 && lines[index].keys.empty()))
        ImGui::TableNextColumn();
      if (lines[index].keys.empty()) {
        wrappedText(lines[index].name, kHighlight);
      } else {
        listRow(index, lines[index].name, false, lines[index].keys);
      }
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  if (buttonRow(std::array<std::string, 1>{"Close"}) || modal.key == "Escape" || modal.key == "F1" ||
      isEnter(modal.key))
    modal.then = closeDialog;
  ImGui::EndPopup();
}

void drawDialog(Editor& editor, Modal& modal, CommandSearch& search) {
  if (!beginModal("Search commands", 28)) return;
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool retyped = textField("##query", search.query, "Type a few letters, then Enter");
  std::vector<const Action*> found = searchActions(editor.actions, search.query);
  std::erase_if(found, [&](const Action* action) { return !isEnabled(editor, *action); });
  const int move = (modal.key == "Down" ? 1 : 0) - (modal.key == "Up" ? 1 : 0);
  search.highlighted =
      retyped ? 0 : std::max(0, std::min(search.highlighted + move, static_cast<int>(found.size()) - 1));

  const Action* chosen = isEnter(modal.key) && !found.empty() ? found[search.highlighted] : nullptr;
  if (ImGui::BeginChild("found", {0, std::clamp(ImGui::GetIO().DisplaySize.y - em(11), em(3), em(16))})) {
    if (found.empty()) dimText("No command that can run now has that in its name");
    for (int index = 0; index < std::ssize(found); ++index) {
      const Action& action = *found[index];
      if (listRow(index, action.name, index == search.highlighted,
                  action.shortcuts.empty() ? action.menu : shortcutText(action)))
        chosen = &action;
      if (index == search.highlighted && (move != 0 || retyped)) ImGui::SetScrollHereY();
    }
  }
  ImGui::EndChild();
  if (ImGui::Button("Close", {-FLT_MIN, 0}) || modal.key == "Escape" || isEnter(modal.key) || chosen != nullptr) {
    modal.then = [chosen](Editor& asked) {
      closeDialog(asked);
      if (chosen != nullptr) runAction(asked, *chosen);
    };
  }
  ImGui::EndPopup();
}

}  // namespace hexmap
