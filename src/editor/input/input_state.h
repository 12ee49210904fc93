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

/// The mouse and keyboard state for the map viewport.
struct InputState {
  enum class DragPurpose : std::uint8_t { kTool, kOrbit, kPan, kUndecided };
  struct ButtonPress {
    MouseButton button;
    DragPurpose drag;
    glm::dvec2 pixel;
  };

  /// The mouse position in pixels. It has no value while the mouse is outside the map viewport.
  std::optional<glm::dvec2> pixel;
  std::optional<Offset> hovered;  ///< The hex under the mouse pointer, as of the last ray cast.
  ModifierKeys keys;
  std::optional<ButtonPress> press;
  std::map<std::string, CameraMove> held;  ///< The held keys that move the camera, indexed by physical key.
  bool spaceHeld = false;
  glm::dvec2 lastScrolls{-1};  ///< The times of the last sideways scroll (x) and the last vertical scroll (y).
  Offset gestureCell;          ///< The last hex that the current tool drag has reached.
  int gestureLap = 0;          ///< Which side-by-side copy of an east-west wrapping map the current drag began in.
  /// The camera target's x at the last mouse move, to detect that it crossed a wrapping map's seam.
  double gestureFocus = 0;
  glm::dvec2 grab{};  ///< While a marker is dragged by its label, the pixel offset from the mouse to the marker.
};

/// The screen rectangle of a map marker's name label, in pixels.
struct MarkerNameArea {
  Uid marker;
  glm::dvec2 min;
  glm::dvec2 max;
};

/// The cache key of a tool's hover preview. The preview is recomputed only when this key changes, or the tool has
/// acted.
struct ToolPreviewCacheKey {
  std::string_view tool;
  HistoryStateId state;
  std::optional<ToolInput> input;
  Options options;
  Shared<CellSet> selection;
  Clipboard clipboard;
  bool hasToolState;
  PaintChoice paint;

  bool operator==(const ToolPreviewCacheKey&) const = default;
};

/// The interaction state of the current tool in one tab: the drag in progress and the hover preview.
struct ToolInteractionState {
  std::optional<Tool> temporaryTool;  ///< A tool such as Paste, which temporarily overrides the toolbar's tool.
  std::unique_ptr<Gesture> gesture;
  Map mapAtPress;  ///< The map that was on the screen when the current drag began.
  ToolPreview preview;
  std::optional<ToolPreviewCacheKey> previewFor;
  std::vector<MarkerNameArea> markerNames;  ///< Where the last frame drew the markers' labels. Later ones are on top.
};

}  // namespace hexmap
