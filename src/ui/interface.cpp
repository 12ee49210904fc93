#include "ui/interface.h"

#include <cmath>

#include "editor/job.h"
#include "ui/controls/widgets.h"

namespace hexmap {
namespace {

void beginDocked(const char* id, ImVec2 corner, ImVec2 size, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
}

void drawSidePanel(Editor& editor, Interface& ui) {
  // The tab follows the tool to what that tool works with.
  if (const Tool& tool = chosenTool(editor); std::exchange(ui.lastTool, tool.id) != tool.id || editor.open.nameMarker) {
    if (tool.paints) ui.tab = PanelTab::kPalette;
    if (tool.takesMarkers) ui.tab = PanelTab::kMarkers;
  }
  drawToolPanel(editor);
  ImGui::Separator();
  segmented(ui.tab, {"Palette", "Map", "Markers", "History"});
  ImGui::Spacing();
  switch (ui.tab) {
    case PanelTab::kPalette: drawPalettePanel(editor); break;
    case PanelTab::kMap: drawMapPanel(editor); break;
    case PanelTab::kMarkers: drawMarkerPanel(editor); break;
    case PanelTab::kHistory: drawHistoryPanel(editor, ui); break;
  }
}

}  // namespace

void drawInterface(Editor& editor, Interface& ui) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const float top = ImGui::GetFrameHeight();
  const float bottom = window.y - ImGui::GetFrameHeight();
  const float left = std::round(em(kPanelWidth));
  ui.screen.corner = {left, top};
  ui.screen.size = glm::max(glm::dvec2(window.x - left, bottom - top), 1.0);
  editor.user.viewport = ui.screen.pixels();

  if (editor.job && editor.job->saves && !jobIsYoung(editor) &&
      ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr)
    ui.interruptedField = ImGui::GetActiveID();
  if (!editor.job && ui.interruptedField != 0 && ui.lastDialog == 0)
    resumeTyping(std::exchange(ui.interruptedField, 0));
  if (!editor.dialogs.empty()) ui.interruptedField = 0;

  // A young job gets no input to be disturbed by. An older one has its dialog, which dims all this already.
  ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, editor.job ? 1 : ImGui::GetStyle().DisabledAlpha);
  ImGui::BeginDisabled(editor.job && !jobIsYoung(editor));
  drawMenuBar(editor);
  beginDocked("side", {0, top}, {left, bottom - top});
  drawSidePanel(editor, ui);
  ImGui::End();
  ImGui::EndDisabled();
  ImGui::PopStyleVar();

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ImGui::GetStyle().WindowPadding.x, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
  beginDocked("status", {0, bottom}, {window.x, window.y - bottom},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  drawStatusBar(editor);
  ImGui::End();

  const bool menuOpen =
      interactive(editor) && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
  if (menuOpen && ui.key == "Escape") ImGui::ClosePopupToLevel(0, true);
  drawOverMap(editor, ui);
  drawNavigator(editor, ui);
  drawDialogs(editor, ui);
  if (!ImGui::IsAnyItemActive()) commitStagedEdit(editor.open);
}

}  // namespace hexmap
