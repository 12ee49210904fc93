#pragma once

#include <set>

#include <glm/glm.hpp>

#include "edit/history.h"
#include "editor/tools/tool.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

enum class MouseButton : std::uint8_t { kLeft, kMiddle, kRight };

/// How a key moves the camera while it is held down.
struct CameraMove {
  glm::dvec2 pan{};    ///< The camera pans to the right by x, and ahead by y.
  glm::dvec2 orbit{};  ///< The camera's yaw changes by x, and its pitch by y.
};

/// The state of the mouse and the keys, as far as they concern the map.
struct InputState {
  enum class DragPurpose : std::uint8_t { kTool, kOrbit, kPan, kUndecided };
  struct ButtonPress {
    MouseButton button;
    DragPurpose drag;
    glm::dvec2 pixel;
  };

  /// The pointer's position. It has no value while the pointer is off the map's picture.
  std::optional<glm::dvec2> pixel;
  std::optional<Offset> hovered;  ///< The hex under the pointer, as of the last pick.
  ModifierKeys keys;
  std::optional<ButtonPress> press;
  std::map<std::string, CameraMove> held;  ///< The camera keys that are down, by their position on the keyboard.
  bool spaceHeld = false;
  glm::dvec2 lastScrolls{-1};  ///< The times of the last sideways scroll (x) and the last vertical scroll (y).
  Offset gestureCell;          ///< The last hex that was passed to the current gesture.
  int gestureLap = 0;          ///< The copy of a wrapping map in which the current gesture began.
  double gestureFocus = 0;  ///< The camera's x at the last move, which tells when it has crossed a wrapping map's seam.
  glm::dvec2 grab{};        ///< While a place is dragged by its name, this is the offset from the pointer to the place.
};

/// The rectangle in which a place's name is drawn, in pixels.
struct MarkerNameArea {
  Uid marker;
  glm::dvec2 min;
  glm::dvec2 max;
};

/// Everything that a tool's preview depends on. The preview is made again only when this changes, or the tool has
/// acted.
struct PreviewInputs {
  std::string_view tool;
  HistoryStateId state;
  std::optional<ToolInput> input;
  Options options;
  Shared<CellSet> selection;
  Clipboard clipboard;
  bool hasToolState;
  PaintChoice paint;

  bool operator==(const PreviewInputs&) const = default;
};

/// The state of the tool that is being used on a map: its current gesture and its preview.
struct ToolInUse {
  std::optional<Tool> temporaryTool;  ///< A tool such as Paste, which takes the place of the chosen tool for a while.
  std::unique_ptr<Gesture> gesture;
  Map mapAtPress;  ///< The map that was on the screen when the gesture began.
  ToolPreview preview;
  std::optional<PreviewInputs> previewFor;
  std::vector<MarkerNameArea> markerNames;  ///< Where the last frame drew the names of places. Later names lie on top.
};

}  // namespace hexmap
