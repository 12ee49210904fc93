#pragma once

#include <set>

#include <glm/glm.hpp>

#include "edit/history.h"
#include "editor/tools/tool.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

enum class Button : std::uint8_t { kLeft, kMiddle, kRight };

/// The mouse and the keys, as far as they concern the map.
struct InputState {
  enum class Drag : std::uint8_t { kTool, kOrbit, kPan, kUndecided };
  struct Press {
    Button button;
    Drag drag;
    glm::dvec2 pixel;
  };

  std::optional<glm::dvec2> pixel;  ///< Nothing while the pointer is elsewhere.
  Modifiers keys;
  std::optional<Press> press;
  std::set<std::string> held;  ///< Keys that act for as long as they are down, by position.
  Offset gestureCell;          ///< The last cell that the gesture was given.
  int gestureLap = 0;          ///< In which it began.
  double gestureFocus = 0;     ///< The camera's x then, to tell when that has crossed the seam.
  glm::dvec2 grab{};           ///< From the pointer to the marker whose name it has hold of.
};

/// Where a marker's name is drawn, in pixels.
struct NamePlate {
  MarkerId marker;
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
  FieldBrush fieldBrush;

  bool operator==(const PreviewInputs&) const = default;
};

/// The tool at work on the open map.
struct ToolUse {
  std::optional<Tool> interlude;  ///< Takes the place of the chosen tool for a while.
  std::unique_ptr<Gesture> gesture;
  Preview preview;
  std::optional<PreviewInputs> previewFor;
  std::vector<NamePlate> namePlates;  ///< As of the last frame; the last is on top.
};

}  // namespace hexmap
