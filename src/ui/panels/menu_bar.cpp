#include "editor/commands/actions.h"
#include "editor/commands/file_commands.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {
namespace {

void drawRecentFiles(Editor& editor) {
  const std::vector<Path> recent = editor.user.settings.recent;
  if (!ImGui::BeginMenu("Open recent", !recent.empty() && !playersWatch(editor.open))) return;
  ImGui::Dummy({em(24), 0});
  for (int i = 0; i < std::ssize(recent); ++i) {
    const bool chosen = listRow(i, recent[i].filename().string(), false, recent[i].parent_path().filename().string());
    tooltip(recent[i].string());
    if (chosen) {
      ImGui::CloseCurrentPopup();
      openPath(editor, recent[i]);
    }
  }
  ImGui::EndMenu();
}

/// The table has each menu's actions, and each submenu's, together.
void drawMenus(Editor& editor, std::span<const Action> actions, const std::string& parent) {
  while (!actions.empty()) {
    const Action& action = actions.front();
    if (action.menu == parent) {
      if (action.startsGroup) ImGui::Separator();
      if (ImGui::MenuItem(action.name.c_str(), shortcutText(action).c_str(), action.checked && action.checked(editor),
                          isEnabled(editor, action))) {
        runAction(editor, action);
      }
      if (action.id == "open") drawRecentFiles(editor);
      actions = actions.subspan(1);
      continue;
    }
    const std::size_t nameAt = parent.empty() ? 0 : parent.size() + 1;
    const std::string menu = action.menu.substr(0, action.menu.find('/', nameAt));
    const auto count = std::ranges::find_if(actions, [&](const Action& next) { return !next.menu.starts_with(menu); }) -
                       actions.begin();
    if (ImGui::BeginMenu(menu.substr(nameAt).c_str())) {
      drawMenus(editor, actions.first(count), menu);
      ImGui::EndMenu();
    }
    actions = actions.subspan(count);
  }
}

}  // namespace

void drawMenuBar(Editor& editor) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.8F), ImGui::GetStyle().ItemSpacing.y});
  if (ImGui::BeginMainMenuBar()) {
    drawMenus(editor, editor.actions, "");
    const std::string name = nameOf(editor.open) + (editor.open.document.modified() ? "  \u2022  not saved" : "");
    const float x = std::max(ImGui::GetCursorScreenPos().x + em(), (ImGui::GetIO().DisplaySize.x - sizeOf(name).x) / 2);
    drawText(ImGui::GetWindowDrawList(), {x, ImGui::GetStyle().FramePadding.y},
             ImGui::GetColorU32(ImGuiCol_TextDisabled), name);
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar();
}

}  // namespace hexmap
