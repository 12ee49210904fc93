#pragma once

#include "editor/storage/settings.h"
#include "editor/tools/tool.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace hexmap {

struct Tab;

/// A line of text that is shown at the bottom of the map viewport.
struct ViewportMessage {
  /// A message's kind decides its colour and icon.
  enum class MapMessageKind : std::uint8_t { kNews, kAdvice, kRefusal, kDanger };

  MapMessageKind kind;
  std::string text;
};

/// A snapshot of all that is needed to draw the map viewport, its labels, the legend, the minimap and the status bar.
/// It has no reference to the document. In the players' view, it holds only what the players may see.
struct DisplayedMap {
  Map map;             ///< The map to draw, with the tool's preview in it, such as a paste under the pointer.
  Map withoutPreview;  ///< The map without the tool's preview, for the minimap and the status bar.
  ViewMode mode = ViewMode::kEverything;
  Camera camera;
  View view;
  Options settings;  ///< The values of the View menu's settings, as defined by `viewOptions()`.
  GroundOverlays overlays;
  double now = 0;  ///< The time in seconds, for animations.

  glm::dvec2 pointer{};  ///< The mouse position in pixels, or the viewport's centre while the mouse is outside it.
  std::optional<Offset> hovered;
  std::optional<Measurement> measurement;
  bool toolTakesMarkers = false;
  std::vector<ViewportMessage> messages;

  // The height preview, the symmetry centre and the selected markers are left empty in the players' view.
  std::optional<HexGrid> previewHeights;  ///< The hex grid as it would be after a click with the current tool.
  std::optional<Offset> symmetryCentre;
  std::vector<int> chosenMarkers;

  [[nodiscard]] bool forPlayers() const { return mode != ViewMode::kEverything; }
};

/// Returns the snapshot of a tab that the map viewport draws. This is the only function that decides what the viewport
/// may show.
DisplayedMap displayedMapOf(const Tab& tab);

/// Whether the visible map has water that is animated, so that the window must keep drawing.
bool waterMoves(const Tab& tab);

}  // namespace hexmap
