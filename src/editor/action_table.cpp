#include "edit/water_edit.h"
#include "editor/actions.h"
#include "editor/dialog_commands.h"
#include "editor/edit_commands.h"
#include "editor/examples.h"
#include "editor/file_commands.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

/// Builds the table menu by menu.
class Table {
 public:
  void menu(std::string name) { menu_ = std::move(name); }
  void separator() { separate_ = true; }

  Action& add(std::string name, std::vector<Shortcut> shortcuts, Continuation run, Action::Test enabled = {}) {
    return actions.emplace_back(menu_, std::move(name), std::move(shortcuts), std::move(run), std::move(enabled),
                                nullptr, std::exchange(separate_, false));
  }

  /// `field` gives a reference into an editor, const or not.
  template <class Field>
  void addSwitch(std::string name, std::vector<Shortcut> shortcuts, Field field) {
    add(std::move(name), std::move(shortcuts), [field](Editor& editor) { field(editor) = !field(editor); }).checked =
        field;
  }

  template <class Field, class Value>
  void addChoice(std::string name, Field field, Value value) {
    add(std::move(name), {}, [=](Editor& editor) { field(editor) = value; }).checked = [=](const Editor& editor) {
      return field(editor) == value;
    };
  }

  std::vector<Action> actions;

 private:
  std::string menu_;
  bool separate_ = false;
};

Shortcut plain(std::string key) { return {std::move(key)}; }
Shortcut shift(std::string key) { return {std::move(key), {.shift = true}}; }
Shortcut ctrl(std::string key) { return {std::move(key), {.control = true}}; }
Shortcut ctrlShift(std::string key) { return {std::move(key), {true, true}}; }
Shortcut position(std::string key) { return {std::move(key), {}, true}; }

Continuation opening(const Dialog& dialog) {
  return [dialog](Editor& editor) {
    editor.dialogs.push_back(dialog);
    previewForm(editor);
  };
}

bool hasSelection(const Editor& editor) { return !selectionOf(editor)->empty(); }
bool isPasting(const Editor& editor) { return editor.mode == Mode::kPaste; }
int donePosition(const Editor& editor) { return editor.document.history().position(); }

void addFileMenu(Table& table) {
  table.menu("File");
  table.add("New...", {ctrl("N")}, opening(NewMapForm{}));
  table.add("Generate a world...", {}, opening(NewMapForm{.generated = true}));
  table.add("Open...", {ctrl("O")}, browseToOpen);
  table.menu("File/Open example");
  for (const Example& example : allExamples()) {
    table.add(std::string(example.name), {}, [&example](Editor& editor) {
      confirmDiscard(editor, [&example](Editor& asked) { replaceDocument(asked, mapOf(example), {example.name}); });
    });
  }
  table.menu("File");
  table.add("Import heightmap...", {}, browseToImportHeightmap);
  table.add("Recover unsaved maps...", {}, [](Editor& editor) {
    if (!offerRecovery(editor)) notify(editor, "There are no unsaved maps to recover");
  });
  table.separator();
  table.add("Save", {ctrl("S")}, [](Editor& editor) { save(editor); });
  table.add("Save as...", {ctrlShift("S")}, [](Editor& editor) { saveAs(editor); });
  table.add("Export...", {ctrl("E")}, opening(ExportForm{}));
  table.separator();
  table.add("Quit", {ctrl("Q")}, quit);
}

