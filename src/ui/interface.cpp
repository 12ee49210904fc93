#include "ui/interface.h"

#include <cmath>

#include "editor/job.h"
#include "editor/storage/settings.h"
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
      ui.tab = editor.open.fieldBrush.active && fieldBrushOf(editor.open) ? PanelTab::kFields : PanelTab::kTerrain;
    if (tool.takesMarkers) ui.tab = PanelTab::kMarkers;
    if (tool.id == "model") ui.tab = PanelTab::kLook;
    if (tool.followsPointer) ui.tab = PanelTab::kMap;
  }
  const Naming naming = editor.open.naming;
  if (naming == Naming::kUnderlay) ui.tab = PanelTab::kMap;
  if (naming == Naming::kArt) ui.tab = PanelTab::kLook;
  if (naming == Naming::kStamp) ui.tab = PanelTab::kTerrain;
  if (naming == Naming::kMarker) ui.tab = PanelTab::kMarkers;
  if (naming == Naming::kField || naming == Naming::kRegion) ui.tab = PanelTab::kFields;
  if (naming == Naming::kFindings) ui.tab = PanelTab::kRules;
}

/// In place of the tabs, which name the secrets.
void drawPlayersPanel(Editor& editor) {
  wrappedText("This is all that the players may see.", kHighlight);
  dimText("Secret places, fields and regions, fields that are not shown, notes and hidden hexes are withheld.");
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
  drawReviewPanel(editor);
  segmented(ui.tab, {"Terrain", "Fields", "Places", "Rules", "Look", "Map", "History"});
  ImGui::Spacing();
  // Each tab scrolls by itself, under tools that stay in place.
  ImGui::PushID(static_cast<int>(ui.tab));
  ImGui::BeginChild("tab", {0, std::max(em(8), ImGui::GetContentRegionAvail().y)});
  switch (ui.tab) {
    case PanelTab::kTerrain: drawTerrainPanel(editor, ui); break;
    case PanelTab::kLook: drawLookPanel(editor, ui); break;
    case PanelTab::kFields: drawFieldPanel(editor); break;
    case PanelTab::kMarkers: drawMarkerPanel(editor, ui); break;
    case PanelTab::kRules: drawRulesPanel(editor); break;
    case PanelTab::kMap: drawMapPanel(editor); break;
    case PanelTab::kHistory: drawHistoryPanel(editor, ui); break;
  }
  ImGui::EndChild();
  ImGui::PopID();
}

/// In points; 0 while it is hidden.
float panelWidth(Editor& editor) {
  Options& view = editor.user.settings.view;
  // It has the field for the name.
  if (editor.open.naming > Naming::kMarker) view.set(kViewPanelOption, true);
  if (!view[kViewPanelOption] && !dialogIsBesideMap(editor)) return 0;
  const float least = em(static_cast<float>(view.find("panel-width")->range.min));
  return std::round(
      std::max(least, std::min(em(static_cast<float>(view[kViewPanelWidthOption])), ImGui::GetIO().DisplaySize.x / 2)));
}

/// The panel's right edge can be dragged.
void drawSplitter(Editor& editor) {
  const ImRect panel = ImGui::GetCurrentWindow()->Rect();
  const ImRect edge(panel.Max.x - em(0.5F), panel.Min.y, panel.Max.x, panel.Max.y);
  const ImGuiID id = ImGui::GetID("splitter");
  ImGui::PushClipRect(panel.Min, panel.Max, false);
  bool hovered = false;
  bool held = false;
  ImGui::ItemAdd(edge, id);
  ImGui::ButtonBehavior(edge, id, &hovered, &held);
  if (hovered || held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (held && ImGui::IsMouseDragging(0, 1))
    editor.user.settings.view.set(kViewPanelWidthOption, ImGui::GetMousePos().x / em());
  const ImVec2 middle = edge.GetCenter();
  ImGui::GetWindowDrawList()->AddRectFilled({middle.x - em(0.1F), middle.y - em(1.2F)},
                                            {middle.x + em(0.1F), middle.y + em(1.2F)},
                                            hovered || held ? kAccent : ImGui::GetColorU32(ImGuiCol_Border), em(0.1F));
  ImGui::PopClipRect();
}

/// The menu, the tools, the side panel and the status bar, around the map.
void drawFrame(Editor& editor, Interface& ui) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const auto left = static_cast<float>(ui.screen.corner.x);
  const auto top = static_cast<float>(ui.screen.corner.y);
  const float menu = ImGui::GetFrameHeight();
  const float bottom = window.y - menu;
  // A young job gets no input to be disturbed by. An older one has its dialog, which dims all this already.
  ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, editor.job ? 1 : ImGui::GetStyle().DisabledAlpha);
  ImGui::BeginDisabled(editor.job && !jobIsYoung(editor));
  drawMenuBar(editor);
  beginDocked("tools", {0, menu}, {window.x, top - menu},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  drawToolbar(editor);
  ImGui::End();
  if (left > 0) {
    beginDocked(kSidePanel, {0, top}, {left, bottom - top});
    drawSidePanel(editor, ui);
    drawSplitter(editor);
    ImGui::End();
  }
  drawReminders(editor, ui);
  drawNameBox(editor, ui);
  editor.open.naming = Naming::kNothing;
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

void beginFloating(const char* id, ImVec2 corner, ImVec2 pivot) {
  ImGui::SetNextWindowPos(corner, ImGuiCond_Always, pivot);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {2, 2});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
}

void drawInterface(Editor& editor, Interface& ui) {
  const bool framed = editor.open.showing != Showing::kPresentation;
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ui.screen.corner =
      framed ? glm::dvec2(panelWidth(editor), ImGui::GetFrameHeight() + toolbarHeight(editor)) : glm::dvec2(0);
  ui.screen.size =
      glm::max(glm::dvec2(window.x, window.y - (framed ? ImGui::GetFrameHeight() : 0)) - ui.screen.corner, 1.0);
  editor.user.viewport = ui.screen.pixels();

  if (editor.job && editor.job->saves && !jobIsYoung(editor) &&
      ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr)
    ui.interruptedField = ImGui::GetActiveID();
  if (!editor.job && ui.interruptedField != 0 && ui.lastDialog == 0)
    resumeTyping(std::exchange(ui.interruptedField, 0));
  if (!editor.dialogs.empty()) ui.interruptedField = 0;
  ui.swatches.clear();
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
