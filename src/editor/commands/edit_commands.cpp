#include "editor/commands/edit_commands.h"

#include "edit/marker_edit.h"
#include "editor/commands/fog_commands.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "editor/tools/shared_options.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

void preparePainting(Editor& editor) {
  editor.user.settings.tools.set(kPaintColourOption, true);
  editor.open.fieldBrush.active = false;
  editor.open.terrainBrush.reset();
  editor.open.newColour.reset();
  chooseTool(editor, chosenTool(editor).paints ? chosenTool(editor).id : "brush");
}

}  // namespace

void chooseTool(Editor& editor, std::string_view id) {
  editor.user.settings.tool = id;
  editor.open.toolState.reset();
  editor.use.interlude.reset();
}

void chooseTerrain(Editor& editor, int index) {
  preparePainting(editor);
  editor.user.settings.tools.set(kTerrainOption, index);
}

void chooseTerrainBrush(Editor& editor, const TerrainBrush& brush) {
  preparePainting(editor);
  editor.open.terrainBrush = brush;
}

void chooseNewColour(Editor& editor, Colour colour) {
  preparePainting(editor);
  editor.open.newColour = colour;
}

bool paintsTerrain(const Editor& editor) {
  const ToolView view = toolView(editor);
  return !editor.open.terrainBrush &&
         chosenEntry(view).colour == (*editor.open.document.map().palette)[chosenTerrain(view)].colour;
}

void travelTo(Editor& editor, int position) {
  commitStagedEdit(editor.open);
  const Map before = editor.open.document.map();
  const PaletteEntry& chosen = (*before.palette)[chosenTerrain(toolView(editor))];
  editor.open.document.moveTo(position);
  if (playersWatch(editor.open)) editor.open.shown.others.insert(editor.open.document.history().state());

  // What the user had chosen stays chosen, wherever it is now.
  const Map& map = editor.open.document.map();
  if (const auto found = std::ranges::find(*map.palette, chosen);
      found != map.palette->end() && (*map.palette)[chosenTerrain(toolView(editor))] != chosen)
    editor.user.settings.tools.set(kTerrainOption, static_cast<int>(found - map.palette->begin()));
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
    chooseMarker(editor.open, {});
  }
}

void selectAll(Editor& editor) { select(editor.open, CellSet(editor.open.document.map().grid.bounds())); }

void invertSelection(Editor& editor) {
  select(editor.open, CellSet(editor.open.document.map().grid.bounds()) - *selectionOf(editor.open));
}

void moveColour(Editor& editor, int from, int to) {
  runEdit(
      editor,
      {"Reorder palette", [=](const Map& map, const Progress& progress) { return moveEntry(map, from, to, progress); }},
      [to](Editor& done) { done.user.settings.tools.set(kTerrainOption, to); });
}

void addTerrainsOf(Editor& editor, const Theme& theme) {
  runEdit(editor, {"Add terrains", [palette = theme.palette](Map map, const Progress&) -> Result<Map> {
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
