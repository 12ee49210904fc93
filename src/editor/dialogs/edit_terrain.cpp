#include "editor/dialogs/edit_terrain.h"

#include "editor/commands/tool_commands.h"
#include "editor/dialogs/edit_form.h"
#include "editor/job.h"
#include "editor/tools/shared_options.h"

namespace hexmap {
namespace {

MapEdit deletionOf(DeleteTerrainForm form) {
  return {"Delete terrain", [form](const Map& map, const Progress& progress) {
            return deleteEntry(map, form.index, form.replacement, progress);
          }};
}

bool adds(const Tab& tab, const EditTerrainForm& form) {
  return form.index == std::ssize(*tab.open.document.committed().palette);
}

MapEdit changeOf(const EditTerrainForm& form, bool adding) {
  return {adding ? "Add terrain" : "Edit terrain", [form, adding](const Map& map, const Progress&) {
            if (adding) return addEntry(map, form.entry);
            PaletteEntry entry = form.entry;
            if (entry.colour != (*map.palette)[form.index].colour) entry.ownColour.reset();
            return Result<Map>(replaceEntry(map, form.index, entry));
          }};
}

}  // namespace

void EditTerrainForm::preview(Tab& tab) const { EditForm::previewEdit(tab, {changeOf(*this, adds(tab, *this))}); }

void EditTerrainForm::accept(Tab& tab) const {
  runEdit(tab, changeOf(*this, adds(tab, *this)), [chosen = index](Tab& done) { chooseTerrain(done, chosen); });
}

void askToEditTerrain(Tab& tab) {
  const Map& map = tab.open.document.committed();
  const int index = chosenTerrain(toolView(tab));
  const CellSet cells = cellsWhere(
      map.grid.bounds(), [&](Offset at) { return map.grid.at(at).terrain == index && map.grid.at(at).absent == 0; });
  openDialog(tab, EditTerrainForm{index, (*map.palette)[index], cells.size()});
}

void askToAddTerrain(Tab& tab) {
  const auto index = static_cast<int>(tab.open.document.committed().palette->size());
  openDialog(tab, EditTerrainForm{index, {fmt::format("terrain {}", index + 1), chosenEntry(toolView(tab)).colour}});
}

void DeleteTerrainForm::preview(Tab& tab) const { EditForm::previewEdit(tab, {deletionOf(*this)}); }

void DeleteTerrainForm::accept(Tab& tab) const {
  runEdit(tab, deletionOf(*this), [chosen = replacement - (replacement > index ? 1 : 0)](Tab& done) {
    done.editor.settings.tools.set(kTerrainOption, chosen);
  });
}

}  // namespace hexmap
