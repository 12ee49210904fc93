#pragma once

#include "editor/editor.h"
#include "editor/tools/tool.h"
#include "ui/controls/widgets.h"

namespace hexmap {

/// Lays out buttons of one width, as many to a row as fit.
class ButtonGrid {
 public:
  /// `least` is the minimum width of a button in the grid, in ems.
  explicit ButtonGrid(float least = 6) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {std::round(em(0.2F)), std::round(em(0.2F))});
    perRow_ = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / em(least)));
    width_ = shareOfRow(perRow_);
  }
  ButtonGrid(const ButtonGrid&) = delete;
  ButtonGrid& operator=(const ButtonGrid&) = delete;
  ~ButtonGrid() {
    ImGui::PopStyleVar();
    ImGui::Spacing();
  }

  /// Moves ImGui's layout cursor to the next position in the button grid, and returns the button's width.
  float next() {
    if (count_++ % perRow_ != 0) ImGui::SameLine();
    return width_;
  }

 private:
  int perRow_ = 1;
  float width_ = 0;
  int count_ = 0;
};

/// Draws a heading, with small buttons for some actions at its right.
inline void headingWith(Tab& tab, std::string_view words, std::initializer_list<ActionButton> buttons) {
  colouredText(words, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.35F), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), ImGui::GetStyle().ItemSpacing.y});
  float left = ImGui::GetContentRegionAvail().x + em(0.2F);
  for (const ActionButton& button : buttons) left -= sizeOf(button.label).x + em(0.9F);
  for (const ActionButton& button : buttons) {
    ImGui::SameLine(&button == buttons.begin() ? left : 0);
    actionButton(tab, button.action, button.label);
  }
  ImGui::PopStyleVar(2);
}

}  // namespace hexmap
