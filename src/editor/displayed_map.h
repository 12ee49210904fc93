#pragma once

#include "editor/storage/settings.h"
#include "editor/tools/tool.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace hexmap {

struct Tab;

/// A line of text at the foot of the map's picture.
struct MapMessage {
  /// The kind decides the message's colour and icon.
  enum class Kind : std::uint8_t { kNews, kAdvice, kRefusal, kDanger };

  Kind kind;
  std::string text;
};

/// Everything that the map's picture, its labels, the legend, the minimap and the status bar are drawn from. It is a
/// copy with no way back to the document. While players watch, it holds only their map and what was derived from that.
struct DisplayedMap {
  Map map;             ///< The map to draw, with the tool's preview in it, such as a paste under the pointer.
  Map withoutPreview;  ///< The map for the minimap and the status bar.
  ViewMode mode = ViewMode::kEverything;
  Camera camera;
  View view;
  Options settings;  ///< The values of `viewOptions()`.
  Overlays overlays;
  double now = 0;  ///< The time in seconds, for animations.

  glm::dvec2 pointer{};  ///< The pointer's pixel, or the middle of the picture while the pointer is elsewhere.
  std::optional<Offset> hovered;
  std::optional<Measurement> measurement;
  bool toolTakesMarkers = false;
  std::vector<MapMessage> messages;

  // These members are empty while players watch.
  std::optional<HexGrid> previewHeights;  ///< The ground as a click would leave it.
  std::optional<Offset> symmetryCentre;
  std::vector<int> chosenMarkers;

  [[nodiscard]] bool forPlayers() const { return mode != ViewMode::kEverything; }
};

/// This is the only function that decides what of a tab may reach the map's part of the window.
DisplayedMap displayedMapOf(const Tab& tab);

/// Whether the visible map has water that is animated, so that the window must keep drawing.
bool waterMoves(const Tab& tab);

}  // namespace hexmap
