#include "editor/edit_commands.h"

#include "edit/marker_edit.h"
#include "edit/recolour.h"
#include "editor/dialog_commands.h"
#include "editor/input.h"
#include "editor/job.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

void copyThen(Editor& editor, const Continuation& then) {
  runJob(
      editor, "Copying",
      [then, map = editor.document.committed(), cells = selectionOf(editor)](const Progress& progress) -> Continuation {
        auto clip = std::make_shared<const Clip>(copyCells(map, *cells));
        report(progress, 1, 1);
        return [then, clip](Editor& done) {
          done.clipboard = clip;
          done.pasteTransform = {};
          notify(done, fmt::format("{} {} cells. Ctrl+V pastes them, here or in another map", then ? "Cut" : "Copied",
                                   clip->cells.size()));
          if (then) then(done);
        };
      });
}

void clearAs(Editor& editor, const std::string& label) {
  runEdit(editor, label, [cells = selectionOf(editor)](const Map& map, const Progress& progress) {
    return clearCells(map, *cells, progress);
  });
}

}  // namespace

void chooseTool(Editor& editor, Tool tool) {
  editor.settings.tools.tool = tool;
  editor.routeStart.reset();
  editor.mode = Mode::kTool;
}

void chooseTerrain(Editor& editor, int index) {
  ToolSettings& tools = editor.settings.tools;
  tools.terrain = index;
  tools.paintColour = true;
  chooseTool(editor, tools.tool == Tool::kFill ? Tool::kFill : Tool::kBrush);
}

void travelTo(Editor& editor, int position) {
  commitStagedEdit(editor);
  const Map before = editor.document.map();
  const PaletteEntry& chosen = (*before.palette)[chosenTerrain(editor)];
  editor.document.moveTo(position);

  // What the user had chosen stays chosen, wherever it is now.
  const Map& map = editor.document.map();
  if (const auto found = std::ranges::find(*map.palette, chosen);
      found != map.palette->end() && (*map.palette)[chosenTerrain(editor)] != chosen)
    editor.settings.tools.terrain = static_cast<int>(found - map.palette->begin());
}

void escape(Editor& editor) {
  if (editor.gesture) {
    cancelGesture(editor);
  } else if (editor.mode != Mode::kTool) {
    editor.mode = Mode::kTool;
  } else if (editor.routeStart) {
    editor.routeStart.reset();
  } else {
    editor.selection = {};
    editor.marker = 0;
  }
}

void selectAll(Editor& editor) { select(editor, CellSet(editor.document.map().grid.bounds())); }

void invertSelection(Editor& editor) {
  select(editor, CellSet(editor.document.map().grid.bounds()) - *selectionOf(editor));
}

void copySelection(Editor& editor) { copyThen(editor, {}); }

void cutSelection(Editor& editor) {
  copyThen(editor, [](Editor& done) { clearAs(done, "Cut"); });
}

void clearSelection(Editor& editor) { clearAs(editor, "Clear"); }

void beginPasting(Editor& editor) {
  // Left in place, it would mask the tools to where the cells came from.
  editor.selection = {};
  editor.mode = Mode::kPaste;
}

void transformPaste(Editor& editor, HexTransform transform) {
  editor.pasteTransform = combined(editor.pasteTransform, transform);
}

void addColour(Editor& editor) {
  const Palette& palette = *editor.document.map().palette;
  const int index = static_cast<int>(palette.size());
  const PaletteEntry entry{fmt::format("colour {}", index + 1), palette[chosenTerrain(editor)].colour};
  runEdit(
      editor, "Add colour", [entry](const Map& map, const Progress&) { return addEntry(map, entry); },
      [index](Editor& done) { chooseTerrain(done, index); });
}

void moveColour(Editor& editor, int from, int to) {
  runEdit(
      editor, "Reorder palette",
      [=](const Map& map, const Progress& progress) { return moveEntry(map, from, to, progress); },
      [to](Editor& done) { done.settings.tools.terrain = to; });
}

void askToDeleteColour(Editor& editor) {
  commitStagedEdit(editor);
  const int index = chosenTerrain(editor);
  editor.dialogs.emplace_back(DeleteColourForm{index, index == 0 ? 1 : 0});
  previewForm(editor);
}

void useBuiltinPalette(Editor& editor, int index, bool replace) {
  runEdit(editor, replace ? "Change palette" : "Add colours",
          [replace, index, palette = builtinPalettes()[index].palette](Map map, const Progress&) -> Result<Map> {
            if (replace) return recolouredAs(map, index);
            if (const auto merged = mergePalette(map.palette, palette, TerrainSet().set()); !merged)
              return std::unexpected(merged.error());
            return map;
          });
}

void deleteChosenMarker(Editor& editor) {
  commitStagedEdit(editor);
  if (const std::optional<int> index = chosenMarker(editor))
    editor.document.apply("Delete marker", deleteMarker(editor.document.map(), *index, symmetryOf(editor)));
  editor.marker = 0;
}

void lookAt(Editor& editor, glm::dvec2 place) {
  const Map& map = editor.document.map();
  const Box box = boundsOf(map, map.grid.bounds());
  place = glm::clamp(place, planOf(box.min), planOf(box.max));
  editor.camera.target = {place.x, topOf(map, clamped(cellAt(map.grid.layout(), place), map.grid.bounds())).y, place.y};
}

}  // namespace hexmap
