#include "editor/commands/selection_commands.h"

#include "edit/outline_edit.h"
#include "edit/water_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"

namespace hexmap {

void selectAll(OpenMap& open) { select(open, CellSet(open.document.map().grid.bounds())); }

void invertSelection(OpenMap& open) { select(open, CellSet(open.document.map().grid.bounds()) - *selectionOf(open)); }

void paintSelection(Tab& tab) {
  runEdit(tab, {"Paint selection", [paint = chosenPainter(toolView(tab)), cells = selectionOf(tab.open)](
                                       const Map& before, const Progress& progress) {
                  const CellSet allowed = existing(before.grid, *cells);
                  Map map = paint(before, allowed, partOf(progress, 0, 0.6));
                  map.grid = floodDug(before.grid, map.grid, allowed, map.grid.bounds(), partOf(progress, 0.6, 1));
                  return map;
                }});
}

void cutOutSelection(Tab& tab, bool absent) {
  runEdit(tab,
          {absent ? "Cut out" : "Restore", [absent, cells = selectionOf(tab.open)](Map map, const Progress& progress) {
             map.grid = setAbsent(map.grid, *cells, absent, progress);
             return map;
           }});
}

void hideAll(Tab& tab, bool hidden) {
  runEdit(tab, {hidden ? "Hide" : "Reveal", [hidden](Map map, const Progress&) {
                  map.fog = Fog(FieldCells(map.grid.shape(), hidden ? 1 : 0));
                  return map;
                }});
}

void hideSelection(Tab& tab, bool hidden) {
  runEdit(tab, {hidden ? "Hide" : "Reveal", [hidden, cells = selectionOf(tab.open)](Map map, const Progress& progress) {
                  map.fog = setHidden(map.fog, map.grid.shape(), *cells, hidden, progress);
                  return map;
                }});
}

}  // namespace hexmap
