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
  /// Whether Alt or Super is down. No shortcut uses those keys, because they belong to the desktop.
  bool other = false;

  bool operator==(const ModifierKeys&) const = default;
};

/// What the pointer is aiming at, and the keys that are held, when a tool is used.
struct ToolInput {
  Offset cell;  ///< The hex under the pointer. It can be off the map only for a tool that sets `worksOffMap`.
  ModifierKeys keys;
  Uid marker;  ///< The place whose name is under the pointer, for a tool that sets `takesMarkers`.

  bool operator==(const ToolInput&) const = default;
};

struct Clipboard {
  std::shared_ptr<const CopiedCells> clip;
  HexTransform transform;

  bool operator==(const Clipboard&) const = default;
};

/// An edit that is computed on another thread and becomes one undo step. `make` must use only what it holds by value.
struct MapEdit {
  std::string label;
  std::function<Result<Map>(Map, const Progress&)> make;
};

/// Everything that a tool can read: the open map, the tools' options and the clipboard.
struct ToolView {
  const OpenMap& open;
  const Options& options;  ///< The options of all tools. Tools that declare the same id share its value.
  const Clipboard& clipboard;

  /// Returns the map as it was before the current gesture.
  [[nodiscard]] const Map& map() const { return open.document.committed(); }
};

/// Everything that a tool can change, and the requests that the editor carries out when the tool returns.
struct ToolContext {
  OpenMap& open;
  Options& options;
  const Clipboard& clipboard;

  std::optional<std::string> notice;  ///< A message to show over the map. An empty one removes the last message.
  std::optional<MapEdit> edit;
  /// This function runs in a job, and its result becomes the selection.
  std::function<CellSet(const Progress&)> findSelection;
  /// This function runs in a job, and its result becomes the tool's state.
  std::function<std::any(const Progress&)> findState;
  /// The point under the pointer in hex radii, for a tool that sets `followsPointer`.
  std::optional<glm::dvec2> point;
  bool done = false;  ///< A temporary tool sets this to hand control back to the chosen tool.

  operator ToolView() const { return {open, options, clipboard}; }
  [[nodiscard]] const Map& map() const { return open.document.committed(); }
};

/// What the Ruler, Range or Sight tool has measured. On a wrapping map, its columns may run past the map's edge.
struct Measurement {
  Shared<CellSet> reached;
  Shared<CellSet> blocked;
  std::vector<Offset> route;
  std::optional<std::pair<Offset, Offset>> line;  ///< The two ends of the line of sight.
  Offset place;                                   ///< The hex beside which the text is drawn.
  std::string text;
};

/// What a click with a tool would do, as it is shown under the pointer.
struct ToolPreview {
  Shared<CellSet> cells;
  std::optional<Colour> tint;
  std::optional<HexGrid> heights;  ///< The ground after the click, from which arrows mark the hexes that go up or down.
  std::optional<Map> ghost;        ///< The map after the click, which is drawn in place of the real map.
  std::string refusal;
  std::optional<Measurement> measure;
  std::string advice;  ///< A hint for when the click will work, but not as the user probably expects.
};

/// One use of a tool, from the press of the button to its release. A gesture stages its edit in the document.
class Gesture {
 public:
  virtual ~Gesture() = default;
  /// The editor calls this for each hex that the pointer reaches, including the first. `cell` may be off the map, or in
  /// another copy of a wrapping map. Returns the preview to show.
  virtual ToolPreview update(ToolContext& context, Offset cell) = 0;
  virtual void end(ToolContext& context) = 0;
  /// Undoes whatever the gesture has changed outside the document, when the user cancels it.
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

/// The whole definition of a tool. Its button, menu item, key, controls and stored settings all come from this record.
struct Tool {
  std::string_view id;
  std::string_view name;
  const char* icon = "";             ///< The icon is a glyph of the Fork Awesome font.
  std::string_view key;              ///< The tool's shortcut, such as "B" or "Shift+M".
  bool keyWithShift = false;         ///< Whether the tool's key also works while Shift is down.
  std::string_view group = "Other";  ///< The tool's group in the toolbar, which `HEXMAP_TOOLS` sets.
  std::string_view hint;

  bool paints = false;  ///< Whether the tool paints the chosen terrain and height, so that the panel shows those.
  OptionRows options;
  /// Returns the labels for the alternatives of the tool's first option, if they depend on the map.
  std::function<std::vector<std::string>(const ToolView&)> choiceLabels;
  OptionKey<int> sizeOption = kRadiusOption;  ///< The option that the keys for a larger and a smaller brush change.
  std::vector<ToolPanelRow> lines;

  bool worksOffMap = false;
  bool takesMarkers = false;  ///< Whether a click on a place's name counts as a click on the place's hex.
  /// Whether the tool picks a cut-out hex, and not the ground that is seen through the hole.
  bool aimsAtHoles = false;
  bool followsPointer = false;  ///< Whether the tool's gesture is updated at every move, even within one hex.
  /// Whether the tool can be used while players watch. It must show nothing but `visibleMap`.
  bool forPlayers = false;
  std::function<ToolPreview(const ToolView&, const ToolInput&)> preview;
  /// Returns the preview that stays while the pointer is off the map. A tool may leave this empty.
  std::function<ToolPreview(const ToolView&)> rest;
  /// Handles a press of the button. Returns the gesture that follows the drag, or null if the tool has finished.
  std::function<std::unique_ptr<Gesture>(ToolContext&, const ToolInput&)> begin;
};
using Tools = std::vector<Tool>;

}  // namespace hexmap
