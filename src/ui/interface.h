#pragma once

#include "editor/commands/marker_commands.h"
#include "editor/editor.h"
#include "ui/map_view/map_view.h"

namespace hexmap {

/// The name of the side panel's ImGui window.
inline constexpr const char* kSidePanel = "side";

enum class PanelPage : std::uint8_t { kTerrain, kFields, kMarkers, kRules, kLook, kMap, kHistory };

/// A cache of the filtered and sorted list of place markers, with the inputs that it was built from.
struct MarkerListCache {
  std::string query;
  MarkerOrder order = MarkerOrder::kAsAdded;
  Shared<MarkerList> markers;
  std::tuple<std::string, MarkerOrder, HexNumbering> listedFor;
  std::vector<int> indices;
};

/// The state of the text field that appears over the map for naming a new place marker.
struct PlaceNameBox {
  Uid marker;
  ImVec2 foot;
  int frames = 0;
};

/// GUI state that the editor's model does not hold, such as the side panel's open page and cached thumbnails.
struct InterfaceState {
  std::string key;  ///< The name of the key that was pressed in this frame, if any.
  MapView map;
  /// The screen rectangles of the visible terrain buttons, which are drop targets for picture files.
  std::vector<std::pair<ImRect, int>> swatches;

  // The following GUI state persists from frame to frame.
  PanelPage page = PanelPage::kTerrain;
  std::string_view lastTool = "brush";

  MarkerListCache markerList;
  PlaceNameBox nameBox;
  std::string iconQuery;
  /// The thumbnails in the New Map dialog, which are rendered when they are first shown.
  std::vector<std::shared_ptr<const RgbaImage>> startPictures;
  std::map<std::weak_ptr<const void>, std::shared_ptr<const RgbaImage>, std::owner_less<>>
      artPictures;  ///< Thumbnails of 3D models, keyed by the model's geometry.
  int lastHistoryPosition = 0;
  ImGuiID interruptedField = 0;  ///< The text field that had the focus when a slow save began.
  std::size_t lastDialog = 0;    ///< Identifies the previous frame's topmost dialog, to detect a change.
};

/// Lays out one frame of the whole GUI and carries out the user's input. Call it between ImGui's NewFrame and Render.
void drawInterface(Tab& tab, InterfaceState& ui);

// `drawInterface` calls the functions below to draw the parts of a frame.
void drawMenuBar(Tab& tab);
/// Returns the toolbar's height in points, which depends on the window's width.
float toolbarHeight(const Tab& tab);
void drawToolbar(Tab& tab);
void drawToolPanel(Tab& tab);
/// Draws a reminder over the map's top left corner for each active mode that changes how tools work, such as symmetry.
void drawReminders(Tab& tab, const InterfaceState& ui);
/// Returns whether the topmost dialog is shown beside the map, in place of the side panel.
bool dialogIsBesideMap(const Tab& tab);
void drawTerrainPanel(Tab& tab, InterfaceState& ui);
void drawLookPanel(Tab& tab, InterfaceState& ui);
void drawMapPanel(Tab& tab);
void drawFieldPanel(Tab& tab);
void drawMarkerPanel(Tab& tab, InterfaceState& ui);
void drawMarkerForm(Tab& tab, InterfaceState& ui, int index);
void drawNameBox(Tab& tab, InterfaceState& ui);
void drawRulesPanel(Tab& tab);
/// Draws the list of differences or merge conflicts between map versions, if such a list is open.
void drawReviewPanel(Tab& tab);
void drawHistoryPanel(Tab& tab, InterfaceState& ui);
void drawDialogs(Tab& tab, InterfaceState& ui);

}  // namespace hexmap
