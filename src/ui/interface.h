#pragma once

#include "editor/commands/game_commands.h"
#include "editor/editor.h"
#include "editor/labels.h"
#include "scene/screen.h"
#include "text/label_layout.h"
#include "ui/compat.h"

namespace hexmap {

struct Statistics {
  double frameSeconds = 0;
  DrawCounts counts;
  std::size_t meshBytes = 0;
  std::size_t processBytes = 0;
  std::string renderer;
};

/// The name of the side panel's window.
inline constexpr const char* kSidePanel = "side";

enum class PanelTab : std::uint8_t { kTerrain, kFields, kMarkers, kRules, kLook, kMap, kHistory };

/// The list of places, and what it was made from.
struct MarkerListing {
  std::string query;
  MarkerOrder order = MarkerOrder::kAsAdded;
  Shared<MarkerList> markers;
  std::tuple<std::string, MarkerOrder, Numbering> listedFor;
  std::vector<int> indices;
};

/// The field over the map, in which a new place is named.
struct NameBox {
  Uid marker;
  ImVec2 foot;
  int frames = 0;
};

/// What the panels need besides the editor.
struct Interface {
  // From the application.
  std::string key;  ///< The key that went down for this frame, if any, named as in `Key`.
  ImTextureID minimap{};
  glm::ivec2 minimapSize{1};
  Statistics statistics;
  // From `layOutLabels`.
  std::vector<Label> labels;
  std::vector<PlacedCaption> captions;
  Traces traces;

  // For the application: where the map goes.
  Screen screen;
  std::vector<std::pair<ImRect, int>> swatches;  ///< Of the terrains that are in sight, to drop a picture on.

  // Kept from frame to frame.
  PanelTab tab = PanelTab::kTerrain;
  std::string_view lastTool = "brush";
  LabelLayout layout;
  ImRect navigatorArea;
  MarkerListing markerList;
  NameBox nameBox;
  std::string iconQuery;
  std::vector<std::shared_ptr<const Sprite>> startPictures;  ///< Made when they are first shown.
  std::map<std::weak_ptr<const void>, std::shared_ptr<const Sprite>, std::owner_less<>>
      artPictures;  ///< The same, by their geometry.
  int lastHistoryPosition = 0;
  ImGuiID interruptedField = 0;  ///< Had the caret when a slow save began.
  std::size_t lastDialog = 0;    ///< Tells when another has come to the top.
};

/// Lays out one frame, between ImGui's NewFrame and Render, and does what the user asks in it.
void drawInterface(Editor& editor, Interface& ui);

/// Places what is written on the map, for the frames that follow. Call it once for each picture.
void layOutLabels(Editor& editor, Interface& ui);

// The parts of a frame.
void drawMenuBar(Editor& editor);
void drawStatusBar(const Editor& editor);
/// In points, for a window of the present width.
float toolbarHeight(const Editor& editor);
void drawToolbar(Editor& editor);
void drawToolPanel(Editor& editor);
/// What is switched on that changes how the tools work, over the map's top left corner.
void drawReminders(Editor& editor, const Interface& ui);
/// Starts a window just the size of its content, so that the map around it takes clicks.
void beginFloating(const char* id, ImVec2 corner, ImVec2 pivot);
/// Whether the dialog on top takes the place of the side panel.
bool dialogIsBesideMap(const Editor& editor);
void drawTerrainPanel(Editor& editor, Interface& ui);
void drawLookPanel(Editor& editor, Interface& ui);
void drawMapPanel(Editor& editor);
void drawFieldPanel(Editor& editor);
void drawMarkerPanel(Editor& editor, Interface& ui);
void drawMarkerForm(Editor& editor, Interface& ui, int index);
void drawNameBox(Editor& editor, Interface& ui);
void drawRulesPanel(Editor& editor);
/// Nothing unless there is a review.
void drawReviewPanel(Editor& editor);
void drawHistoryPanel(Editor& editor, Interface& ui);
void drawOverMap(Editor& editor, const Interface& ui);
void drawLabels(const Editor& editor, const Interface& ui, ImDrawList* list);
/// Empty if there is none.
ImRect legendArea(const Editor& editor, const Interface& ui);
void drawLegend(const Editor& editor, const Interface& ui, ImDrawList* list);
void drawNavigator(Editor& editor, Interface& ui);
void drawDialogs(Editor& editor, Interface& ui);

}  // namespace hexmap
