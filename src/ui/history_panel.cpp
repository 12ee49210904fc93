#include "editor/edit_commands.h"
#include "ui/interface.h"
#include "ui/widgets.h"

namespace hexmap {

void drawHistoryPanel(Editor& editor, Interface& ui) {
  const History& history = editor.document.history();
  const ImVec2 size(shareOfRow(2), 0);
  actionButton(editor, "Undo", "Undo", size);
  ImGui::SameLine();
  actionButton(editor, "Redo", "Redo", size);

  std::optional<int> clicked;
  if (ImGui::BeginChild("history", {0, std::max(em(6), ImGui::GetContentRegionAvail().y)})) {
    forEachVisibleRow(history.size() + 1, [&](int position) {
      const std::string start = history.complete() ? "Start" : "Oldest step kept";
      ImGui::PushStyleColor(ImGuiCol_Text,
                            ImGui::GetColorU32(position > history.position() ? ImGuiCol_TextDisabled : ImGuiCol_Text));
      if (listRow(position, position == 0 ? start : history.label(position - 1), position == history.position()))
        clicked = position;
      ImGui::PopStyleColor();
    });
    // Follow undo and redo, but leave the list alone under a click.
    if (std::exchange(ui.lastHistoryPosition, history.position()) != history.position()) {
      ImGui::SetScrollY((static_cast<float>(history.position()) * ImGui::GetTextLineHeightWithSpacing()) -
                        (ImGui::GetWindowHeight() / 2));
    }
  }
  ImGui::EndChild();
  if (clicked) {
    travelTo(editor, *clicked);
    ui.lastHistoryPosition = history.position();
  }
}

}  // namespace hexmap
