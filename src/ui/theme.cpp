#include "ui/theme.h"

namespace hexmap {

void applyTheme(float scale) {
  ImGuiStyle style;
  style.WindowPadding = {12, 10};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {6, 6};
  style.ItemInnerSpacing = {6, 4};
  style.WindowRounding = 8;
  style.PopupRounding = 6;
  style.ChildRounding = 4;
  style.FrameRounding = 4;
  style.GrabRounding = 3;
  style.ScrollbarSize = 11;
  style.WindowBorderSize = 0;
  style.WindowMinSize = {8, 8};
  style.DisplaySafeAreaPadding = {0, 0};
  style.DisabledAlpha = 0.4F;
  style.ScaleAllSizes(scale);

  const auto paint = [&](std::initializer_list<ImGuiCol> roles, ImU32 colour) {
    for (const ImGuiCol role : roles) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint({ImGuiCol_Text}, kInk);
  paint({ImGuiCol_TextDisabled}, IM_COL32(148, 156, 169, 255));
  paint({ImGuiCol_WindowBg}, IM_COL32(33, 37, 44, 255));
  paint({ImGuiCol_PopupBg}, IM_COL32(40, 45, 54, 255));
  paint({ImGuiCol_MenuBarBg}, IM_COL32(25, 28, 34, 255));
  paint({ImGuiCol_Border, ImGuiCol_Separator}, IM_COL32(62, 68, 80, 255));
  paint({ImGuiCol_FrameBg}, IM_COL32(21, 24, 29, 255));
  paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}, IM_COL32(28, 36, 49, 255));
  paint({ImGuiCol_Button, ImGuiCol_ScrollbarGrab}, IM_COL32(56, 62, 74, 255));
  paint({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrabHovered}, IM_COL32(72, 81, 97, 255));
  paint({ImGuiCol_Header, ImGuiCol_SliderGrab}, IM_COL32(47, 79, 123, 255));
  paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram}, kAccent);
  paint({ImGuiCol_CheckMark}, IM_COL32(110, 170, 250, 255));
  paint({ImGuiCol_ScrollbarBg}, 0);
  paint({ImGuiCol_DragDropTarget}, kHighlight);
  ImGui::GetStyle() = style;
}

}  // namespace hexmap
