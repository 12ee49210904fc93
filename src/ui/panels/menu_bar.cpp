#include "editor/commands/actions.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/view_commands.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {
namespace {

void drawRecentFiles(Tab& tab) {
  const std::vector<Path> recent = tab.editor.settings.recent;
  if (!ImGui::BeginMenu("Open recent", !recent.empty() && !playersWatch(tab.open))) return;
  ImGui::Dummy({em(24), 0});
  for (int i = 0; i < std::ssize(recent); ++i) {
    const bool chosen = listRow(i, recent[i].filename().string(), false, recent[i].parent_path().filename().string());
    tooltip(recent[i].string());
    if (chosen) {
      ImGui::CloseCurrentPopup();
      openPath(tab, recent[i]);
    }
  }
  ImGui::EndMenu();
}

/// Lists the map's saved camera views in the View menu, except while the map is shown to players, since the views'
/// names may reveal secrets.
void drawSavedViews(Tab& tab) {
  if (playersWatch(tab.open)) return;
  const Shared<SavedViewsAndTracing> aids = tab.open.document.map().aids;
  ImGui::PushID("views");
  for (int i = 0; i < std::ssize(aids->views); ++i) {
    if (listRow(i, aids->views[i].name, false, icon::kDelete)) {
      if (ImGui::GetMousePos().x > ImGui::GetItemRectMax().x - em(2)) {
        deleteView(tab.open, i);
      } else {
        tab.camera = aids->views[i].camera;
        ImGui::CloseCurrentPopup();
      }
    }
  }
  ImGui::PopID();
}

/// Draws Undo, Save and the other common commands at the right end of the menu bar. Returns the x at which they start.
float drawQuickActions(Tab& tab) {
  static constexpr std::array<std::pair<std::string_view, const char*>, 6> kQuick{
      {{"undo", "\uf0e2  Undo"},
       {"redo", "\uf01e  Redo"},
       {"new", "\uf016  New"},
       {"save", "\uf0c7  Save"},
       {"save-picture", "\uf030  Save a picture"},
       {"export", "\uf08e  Export"}}};
  const float right = ImGui::GetIO().DisplaySize.x;
  float left = right;
  for (const auto& [id, label] : kQuick) left -= sizeOf(label).x + (2 * ImGui::GetStyle().FramePadding.x) + em(0.25F);
  if (left < ImGui::GetCursorScreenPos().x) return right;
  ImGui::SetCursorPosX(left);
  ImGui::PushStyleColor(ImGuiCol_Button, 0U);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), 0});
  for (const auto& [id, label] : kQuick) actionButton(tab, id, label);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  return left;
}

/// Draws the menu items and submenus of the menu `parent`. The commands of each menu and submenu must be contiguous in
/// `actions`.
void drawMenus(Tab& tab, std::span<const Action> actions, const std::string& parent) {
  while (!actions.empty()) {
    const Action& action = actions.front();
    if (action.menu == parent) {
      if (action.startsGroup) ImGui::Separator();
      if (ImGui::MenuItem(action.name.c_str(), shortcutText(action).c_str(), action.checked && action.checked(tab),
                          isEnabled(tab, action))) {
        runAction(tab, action);
      }
      if (action.id == "open") drawRecentFiles(tab);
      if (action.id == "view.keep") drawSavedViews(tab);
      actions = actions.subspan(1);
      continue;
    }
    const std::size_t nameAt = parent.empty() ? 0 : parent.size() + 1;
    const std::string menu = action.menu.substr(0, action.menu.find('/', nameAt));
    const auto count = std::ranges::find_if(actions, [&](const Action& next) { return !next.menu.starts_with(menu); }) -
                       actions.begin();
    if (ImGui::BeginMenu(menu.substr(nameAt).c_str())) {
      drawMenus(tab, actions.first(count), menu);
      ImGui::EndMenu();
    }
    actions = actions.subspan(count);
  }
}

}  // namespace

void drawMenuBar(Tab& tab) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.8F), ImGui::GetStyle().ItemSpacing.y});
  if (ImGui::BeginMainMenuBar()) {
    drawMenus(tab, tab.editor.actions, "");
    const std::string name = titleOf(tab) + (tab.open.document.modified() ? "  \u2022  not saved" : "");
    const float left = ImGui::GetCursorScreenPos().x + em();
    const float right = drawQuickActions(tab) - em();
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->PushClipRect({left, 0}, {std::max(left, right), ImGui::GetFrameHeight()});
    drawText(list, {std::max(left, (left + right - sizeOf(name).x) / 2), ImGui::GetStyle().FramePadding.y},
             ImGui::GetColorU32(ImGuiCol_TextDisabled), name);
    list->PopClipRect();
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar();
}

}  // namespace hexmap
