#include "ui/interface.h"

#include <cmath>

#include "editor/commands/view_commands.h"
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

/// Switches the side panel to the page that belongs to a newly chosen tool, or to the page that lists a newly added
/// item.
void followWork(const Tab& tab, InterfaceState& ui) {
  if (const Tool& tool = chosenTool(tab); std::exchange(ui.lastTool, tool.id) != tool.id) {
    if (tool.paints)
      ui.page = tab.open.paint.field.active && fieldBrushOf(tab.open) ? PanelPage::kFields : PanelPage::kTerrain;
    if (tool.takesMarkers) ui.page = PanelPage::kMarkers;
    if (tool.id == "model") ui.page = PanelPage::kLook;
    if (tool.followsPointer) ui.page = PanelPage::kMap;
  }
  const UiShowRequest naming = tab.open.panelRequest;
  if (naming == UiShowRequest::kUnderlay) ui.page = PanelPage::kMap;
  if (naming == UiShowRequest::kArt) ui.page = PanelPage::kLook;
  if (naming == UiShowRequest::kStamp) ui.page = PanelPage::kTerrain;
  if (naming == UiShowRequest::kMarker) ui.page = PanelPage::kMarkers;
  if (naming == UiShowRequest::kField || naming == UiShowRequest::kRegion) ui.page = PanelPage::kFields;
  if (naming == UiShowRequest::kFindings) ui.page = PanelPage::kRules;
}

/// Draws the side panel while the map is shown to players. It replaces the usual pages, which would reveal the game
/// master's secrets.
void drawPlayersPanel(Tab& tab) {
  wrappedText("This is all that the players may see.", kHighlight);
  dimText("Secret places, fields and regions, fields that are not shown, notes and hidden hexes are withheld.");
  actionButton(tab, "view.present", "Present on the whole screen", {-FLT_MIN, 0});
  actionButton(tab, "view.players", "Back to the whole map", {-FLT_MIN, 0});
}

void drawSidePanel(Tab& tab, InterfaceState& ui) {
  followWork(tab, ui);
  drawToolPanel(tab);
  ImGui::Separator();
  if (playersWatch(tab.open)) {
    drawPlayersPanel(tab);
    return;
  }
  drawReviewPanel(tab);
  segmented(ui.page, {"Terrain", "Fields", "Places", "Rules", "Look", "Map", "History"});
  ImGui::Spacing();
  // Each page of the side panel scrolls by itself, while the tool's options above it stay in place.
  ImGui::PushID(static_cast<int>(ui.page));
  ImGui::BeginChild("tab", {0, std::max(em(8), ImGui::GetContentRegionAvail().y)});
  switch (ui.page) {
    case PanelPage::kTerrain: drawTerrainPanel(tab, ui); break;
    case PanelPage::kLook: drawLookPanel(tab, ui); break;
    case PanelPage::kFields: drawFieldPanel(tab); break;
    case PanelPage::kMarkers: drawMarkerPanel(tab, ui); break;
    case PanelPage::kRules: drawRulesPanel(tab); break;
    case PanelPage::kMap: drawMapPanel(tab); break;
    case PanelPage::kHistory: drawHistoryPanel(tab, ui); break;
  }
  ImGui::EndChild();
  ImGui::PopID();
}

/// Returns the side panel's width in points, or 0 while it is hidden.
float panelWidth(Tab& tab) {
  Options& view = tab.editor.settings.view;
  // A hidden side panel reappears to show an item that a command has added. A new place marker is the exception, since
  // its name is typed in a box over the map.
  if (tab.open.panelRequest > UiShowRequest::kMarker) view.set(kViewPanelOption, true);
  if (!view[kViewPanelOption] && !dialogIsBesideMap(tab)) return 0;
  const float least = em(static_cast<float>(view.find("panel-width")->range.min));
  return std::round(
      std::max(least, std::min(em(static_cast<float>(view[kViewPanelWidthOption])), ImGui::GetIO().DisplaySize.x / 2)));
}

