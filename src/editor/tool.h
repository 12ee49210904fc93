#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "editor/settings.h"
#include "map/map.h"

namespace hexmap {

struct Editor;

struct Modifiers {
  bool shift = false;
  bool control = false;
  bool other = false;  ///< Alt or Super. No shortcut has them: they belong to the desktop.
  bool operator==(const Modifiers&) const = default;
};

struct ToolInput {
  Offset cell;  ///< Off the map only for a tool that `worksOffMap`.
  Modifiers keys;
  MarkerId marker = 0;  ///< The one whose name is under the pointer, for a tool that `takesMarkers`.

  bool operator==(const ToolInput&) const = default;
};

/// What a click would do.
struct Preview {
  Shared<CellSet> cells;
  std::optional<Colour> tint;
  std::optional<HexGrid> heights;  ///< The result, to mark which cells go up and which down.
  std::optional<Map> ghost;        ///< Shown in place of the map.
  std::string refusal;
};

/// One use of a tool, from press to release. It stages its edit in the document.
class Gesture {
 public:
  virtual ~Gesture() = default;

  /// `cell` may be off the map. Called for the first cell too. Returns the cells to outline.
  virtual Preview update(Editor& editor, Offset cell) = 0;
  virtual void end(Editor& editor) = 0;
  /// For whatever it changed outside the document.
  virtual void cancel(Editor& /*editor*/) {}
};

struct ToolBehaviour {
  Preview (*preview)(const Editor&, ToolInput);
  /// Null if the click was all there is to it.
  std::unique_ptr<Gesture> (*begin)(Editor&, ToolInput);
  bool worksOffMap = false;
  bool takesMarkers = false;  ///< A marker's name then stands for its cell.
};

struct ToolInfo {
  Tool tool;
  std::string_view name;
  std::string_view key;  ///< May be empty.
  std::string_view hint;
  ToolBehaviour behaviour;
};

std::span<const ToolInfo> allTools();
inline const ToolInfo& infoOf(Tool tool) { return allTools()[static_cast<std::size_t>(tool)]; }

/// Every tool that changes the cells under a brush.
ToolBehaviour strokeTool();
ToolBehaviour fillTool();
ToolBehaviour rampTool();
ToolBehaviour waterTool();
/// Rivers and roads.
ToolBehaviour pathTool();
ToolBehaviour selectTool();
ToolBehaviour markerTool();
ToolBehaviour eyedropperTool();

// These take over from the chosen tool for a while.
ToolBehaviour pasteTool();
ToolBehaviour symmetryCentreTool();

}  // namespace hexmap
