#include <cmath>

#include <fmt/format.h>

#include "editor/commands/actions.h"
#include "editor/dialogs/help.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

/// One line of the keyboard shortcuts dialog. A heading line has neither keys nor a command.
struct KeyListRow {
  std::string name;
  std::string keys;
  const Action* action = nullptr;
};

/// Returns the lines of the keyboard shortcuts dialog. With an empty search, it lists the commands that have or had a
/// shortcut.
std::vector<KeyListRow> sheetLines(const Actions& actions, std::string_view query) {
  std::vector<KeyListRow> lines;
  if (query.empty()) {
    lines.push_back({"Mouse and trackpad"});
    for (const auto& [input, effect] : pointerControls()) lines.push_back({std::string(effect), std::string(input)});
  }
  const std::vector<const Action*> found = searchActions(actions, query);
  std::string section;
  for (const Action& action : actions) {
    if (query.empty() ? action.defaults.empty() && !action.rebound : std::ranges::count(found, &action) == 0) continue;
    if (const std::string menu = action.menu.substr(0, action.menu.find('/')); std::exchange(section, menu) != menu)
      lines.push_back({menu});
    const bool hasOther = action.labels.size() > 1 && action.shortcuts[1].key != action.shortcuts[0].key;
    const std::string keys = hasOther ? shortcutText(action) + ", " + shortcutText(action, 1) : shortcutText(action);
    lines.push_back({action.name, keys.empty() ? "no key" : keys, &action});
  }
  return lines;
}

void drawSheetLine(const Editor& editor, KeyBindingsDialog& sheet, const KeyListRow& line, int index) {
  if (line.keys.empty()) {
    colouredText(line.name, kHighlight);
    return;
  }
  const Action* action = line.action;
  const bool awaited = action != nullptr && action->id == sheet.awaited;
  const bool clashes = action != nullptr && clashOf(editor.actions, *action, editor.keyboard) != nullptr;
  ImGui::PushStyleColor(ImGuiCol_Text, clashes ? kTrouble : kInk);
  ImGui::PushStyleColor(ImGuiCol_TextDisabled,
                        action != nullptr && action->rebound ? kGood : ImGui::GetColorU32(ImGuiCol_TextDisabled));
  if (listRow(index, line.name, awaited, awaited ? "press a key" : line.keys) && action != nullptr)
    sheet.awaited = action->id;
  ImGui::PopStyleColor(2);
}

void drawSheetLines(const Editor& editor, KeyBindingsDialog& sheet) {
  const std::vector<KeyListRow> lines = sheetLines(editor.actions, sheet.query);
  const int columns = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / em(17)), 1, 4);
  const int rows = (static_cast<int>(lines.size()) + columns - 1) / columns;
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {std::round(em(0.7F)), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), std::round(em(0.19F))});
  if (ImGui::BeginTable("sheet", columns, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV)) {
    int inColumn = rows;
    for (int index = 0; index < std::ssize(lines); ++index, ++inColumn) {
      // The list of shortcuts never breaks into a new column directly after a heading.
      if (inColumn >= rows && (index == 0 || !lines[index - 1].keys.empty())) {
        ImGui::TableNextColumn();
        inColumn = 0;
      }
      drawSheetLine(editor, sheet, lines[index], index);
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
}

void drawSheetFoot(Editor& editor, KeyBindingsDialog& sheet) {
  ImGui::AlignTextToFramePadding();
  if (!sheet.awaited.empty()) {
    const Action& action = actionWithId(editor.actions, sheet.awaited);
    colouredText(fmt::format("Press the new key for {}, or Escape.", action.name), kHighlight);
    ImGui::SameLine();
    if (ImGui::Button("No key")) chooseKey(editor, std::exchange(sheet.awaited, {}), "");
    ImGui::SameLine();
    if (ImGui::Button("Its usual key")) chooseKey(editor, std::exchange(sheet.awaited, {}), std::nullopt);
    return;
  }
  for (const Action& action : editor.actions) {
    const Action* winner = clashOf(editor.actions, action, editor.keyboard);
    if (winner == nullptr) continue;
    colouredText(fmt::format("{}  {} has lost its key to {}.", icon::kWarning, action.name, winner->name), kTrouble);
    ImGui::SameLine();
    if (winner->rebound && !winner->defaults.empty() && ImGui::Button("Swap their keys"))
      chooseKey(editor, action.id, textOf(winner->defaults.front()));
    ImGui::SameLine();
    if (ImGui::Button("Give it another")) sheet.awaited = action.id;
    return;
  }
  dimText("Click a line to change its key. Search for commands that have none.");
}

}  // namespace

void drawDialog(Tab& tab, DialogDrawContext& modal, KeyBindingsDialog& sheet) {
  if (!beginModal(modal, "Keys", 76)) return;
  ImGui::SetNextItemWidth(em(18));
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  textField("##query", sheet.query, "Search");
  ImGui::SameLine();
  ImGui::BeginDisabled(tab.editor.settings.keys.empty());
  if (ImGui::Button("Back to the usual keys")) {
    tab.editor.settings.keys.clear();
    rebindKeys(tab.editor);
  }
  ImGui::EndDisabled();
  if (ImGui::BeginChild("keys", {0, std::clamp(ImGui::GetIO().DisplaySize.y - em(10.8F), em(3), em(31))}))
    drawSheetLines(tab.editor, sheet);
  ImGui::EndChild();
  drawSheetFoot(tab.editor, sheet);
  if (buttonRow(std::array<std::string, 1>{"Close"}) || modal.key == "Escape" || modal.key == "F1" ||
      isEnter(modal.key))
    modal.then = closeDialog;
  ImGui::EndPopup();
}

void drawDialog(Tab& tab, DialogDrawContext& modal, CommandSearch& search) {
  if (!beginModal(modal, "Search commands", 28)) return;
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool retyped = textField("##query", search.query, "Type a few letters, then Enter");
  std::vector<const Action*> found = searchActions(tab.editor.actions, search.query);
  std::erase_if(found, [&](const Action* action) { return !isEnabled(tab, *action); });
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
    modal.then = [chosen](Tab& asked) {
      closeDialog(asked);
      if (chosen != nullptr) runAction(asked, *chosen);
    };
  }
  ImGui::EndPopup();
}

}  // namespace hexmap