/// Lets the user drag the side panel's right edge to resize it.
void drawSplitter(Tab& tab) {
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
    tab.editor.settings.view.set(kViewPanelWidthOption, ImGui::GetMousePos().x / em());
  const ImVec2 middle = edge.GetCenter();
  ImGui::GetWindowDrawList()->AddRectFilled({middle.x - em(0.1F), middle.y - em(1.2F)},
                                            {middle.x + em(0.1F), middle.y + em(1.2F)},
                                            hovered || held ? kAccent : ImGui::GetColorU32(ImGuiCol_Border), em(0.1F));
  ImGui::PopClipRect();
}

/// Draws the menu, the toolbar, the side panel and the status bar around the map.
void drawFrame(Tab& tab, InterfaceState& ui) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const auto left = static_cast<float>(ui.map.screen.corner.x);
  const auto top = static_cast<float>(ui.map.screen.corner.y);
  const float menu = ImGui::GetFrameHeight();
  const float bottom = window.y - menu;
  // During a background job, controls are disabled only once the progress dialog appears, and get no dimming beyond the
  // dialog's own. Until the dialog appears, input is queued.
  ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, tab.job ? 1 : ImGui::GetStyle().DisabledAlpha);
  ImGui::BeginDisabled(tab.job && !jobIsYoung(tab));
  drawMenuBar(tab);
  beginDocked("tools", {0, menu}, {window.x, top - menu},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  drawToolbar(tab);
  ImGui::End();
  if (left > 0) {
    beginDocked(kSidePanel, {0, top}, {left, bottom - top});
    drawSidePanel(tab, ui);
    drawSplitter(tab);
    ImGui::End();
  }
  drawReminders(tab, ui);
  drawNameBox(tab, ui);
  tab.open.panelRequest = UiShowRequest::kNothing;
  ImGui::EndDisabled();
  ImGui::PopStyleVar();

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ImGui::GetStyle().WindowPadding.x, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
  beginDocked("status", {0, bottom}, {window.x, window.y - bottom},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  if (ui.map.shown) drawStatusBar(*ui.map.shown);
  ImGui::End();
}

}  // namespace

void drawInterface(Tab& tab, InterfaceState& ui) {
  const bool framed = tab.open.players.mode != ViewMode::kPresentation;
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ui.map.screen.corner =
      framed ? glm::dvec2(panelWidth(tab), ImGui::GetFrameHeight() + toolbarHeight(tab)) : glm::dvec2(0);
  ui.map.screen.size =
      glm::max(glm::dvec2(window.x, window.y - (framed ? ImGui::GetFrameHeight() : 0)) - ui.map.screen.corner, 1.0);
  tab.editor.viewport = ui.map.screen.pixels();

  if (tab.job && tab.job->saves && !jobIsYoung(tab) && ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr)
    ui.interruptedField = ImGui::GetActiveID();
  if (!tab.job && ui.interruptedField != 0 && ui.lastDialog == 0) resumeTyping(std::exchange(ui.interruptedField, 0));
  if (!tab.dialogs.empty()) ui.interruptedField = 0;
  ui.swatches.clear();
  if (framed) drawFrame(tab, ui);

  const bool menuOpen =
      interactive(tab) && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
  if (menuOpen && ui.key == "Escape") ImGui::ClosePopupToLevel(0, true);
  if (ui.map.shown) {
    drawOverMap(ui.map);
    const MinimapOrCompassClick click = drawNavigator(ui.map);
    if (click.faceNorth) runAction(tab, actionWithId(tab.editor.actions, "view.north"));
    if (click.lookAt) lookAt(tab, *click.lookAt);
  }
  drawDialogs(tab, ui);
  if (!ImGui::IsAnyItemActive()) commitStagedEdit(tab.open);
}

}  // namespace hexmap
