#include "ui/interface.h"

#include <cmath>

#include "editor/job.h"
#include "ui/controls/widgets.h"
#include "ui/theme.h"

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

/// The tab follows the tool to what that tool works with, and comes forward for what is new.
void followWork(const Editor& editor, Interface& ui) {
  if (const Tool& tool = chosenTool(editor); std::exchange(ui.lastTool, tool.id) != tool.id) {
    if (tool.paints)
      ui.tab = editor.open.fieldBrush.active && fieldBrushOf(editor.open) ? PanelTab::kFields : PanelTab::kPalette;
    if (tool.takesMarkers) ui.tab = PanelTab::kMarkers;
  }
  const Naming naming = editor.open.naming;
  if (naming == Naming::kMarker) ui.tab = PanelTab::kMarkers;
  if (naming == Naming::kField || naming == Naming::kRegion) ui.tab = PanelTab::kFields;
  if (naming == Naming::kFindings) ui.tab = PanelTab::kRules;
}

/// In place of the tabs, which name the secrets.
void drawPlayersPanel(Editor& editor) {
  wrappedText("This is all that the players may see.", kHighlight);
  dimText("Secret places, fields and regions, notes and hidden cells are withheld.");
  actionButton(editor, "view.present", "Present on the whole screen", {-FLT_MIN, 0});
  actionButton(editor, "view.players", "Back to the whole map", {-FLT_MIN, 0});
}

void drawSidePanel(Editor& editor, Interface& ui) {
  followWork(editor, ui);
  drawToolPanel(editor);
  ImGui::Separator();
  if (playersWatch(editor.open)) {
    drawPlayersPanel(editor);
    return;
  }
  segmented(ui.tab, {"Palette", "Fields", "Places", "Rules", "Map", "History"});
  ImGui::Spacing();
  // Each tab scrolls by itself, under tools that stay in place.
  ImGui::PushID(static_cast<int>(ui.tab));
  ImGui::BeginChild("tab", {0, std::max(em(8), ImGui::GetContentRegionAvail().y)});
  switch (ui.tab) {
    case PanelTab::kPalette: drawPalettePanel(editor); break;
    case PanelTab::kFields: drawFieldPanel(editor); break;
    case PanelTab::kMarkers: drawMarkerPanel(editor, ui); break;
    case PanelTab::kRules: drawRulesPanel(editor); break;
    case PanelTab::kMap: drawMapPanel(editor); break;
    case PanelTab::kHistory: drawHistoryPanel(editor, ui); break;
  }
  ImGui::EndChild();
  ImGui::PopID();
  editor.open.naming = Naming::kNothing;
}

/// The menu, the side panel and the status bar, around the map.
void drawFrame(Editor& editor, Interface& ui) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const auto left = static_cast<float>(ui.screen.corner.x);
  const float top = ImGui::GetFrameHeight();
  const float bottom = window.y - top;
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
}

}  // namespace

void drawInterface(Editor& editor, Interface& ui) {
  const bool framed = editor.open.showing != Showing::kPresentation;
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ui.screen.corner = framed ? glm::dvec2(std::round(em(kPanelWidth)), ImGui::GetFrameHeight()) : glm::dvec2(0);
  ui.screen.size = glm::max(glm::dvec2(window.x, window.y) - (ui.screen.corner * glm::dvec2(1, 2)), 1.0);
  editor.user.viewport = ui.screen.pixels();

  if (editor.job && editor.job->saves && !jobIsYoung(editor) &&
      ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr)
    ui.interruptedField = ImGui::GetActiveID();
  if (!editor.job && ui.interruptedField != 0 && ui.lastDialog == 0)
    resumeTyping(std::exchange(ui.interruptedField, 0));
  if (!editor.dialogs.empty()) ui.interruptedField = 0;
  if (framed) drawFrame(editor, ui);

  const bool menuOpen =
      interactive(editor) && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
  if (menuOpen && ui.key == "Escape") ImGui::ClosePopupToLevel(0, true);
  drawOverMap(editor, ui);
  drawNavigator(editor, ui);
  drawDialogs(editor, ui);
  if (!ImGui::IsAnyItemActive()) commitStagedEdit(editor.open);
}

}  // namespace hexmap
