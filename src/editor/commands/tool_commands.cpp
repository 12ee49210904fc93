#include "editor/commands/tool_commands.h"

#include "editor/commands/players_commands.h"
#include "editor/input/input.h"
#include "editor/tools/shared_options.h"

namespace hexmap {
namespace {

void preparePainting(Tab& tab) {
  tab.editor.settings.tools.set(kPaintColourOption, true);
  tab.open.paint.field.active = false;
  tab.open.paint.landscape.reset();
  tab.open.paint.newColour.reset();
  chooseTool(tab, chosenTool(tab).paints ? chosenTool(tab).id : "brush");
}

}  // namespace

void chooseTool(Tab& tab, std::string_view id) {
  if (isActive(tab)) tab.editor.settings.tool = id;
  tab.open.tools.state.reset();
  tab.use.temporaryTool.reset();
}

void chooseTerrain(Tab& tab, int index) {
  preparePainting(tab);
  tab.editor.settings.tools.set(kTerrainOption, index);
}

void chooseTerrainBrush(Tab& tab, const TerrainBrush& brush) {
  preparePainting(tab);
  tab.open.paint.landscape = brush;
}

void chooseNewColour(Tab& tab, Colour colour) {
  preparePainting(tab);
  tab.open.paint.newColour = colour;
}

void chooseModel(Tab& tab, const std::string& name) {
  tab.open.paint.model = name;
  chooseTool(tab, "model");
}

bool paintsTerrain(const Tab& tab) {
  const ReadOnlyToolContext view = toolView(tab);
  return !tab.open.paint.landscape &&
         chosenEntry(view).colour == (*tab.open.document.map().palette)[chosenTerrain(view)].colour;
}

void escape(Tab& tab) {
  if (tab.use.gesture) {
    cancelGesture(tab);
  } else if (tab.open.players.mode == ViewMode::kPresentation && !tab.open.tools.state.has_value()) {
    // Escape leaves a presentation for the players' view, never for the game master's, because the players may still be
    // looking at the screen.
    setViewMode(tab, ViewMode::kPlayersView);
  } else if (tab.use.temporaryTool) {
    tab.use.temporaryTool.reset();
  } else if (tab.open.tools.state.has_value()) {
    tab.open.tools.state.reset();
  } else {
    tab.open.selection = {};
    chooseMarker(tab.open, {});
  }
}

}  // namespace hexmap