void addEditMenu(Table& table) {
  table.menu("Edit");
  table
      .add(
          "Undo", {ctrl("Z")}, [](Editor& editor) { travelTo(editor, donePosition(editor) - 1); },
          [](const Editor& editor) { return donePosition(editor) > 0; })
      .repeats = true;
  table
      .add(
          "Redo", {ctrlShift("Z"), ctrl("Y")}, [](Editor& editor) { travelTo(editor, donePosition(editor) + 1); },
          [](const Editor& editor) { return donePosition(editor) < editor.document.history().size(); })
      .repeats = true;
  table.separator();
  table.add("Cut", {ctrl("X")}, cutSelection, hasSelection);
  table.add("Copy", {ctrl("C")}, copySelection, hasSelection);
  table.add("Paste", {ctrl("V")}, beginPasting, [](const Editor& editor) { return editor.clipboard != nullptr; });
  table.add(
      "Delete", {plain("Delete"), plain("Backspace")},
      [](Editor& editor) {
        chosenMarker(editor) && (editor.settings.tools.tool == Tool::kMarker || !hasSelection(editor))
            ? deleteChosenMarker(editor)
            : clearSelection(editor);
      },
      [](const Editor& editor) { return hasSelection(editor) || chosenMarker(editor); });
  table.separator();
  const auto layout = [](const Editor& editor) { return editor.document.map().grid.layout(); };
  table.add("Turn paste right", {plain("X")}, [](Editor& editor) { transformPaste(editor, {1}); }, isPasting);
  table.add("Turn paste left", {shift("X")}, [](Editor& editor) { transformPaste(editor, {5}); }, isPasting);
  table.add(
      "Flip paste east-west", {plain("H")},
      [=](Editor& editor) { transformPaste(editor, flipEastWest(layout(editor))); }, isPasting);
  table.add(
      "Flip paste north-south", {shift("H")},
      [=](Editor& editor) { transformPaste(editor, flipNorthSouth(layout(editor))); }, isPasting);
  table.separator();
  table.add("Select all", {ctrl("A")}, selectAll);
  table.add("Invert selection", {ctrl("I")}, invertSelection);
  table.add("Deselect", {ctrlShift("A")}, [](Editor& editor) { editor.selection = {}; }, hasSelection);
  table.add("Cancel", {plain("Escape"), shift("Escape"), ctrl("Escape")}, escape).duringGesture = true;
}

void addToolsMenu(Table& table) {
  table.menu("Tools");
  for (const ToolInfo& info : allTools()) {
    const Tool tool = info.tool;
    Action& action = table.add(std::string(info.name), {}, [tool](Editor& editor) { chooseTool(editor, tool); });
    if (!info.key.empty()) action.shortcuts.push_back(plain(std::string(info.key)));
    action.startsGroup = tool == Tool::kWater;
    action.checked = [tool](const Editor& editor) {
      return editor.mode == Mode::kTool && editor.settings.tools.tool == tool;
    };
    // Shift may well be down already, to lower.
    if (tool == Tool::kRaise) action.shortcuts.push_back(shift(std::string(info.key)));
  }
  table.separator();
  for (const int change : {1, -1}) {
    Action& action = table.add(
        change > 0 ? "Larger brush" : "Smaller brush", {position(change > 0 ? "]" : "[")}, [change](Editor& editor) {
          editor.settings.tools.radius = std::clamp(editor.settings.tools.radius + change, 0, kMaxBrushRadius);
        });
    action.repeats = true;
    action.duringGesture = true;
  }
  table.menu("Tools/Colour");
  for (int index = 0; index < 9; ++index) {
    table.add(
        fmt::format("Colour {}", index + 1), {position(std::to_string(index + 1))},
        [index](Editor& editor) { chooseTerrain(editor, index); },
        [index](const Editor& editor) { return index < std::ssize(*editor.document.map().palette); });
  }
  table.menu("Tools/Symmetry");
  for (std::size_t kind = 0; kind < kSymmetryNames.size(); ++kind) {
    table.addChoice(
        std::string(kSymmetryNames[kind]), [](auto& editor) -> auto& { return editor.settings.tools.symmetry; },
        static_cast<SymmetryKind>(kind));
  }
  table.separator();
  table.add("Choose the centre", {}, [](Editor& editor) { editor.mode = Mode::kSymmetryCentre; }).checked =
      [](const Editor& editor) { return editor.mode == Mode::kSymmetryCentre; };
}

