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
  bool other = false;  ///< Alt or Super. No shortcut has them: they belong to the desktop.

  bool operator==(const ModifierKeys&) const = default;
};

struct ToolInput {
  Offset cell;  ///< Off the map only for a tool that `worksOffMap`.
  ModifierKeys keys;
  Uid marker;  ///< The one whose name is under the pointer, for a tool that `takesMarkers`.

  bool operator==(const ToolInput&) const = default;
};

struct Clipboard {
  std::shared_ptr<const Clip> clip;
  HexTransform transform;

  bool operator==(const Clipboard&) const = default;
};

/// One undo step, made on another thread. `make` must use only what it holds by value.
struct MapEdit {
  std::string label;
  std::function<Result<Map>(Map, const Progress&)> make;
};

/// All that a tool can see.
struct ToolView {
  const OpenMap& open;
  const Options& options;  ///< Those of all tools. Tools that declare the same id share its value.
  const Clipboard& clipboard;

  /// As it was before the gesture.
  [[nodiscard]] const Map& map() const { return open.document.committed(); }
};

/// All that a tool can change, and what it can ask of the editor, which does that when the tool returns.
struct ToolContext {
  OpenMap& open;
  Options& options;
  const Clipboard& clipboard;

  std::optional<std::string> notice;  ///< To show over the map. An empty one takes the last away.
  std::optional<MapEdit> edit;
  std::function<CellSet(const Progress&)> findSelection;  ///< Runs on another thread, and its result is selected.
  std::function<std::any(const Progress&)> findState;     ///< The same, and its result becomes the tool's state.
  std::optional<glm::dvec2> point;  ///< Under the pointer, in radii, for a tool that `followsPointer`.
  bool done = false;                ///< A tool that has taken over from the chosen one hands back.

  operator ToolView() const { return {open, options, clipboard}; }
  [[nodiscard]] const Map& map() const { return open.document.committed(); }
};

/// What a measure shows. Its places are relative to a first cell in the first lap.
struct Measurement {
  Shared<CellSet> reached;
  Shared<CellSet> blocked;
  std::vector<Offset> route;
  std::optional<std::pair<Offset, Offset>> line;  ///< Of sight.
  Offset place;                                   ///< Where the text goes.
  std::string text;
};

/// What a click would do.
struct ToolPreview {
  Shared<CellSet> cells;
  std::optional<Colour> tint;
  std::optional<HexGrid> heights;  ///< The result, to mark which cells go up and which down.
  std::optional<Map> ghost;        ///< Shown in place of the map.
  std::string refusal;
  std::optional<Measurement> measure;
  std::string advice;  ///< Where a click will work, but hardly as the user expects.
};

/// One use of a tool, from press to release. It stages its edit in the document.
class Gesture {
 public:
  virtual ~Gesture() = default;
  /// `cell` may be off the map, or in another lap than the first. Called for the first cell too. Returns the cells to
  /// outline.
  virtual ToolPreview update(ToolContext& context, Offset cell) = 0;
  virtual void end(ToolContext& context) = 0;
  /// For whatever it changed outside the document.
  virtual void cancel(ToolContext& /*context*/) {}
};

struct ActionButton {
  std::string_view action;  ///< Its id.
  const char* label;
};

/// A line under a tool's options: some words, or a row of buttons.
struct ToolPanelRow {
  std::string_view words;
  std::vector<ActionButton> buttons;
  Condition when;
};

/// All of a tool. From this come its button, its menu item, its key, its controls and its stored settings.
struct Tool {
  std::string_view id;
  std::string_view name;
  const char* icon = "";             ///< A glyph of Fork Awesome.
  std::string_view key;              ///< Such as "B" or "Shift+M".
  bool keyWithShift = false;         ///< Its key also works while Shift is down.
  std::string_view group = "Other";  ///< The table gives it.
  std::string_view hint;

  bool paints = false;  ///< It puts down the chosen colour and elevation, so the panel shows those.
  OptionRows options;
  /// The labels of its first option's alternatives, if those depend on the map.
  std::function<std::vector<std::string>(const ToolView&)> choiceLabels;
  OptionKey<int> sizeOption = kRadiusOption;  ///< What the keys for a larger and a smaller brush change.
  std::vector<ToolPanelRow> lines;

  bool worksOffMap = false;
  bool takesMarkers = false;    ///< A marker's name then stands for its cell.
  bool aimsAtHoles = false;     ///< An absent cell is then picked, and not what is seen through it.
  bool followsPointer = false;  ///< Its gesture is updated within a cell too.
  bool forPlayers = false;      ///< It can be used while players watch, since it shows nothing but `visibleMap`.
  std::function<ToolPreview(const ToolView&, ToolInput)> preview;
  /// What stays in view while the pointer is elsewhere. May be empty.
  std::function<ToolPreview(const ToolView&)> rest;
  /// Null if the click was all there is to it.
  std::function<std::unique_ptr<Gesture>(ToolContext&, ToolInput)> begin;
};
using Tools = std::vector<Tool>;

}  // namespace hexmap
