#include "editor/commands/edit_commands.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {

void drawHistoryPanel(Tab& tab, InterfaceState& ui) {
  const UndoHistory& history = tab.open.document.history();
  const ImVec2 size(shareOfRow(2), 0);
  actionButton(tab, "undo", "Undo", size);
  ImGui::SameLine();
  actionButton(tab, "redo", "Redo", size);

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
    // The undo history list scrolls to the current step after undo or redo, but not after the user clicks a step.
    if (std::exchange(ui.lastHistoryPosition, history.position()) != history.position()) {
      ImGui::SetScrollY((static_cast<float>(history.position()) * ImGui::GetTextLineHeightWithSpacing()) -
                        (ImGui::GetWindowHeight() / 2));
    }
  }
  ImGui::EndChild();
  if (clicked) {
    travelTo(tab, *clicked);
    ui.lastHistoryPosition = history.position();
  }
}

}  // namespace hexmap