void addMapMenu(Table& table) {
  table.menu("Map");
  table.add("Resize...", {}, opening(ResizeForm{}));
  table.add(
      "Crop to selection...", {},
      [](Editor& editor) {
        const CellRect kept = selectionOf(editor)->bounds();
        const CellRect all = editor.document.map().grid.bounds();
        opening(ResizeForm{-kept.begin.col, -kept.begin.row, kept.end.col - all.end.col, kept.end.row - all.end.row})(
            editor);
      },
      hasSelection);
  table.add("Shift heights...", {}, opening(ShiftForm{}));
  table.add("Sea level...", {}, [](Editor& editor) {
    const HexGrid& grid = editor.document.map().grid;
    opening(SeaLevelForm{seaLevelOf(grid).value_or(grid.levels().low + 1)})(editor);
  });
  table.separator();
  table.add("Add colour", {}, addColour);
  table.add("Delete colour...", {}, askToDeleteColour,
            [](const Editor& editor) { return editor.document.map().palette->size() > 1; });
  table.menu("Map/Built-in palettes");
  const std::vector<NamedPalette> palettes = builtinPalettes();
  for (const bool replace : {true, false}) {
    for (int index = 0; index < std::ssize(palettes); ++index) {
      table.add(replace ? fmt::format("Recolour as {}", palettes[index].name)
                        : fmt::format("Add {} colours", palettes[index].name),
                {}, [=](Editor& editor) { useBuiltinPalette(editor, index, replace); });
    }
    if (replace) table.separator();
  }
}

void addViewMenu(Table& table) {
  table.menu("View");
  table.add("Frame the map", {plain("Home")},
            [](Editor& editor) { editor.camera = framed(editor.camera, editor.document.map(), editor.viewport); });
  table
      .add("Top view", {plain("T")},
           [](Editor& editor) {
             editor.camera = withTopView(editor.camera, !editor.camera.top, editor.document.map(), editor.viewport);
           })
      .checked = [](const Editor& editor) { return editor.camera.top; };
  table.add("Face north", {}, [](Editor& editor) { editor.camera.yaw = 0; });
  table
      .add("Zoom in", {plain("="), plain("+"), shift("=")},
           [](Editor& editor) { wheelTurned(editor, glm::dvec2(editor.viewport) / 2.0, 1); })
      .repeats = true;
  table
      .add("Zoom out", {plain("-")}, [](Editor& editor) { wheelTurned(editor, glm::dvec2(editor.viewport) / 2.0, -1); })
      .repeats = true;
  table.separator();
  table.addSwitch("Grid", {plain("G")}, [](auto& editor) -> auto& { return editor.settings.grid; });
  table.addSwitch("Minimap", {}, [](auto& editor) -> auto& { return editor.settings.minimap; });
  table.addSwitch("Animate water", {}, [](auto& editor) -> auto& { return editor.settings.animateWater; });
  table.addSwitch("Statistics", {plain("F3")}, [](auto& editor) -> auto& { return editor.showStatistics; });
  table.menu("View/Cell labels");
  const auto labels = [](auto& editor) -> auto& { return editor.settings.labels; };
  table.addChoice("No labels", labels, CellLabels::kNone);
  table.addChoice("Coordinates", labels, CellLabels::kCoordinates);
  table.addChoice("Elevation numbers", labels, CellLabels::kElevation);
  table.menu("View/Quality");
  const auto quality = [](auto& editor) -> auto& { return editor.settings.quality; };
  table.addChoice("Automatic quality", quality, -1);
  for (int index = 0; index < std::ssize(kQualities); ++index)
    table.addChoice(std::string(kQualities[index].name), quality, index);
  table.menu("View/Interface scale");
  const auto scale = [](auto& editor) -> auto& { return editor.settings.scalePercent; };
  table.addChoice("Automatic scale", scale, 0);
  for (const int percent : {75, 100, 125, 150, 200, 300}) table.addChoice(fmt::format("{}%", percent), scale, percent);
}

}  // namespace

const std::vector<Action>& allActions() {
  static const std::vector<Action> kActions = [] {
    Table table;
    addFileMenu(table);
    addEditMenu(table);
    addToolsMenu(table);
    addMapMenu(table);
    addViewMenu(table);
    table.menu("Help");
    table.add("Shortcuts", {plain("F1")}, opening(ShortcutSheet{}));
    table.add("Search commands...", {ctrlShift("P")}, opening(CommandSearch{}));
    table.add("About", {},
              opening(Prompt{"hexmap " HEXMAP_VERSION,
                             "An editor for 3D hex maps, under the MIT licence.\n\nThe terrain follows the method of "
                             "Jasper Flick's Hex Map tutorial (Catlike Coding)."}));
    return table.actions;
  }();
  return kActions;
}

}  // namespace hexmap
