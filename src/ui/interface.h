#pragma once

#include "editor/commands/marker_commands.h"
#include "editor/editor.h"
#include "ui/map_view/map_view.h"

namespace hexmap {

/// The name of the side panel's window.
inline constexpr const char* kSidePanel = "side";

enum class PanelPage : std::uint8_t { kTerrain, kFields, kMarkers, kRules, kLook, kMap, kHistory };

/// The filtered and sorted list of places, with the inputs that it was made from.
struct MarkerListCache {
  std::string query;
  MarkerOrder order = MarkerOrder::kAsAdded;
  Shared<MarkerList> markers;
  std::tuple<std::string, MarkerOrder, HexNumbering> listedFor;
  std::vector<int> indices;
};

/// The text field that appears over the map for naming a new place.
struct PlaceNameBox {
  Uid marker;
  ImVec2 foot;
  int frames = 0;
};

/// The state of the panels that is not part of the editor, such as the open page and cached pictures.
struct InterfaceState {
  std::string key;  ///< The name of the key that went down for this frame, if any.
  MapView map;
  /// The rectangles of the visible terrain buttons, on which a picture can be dropped.
  std::vector<std::pair<ImRect, int>> swatches;

  // The panels keep these members from frame to frame.
  PanelPage page = PanelPage::kTerrain;
  std::string_view lastTool = "brush";

  MarkerListCache markerList;
  PlaceNameBox nameBox;
  std::string iconQuery;
  /// The New dialog's thumbnails, which are made when they are first shown.
  std::vector<std::shared_ptr<const Sprite>> startPictures;
  std::map<std::weak_ptr<const void>, std::shared_ptr<const Sprite>, std::owner_less<>>
      artPictures;  ///< The thumbnails of models, by their geometry.
  int lastHistoryPosition = 0;
  ImGuiID interruptedField = 0;  ///< The text field that had the focus when a slow save began.
  std::size_t lastDialog = 0;    ///< Identifies the dialog of the last frame, to tell when another has come to the top.
};

/// Lays out one frame, between ImGui's NewFrame and Render, and does what the user asks in it.
void drawInterface(Tab& tab, InterfaceState& ui);

// `drawInterface` calls the functions below to draw the parts of a frame.
void drawMenuBar(Tab& tab);
/// Returns the toolbar's height in points, which depends on the window's width.
float toolbarHeight(const Tab& tab);
void drawToolbar(Tab& tab);
void drawToolPanel(Tab& tab);
/// Draws a reminder over the map's top left corner for each mode that changes how the tools work, such as symmetry.
void drawReminders(Tab& tab, const InterfaceState& ui);
/// Whether the dialog on top takes the place of the side panel.
bool dialogIsBesideMap(const Tab& tab);
void drawTerrainPanel(Tab& tab, InterfaceState& ui);
void drawLookPanel(Tab& tab, InterfaceState& ui);
void drawMapPanel(Tab& tab);
void drawFieldPanel(Tab& tab);
void drawMarkerPanel(Tab& tab, InterfaceState& ui);
void drawMarkerForm(Tab& tab, InterfaceState& ui, int index);
void drawNameBox(Tab& tab, InterfaceState& ui);
void drawRulesPanel(Tab& tab);
/// Draws the list of changes or merge conflicts, if one is open.
void drawReviewPanel(Tab& tab);
void drawHistoryPanel(Tab& tab, InterfaceState& ui);
void drawDialogs(Tab& tab, InterfaceState& ui);

}  // namespace hexmap
