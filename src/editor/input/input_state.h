#pragma once

#include <set>

#include <glm/glm.hpp>

#include "edit/history.h"
#include "editor/tools/tool.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

enum class MouseButton : std::uint8_t { kLeft, kMiddle, kRight };

/// What a key does to the camera while it is down.
struct CameraMove {
  glm::dvec2 pan{};    ///< Right and ahead.
  glm::dvec2 orbit{};  ///< Yaw and pitch.
};

/// The mouse and the keys, as far as they concern the map.
struct InputState {
  enum class Drag : std::uint8_t { kTool, kOrbit, kPan, kUndecided };
  struct Press {
    MouseButton button;
    Drag drag;
    glm::dvec2 pixel;
  };

  std::optional<glm::dvec2> pixel;  ///< Nothing while the pointer is elsewhere.
  std::optional<Offset> hovered;    ///< The hex under the pointer, as of the last pick.
  ModifierKeys keys;
  std::optional<Press> press;
  std::map<std::string, CameraMove> held;  ///< By the key's position.
  bool spaceHeld = false;
  glm::dvec2 lastScrolls{-1};  ///< When it last scrolled sideways, and up or down.
  Offset gestureCell;          ///< The last cell that the gesture was given.
  int gestureLap = 0;          ///< In which it began.
  double gestureFocus = 0;     ///< The camera's x then, to tell when that has crossed the seam.
  glm::dvec2 grab{};           ///< From the pointer to the marker whose name it has hold of.
};

/// Where a marker's name is drawn, in pixels.
struct MarkerNameArea {
  Uid marker;
  glm::dvec2 min;
  glm::dvec2 max;
};

/// All that a preview depends on, but for what the tool itself has changed.
struct PreviewInputs {
  std::string_view tool;
  StateId state;
  std::optional<ToolInput> input;
  Options options;
  Shared<CellSet> selection;
  Clipboard clipboard;
  bool hasToolState;
  PaintChoice paint;

  bool operator==(const PreviewInputs&) const = default;
};

/// The tool at work on the open map.
struct ToolInUse {
  std::optional<Tool> temporaryTool;  ///< Takes the place of the chosen tool for a while.
  std::unique_ptr<Gesture> gesture;
  Map mapAtPress;  ///< The map that was on the screen when the gesture began.
  ToolPreview preview;
  std::optional<PreviewInputs> previewFor;
  std::vector<MarkerNameArea> markerNames;  ///< As of the last frame; the last is on top.
};

}  // namespace hexmap
