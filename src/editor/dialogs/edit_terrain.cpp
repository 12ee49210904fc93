#include "editor/dialogs/edit_terrain.h"

#include "editor/commands/edit_commands.h"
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

bool adds(const Editor& editor, const EditTerrainForm& form) {
  return form.index == std::ssize(*editor.open.document.committed().palette);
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

void EditTerrainForm::preview(Editor& editor) const {
  EditForm::previewEdit(editor, {changeOf(*this, adds(editor, *this))});
}

void EditTerrainForm::accept(Editor& editor) const {
  runEdit(editor, changeOf(*this, adds(editor, *this)),
          [chosen = index](Editor& done) { chooseTerrain(done, chosen); });
}

void askToEditTerrain(Editor& editor) {
  const Map& map = editor.open.document.committed();
  const int index = chosenTerrain(toolView(editor));
  const CellSet cells = cellsWhere(
      map.grid.bounds(), [&](Offset at) { return map.grid.at(at).terrain == index && map.grid.at(at).absent == 0; });
  openDialog(editor, EditTerrainForm{index, (*map.palette)[index], cells.size()});
}

void askToAddTerrain(Editor& editor) {
  const auto index = static_cast<int>(editor.open.document.committed().palette->size());
  openDialog(editor,
             EditTerrainForm{index, {fmt::format("terrain {}", index + 1), chosenEntry(toolView(editor)).colour}});
}

void DeleteTerrainForm::preview(Editor& editor) const { EditForm::previewEdit(editor, {deletionOf(*this)}); }

void DeleteTerrainForm::accept(Editor& editor) const {
  runEdit(editor, deletionOf(*this), [chosen = replacement - (replacement > index ? 1 : 0)](Editor& done) {
    done.user.settings.tools.set(kTerrainOption, chosen);
  });
}

}  // namespace hexmap
