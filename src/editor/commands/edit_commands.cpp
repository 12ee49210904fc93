#include "editor/commands/edit_commands.h"

#include "edit/marker_edit.h"
#include "edit/recolour.h"
#include "editor/commands/game_commands.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "editor/tools/shared_options.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

void copyThen(Editor& editor, const Continuation& then) {
  runJob(editor, "Copying",
         [then, map = editor.open.document.committed(),
          cells = selectionOf(editor.open)](const Progress& progress) -> Continuation {
           auto clip = std::make_shared<const Clip>(copyCells(map, *cells));
           report(progress, 1, 1);
           return [then, clip](Editor& done) {
             done.user.clipboard = {clip};
             notify(done, fmt::format("{} {} cells. Ctrl+V pastes them, here or in another map",
                                      then ? "Cut" : "Copied", clip->cells.size()));
             if (then) then(done);
           };
         });
}

void clearAs(Editor& editor, const std::string& label) {
  runEdit(editor, {label, [cells = selectionOf(editor.open)](const Map& map, const Progress& progress) {
                     return clearCells(map, *cells, progress);
                   }});
}

}  // namespace

void chooseTool(Editor& editor, std::string_view id) {
  editor.user.settings.tool = id;
  editor.open.toolState.reset();
  editor.use.interlude.reset();
}

void chooseTerrain(Editor& editor, int index) {
  Options& options = editor.user.settings.tools;
  options.set("terrain", index);
  options.set("paint-colour", 1);
  editor.open.fieldBrush.active = false;
  chooseTool(editor, chosenTool(editor).paints ? chosenTool(editor).id : "brush");
}

void travelTo(Editor& editor, int position) {
  commitStagedEdit(editor.open);
  const Map before = editor.open.document.map();
  const PaletteEntry& chosen = (*before.palette)[chosenTerrain(toolView(editor))];
  editor.open.document.moveTo(position);

  // What the user had chosen stays chosen, wherever it is now.
  const Map& map = editor.open.document.map();
  if (const auto found = std::ranges::find(*map.palette, chosen);
      found != map.palette->end() && (*map.palette)[chosenTerrain(toolView(editor))] != chosen)
    editor.user.settings.tools.set("terrain", static_cast<int>(found - map.palette->begin()));
}

void escape(Editor& editor) {
  if (editor.use.gesture) {
    cancelGesture(editor);
  } else if (editor.open.showing == Showing::kPresentation && !editor.open.toolState.has_value()) {
    // No further: the players may still be looking.
    setShowing(editor, Showing::kPlayersView);
  } else if (editor.use.interlude) {
    editor.use.interlude.reset();
  } else if (editor.open.toolState.has_value()) {
    editor.open.toolState.reset();
  } else {
    editor.open.selection = {};
    chooseMarker(editor.open, 0);
  }
}

void selectAll(Editor& editor) { select(editor.open, CellSet(editor.open.document.map().grid.bounds())); }

void invertSelection(Editor& editor) {
  select(editor.open, CellSet(editor.open.document.map().grid.bounds()) - *selectionOf(editor.open));
}

void copySelection(Editor& editor) { copyThen(editor, {}); }

void cutSelection(Editor& editor) {
  copyThen(editor, [](Editor& done) { clearAs(done, "Cut"); });
}

void clearSelection(Editor& editor) { clearAs(editor, "Clear"); }

void beginPasting(Editor& editor) {
  // Left in place, it would mask the tools to where the cells came from.
  editor.open.selection = {};
  editor.use.interlude = pasteTool();
}

void transformPaste(Editor& editor, HexTransform transform) {
  editor.user.clipboard.transform = combined(editor.user.clipboard.transform, transform);
}

void addColour(Editor& editor) {
  const Palette& palette = *editor.open.document.map().palette;
  const int index = static_cast<int>(palette.size());
  const PaletteEntry entry{fmt::format("colour {}", index + 1), palette[chosenTerrain(toolView(editor))].colour};
  runEdit(editor, {"Add colour", [entry](const Map& map, const Progress&) { return addEntry(map, entry); }},
          [index](Editor& done) { chooseTerrain(done, index); });
}

void moveColour(Editor& editor, int from, int to) {
  runEdit(
      editor,
      {"Reorder palette", [=](const Map& map, const Progress& progress) { return moveEntry(map, from, to, progress); }},
      [to](Editor& done) { done.user.settings.tools.set("terrain", to); });
}

void useBuiltinPalette(Editor& editor, int index, bool replace) {
  runEdit(editor,
          {replace ? "Change palette" : "Add colours",
           [replace, index, palette = builtinPalettes()[index].palette](Map map, const Progress&) -> Result<Map> {
             if (replace) return recolouredAs(map, index);
             if (const auto merged = mergePalette(map.palette, palette, TerrainSet().set()); !merged)
               return std::unexpected(merged.error());
             return map;
           }});
}

void lookAt(Editor& editor, glm::dvec2 place) {
  const Map& map = visibleMap(editor.open);
  const Box box = boundsOf(map, map.grid.bounds());
  place = glm::clamp(place, planOf(box.min), planOf(box.max));
  editor.user.camera.target = {place.x, topOf(map, map.grid.shape().nearestTo(cellAt(map.grid.layout(), place))).y,
                               place.y};
}

}  // namespace hexmap
