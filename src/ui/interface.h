#pragma once

#include "editor/commands/marker_commands.h"
#include "editor/editor.h"
#include "ui/map_view/map_view.h"

namespace hexmap {

/// The name of the side panel's window.
inline constexpr const char* kSidePanel = "side";

enum class PanelPage : std::uint8_t { kTerrain, kFields, kMarkers, kRules, kLook, kMap, kHistory };

/// The list of places, and what it was made from.
struct MarkerListCache {
  std::string query;
  MarkerOrder order = MarkerOrder::kAsAdded;
  Shared<MarkerList> markers;
  std::tuple<std::string, MarkerOrder, Numbering> listedFor;
  std::vector<int> indices;
};

/// The field over the map, in which a new place is named.
struct PlaceNameBox {
  Uid marker;
  ImVec2 foot;
  int frames = 0;
};

/// What the panels need besides the editor.
struct InterfaceState {
  std::string key;  ///< The key that went down for this frame, if any, named as in `KeyPress`.
  MapView map;
  std::vector<std::pair<ImRect, int>> swatches;  ///< Of the terrains that are in sight, to drop a picture on.

  // The panels keep these members from frame to frame.
  PanelPage page = PanelPage::kTerrain;
  std::string_view lastTool = "brush";

  MarkerListCache markerList;
  PlaceNameBox nameBox;
  std::string iconQuery;
  std::vector<std::shared_ptr<const Sprite>> startPictures;  ///< Made when they are first shown.
  std::map<std::weak_ptr<const void>, std::shared_ptr<const Sprite>, std::owner_less<>>
      artPictures;  ///< The same, by their geometry.
  int lastHistoryPosition = 0;
  ImGuiID interruptedField = 0;  ///< Had the caret when a slow save began.
  std::size_t lastDialog = 0;    ///< Tells when another has come to the top.
};

/// Lays out one frame, between ImGui's NewFrame and Render, and does what the user asks in it.
void drawInterface(Tab& tab, InterfaceState& ui);

// The parts of a frame.
void drawMenuBar(Tab& tab);
/// In points, for a window of the present width.
float toolbarHeight(const Tab& tab);
void drawToolbar(Tab& tab);
void drawToolPanel(Tab& tab);
/// What is switched on that changes how the tools work, over the map's top left corner.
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
/// Nothing unless there is a review.
void drawReviewPanel(Tab& tab);
void drawHistoryPanel(Tab& tab, InterfaceState& ui);
void drawDialogs(Tab& tab, InterfaceState& ui);

}  // namespace hexmap
