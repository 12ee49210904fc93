#include "editor/commands/edit_commands.h"

#include "analysis/movement.h"
#include "editor/tools/shared_options.h"
#include "map/reframe.h"

namespace hexmap {

void travelTo(Tab& tab, int position) {
  commitStagedEdit(tab.open);
  const Map before = tab.open.document.map();
  const PaletteEntry& chosen = (*before.palette)[chosenTerrain(toolView(tab))];
  tab.open.document.moveTo(position);
  if (playersWatch(tab.open)) tab.open.players.seen.others.insert(tab.open.document.history().state());

  // The terrain that the user had chosen stays chosen, even if the undo has moved it in the palette.
  const Map& map = tab.open.document.map();
  if (const auto found = std::ranges::find(*map.palette, chosen);
      found != map.palette->end() && (*map.palette)[chosenTerrain(toolView(tab))] != chosen)
    tab.editor.settings.tools.set(kTerrainOption, static_cast<int>(found - map.palette->begin()));
}

void stageEdit(Tab& tab, const std::string& label, const std::function<void(Map&)>& change) {
  // Widgets must not edit the map while a dialog is open, because the displayed map may be that dialog's preview.
  if (!interactive(tab)) return;
  OpenMap& open = tab.open;
  if (open.controlEdit.label != label) commitStagedEdit(open);
  open.controlEdit = {label, tab.editor.now};
  Map map = open.document.map();
  change(map);
  open.document.stage(std::move(map));
}

void flipWrap(Tab& tab) {
  runEdit(tab, {"Wrap", [](const Map& map, const Progress&) { return withWrap(map, !map.grid.shape().wrap); }});
}

void moveColour(Tab& tab, int from, int to) {
  runEdit(
      tab,
      {"Reorder palette", [=](const Map& map, const Progress& progress) { return moveEntry(map, from, to, progress); }},
      [to](Tab& done) { done.editor.settings.tools.set(kTerrainOption, to); });
}

void addTerrainsOf(Tab& tab, const Theme& theme) {
  runEdit(tab, {"Add terrains", [palette = theme.palette](Map map, const Progress&) -> Result<Map> {
                  if (const auto merged = mergePalette(map.palette, palette, TerrainSet().set()); !merged)
                    return std::unexpected(merged.error());
                  return map;
                }});
}

void editTerrainCost(Tab& tab, int terrain, std::optional<double> cost) {
  stageEdit(tab, "Terrain cost", [&](Map& map) {
    PaletteEntry entry = (*map.palette)[terrain];
    entry.data = withTerrainRules(
        entry.data, {.passable = cost ? std::nullopt : std::optional(false), .cost = cost == 1 ? std::nullopt : cost});
    map = replaceEntry(map, terrain, entry);
  });
}

}  // namespace hexmap
