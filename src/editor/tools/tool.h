#pragma once

#include "base/options.h"
#include "edit/clip.h"
#include "editor/open_map.h"
#include "map/cell_set.h"

namespace hexmap {

inline constexpr OptionKey<int> kRadiusOption{"radius"};

struct ModifierKeys {
  bool shift = false;
  bool control = false;
  /// Whether Alt or Super is down. No shortcut uses those keys, which are reserved for the desktop environment.
  bool other = false;

  bool operator==(const ModifierKeys&) const = default;
};

/// What the pointer is aiming at, and the keys that are held, when a tool is used.
struct ToolInput {
  Offset cell;  ///< The hex under the pointer. It can be off the map only for a tool that sets `worksOffMap`.
  ModifierKeys keys;
  Uid marker;  ///< The map marker whose label is under the pointer, for a tool that sets `takesMarkers`.

  bool operator==(const ToolInput&) const = default;
};

struct Clipboard {
  std::shared_ptr<const CopiedCells> clip;
  HexTransform transform;

  bool operator==(const Clipboard&) const = default;
};

/// A map edit that is computed on a worker thread and becomes one undo step. `make` must capture everything by value.
struct MapEdit {
  std::string label;
  std::function<Result<Map>(Map, const Progress&)> make;
};

/// Everything that a tool can read: the open map, the tools' options and the clipboard.
struct ReadOnlyToolContext {
  const OpenMap& open;
  const Options& options;  ///< The options of all tools. Tools that declare the same option id share its value.
  const Clipboard& clipboard;

  /// Returns the map as it was before the current brush stroke or drag.
  [[nodiscard]] const Map& map() const { return open.document.committed(); }
};

/// Everything that a tool can change, and the requests that the editor carries out when the tool returns.
struct ToolContext {
  OpenMap& open;
  Options& options;
  const Clipboard& clipboard;

  std::optional<std::string> notice;  ///< A message to show over the map. An empty one removes the last message.
  std::optional<MapEdit> edit;
  /// A tool sets this to run a search in the background. The resulting hexes become the selection.
  std::function<CellSet(const Progress&)> findSelection;
  /// A tool sets this to run a computation in the background. The result is stored in `PerMapToolState::state`.
  std::function<std::any(const Progress&)> findState;
  /// The point under the pointer in hex radii, for a tool that sets `followsPointer`.
  std::optional<glm::dvec2> point;
  bool done = false;  ///< A temporary tool sets this when it has finished, to switch back to the toolbar's tool.

  operator ReadOnlyToolContext() const { return {open, options, clipboard}; }
  [[nodiscard]] const Map& map() const { return open.document.committed(); }
};

/// What the Ruler, Range or Sight tool has measured. On an east-west wrapping map, the hex coordinates in it may lie
/// beyond the map's edge.
struct Measurement {
  Shared<CellSet> reached;
  Shared<CellSet> blocked;
  std::vector<Offset> route;
  std::optional<std::pair<Offset, Offset>> line;  ///< The two ends of the line of sight.
  Offset place;                                   ///< The hex beside which the measurement's text is drawn.
  std::string text;
};

/// What a click with a tool would do, as it is shown under the pointer.
struct ToolPreview {
  Shared<CellSet> cells;
  std::optional<Colour> tint;
  /// The hex grid after a click, used to draw arrows on hexes that would rise or fall.
  std::optional<HexGrid> heights;
  std::optional<Map> ghost;  ///< The map as it would be after a click, drawn instead of the real map.
  std::string refusal;
  std::optional<Measurement> measure;
  std::string advice;  ///< A hint for when a click would work, but not as the user probably expects.
};

/// One use of a tool, from mouse press to release. Its edit shows on the map provisionally, and is committed on
/// release.
class Gesture {
 public:
  virtual ~Gesture() = default;
  /// The editor calls this for each hex that a drag reaches, including the first. `cell` may be off the map, or beyond
  /// the seam of a wrapping map. Returns the preview to show.
  virtual ToolPreview update(ToolContext& context, Offset cell) = 0;
  virtual void end(ToolContext& context) = 0;
  /// Reverts whatever a drag has changed besides the map, such as the selection, when the user cancels the drag.
  virtual void cancel(ToolContext& /*context*/) {}
};

struct ActionButton {
  std::string_view action;  ///< The id of the action that the button runs.
  const char* label;
};

/// A row under a tool's options in the side panel, which holds some text or some buttons.
struct ToolPanelRow {
  std::string_view words;
  std::vector<ActionButton> buttons;
  OptionCondition when;
};

/// The whole definition of an editing tool. Its toolbar button, menu item, shortcut, widgets and stored settings all
/// come from this struct.
struct Tool {
  std::string_view id;
  std::string_view name;
  const char* icon = "";             ///< The tool's icon, as a glyph of the Fork Awesome font.
  std::string_view key;              ///< The tool's shortcut, such as "B" or "Shift+M".
  bool keyWithShift = false;         ///< Whether the tool's key also works while Shift is down.
  std::string_view group = "Other";  ///< The tool's group in the toolbar, which `HEXMAP_TOOLS` sets.
  std::string_view hint;

  bool paints = false;  ///< Whether the tool paints terrain and height, so the side panel shows pickers for them.
  OptionDeclarations options;
  /// Returns the labels for the choices of the tool's first option. Set it only if those labels depend on the map.
  std::function<std::vector<std::string>(const ReadOnlyToolContext&)> choiceLabels;
  OptionKey<int> sizeOption = kRadiusOption;  ///< The tool option that "Larger brush" and "Smaller brush" change.
  std::vector<ToolPanelRow> lines;

  bool worksOffMap = false;
  bool takesMarkers = false;  ///< Whether the tool treats a click on a marker's label as a click on that marker's hex.
  /// Whether pointing at a hole in the map targets the missing hex, and not the ground that is seen through the hole.
  bool aimsAtHoles = false;
  bool followsPointer = false;  ///< Whether a drag with the tool is updated at every mouse move, even within one hex.
  /// Whether the tool can be used in the players' view. Such a tool must show only data from `visibleMap`.
  bool forPlayers = false;
  std::function<ToolPreview(const ReadOnlyToolContext&, const ToolInput&)> preview;
  /// Returns what the tool keeps showing while the pointer is off the map. A tool may leave this function empty.
  std::function<ToolPreview(const ReadOnlyToolContext&)> rest;
  /// Handles a mouse press with the tool. Returns the object that handles the following drag, or null if the click is
  /// all.
  std::function<std::unique_ptr<Gesture>(ToolContext&, const ToolInput&)> begin;
};
using Tools = std::vector<Tool>;

}  // namespace hexmap
