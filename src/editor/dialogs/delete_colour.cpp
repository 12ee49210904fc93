#include "editor/dialogs/delete_colour.h"

#include "editor/dialogs/edit_form.h"
#include "editor/job.h"

namespace hexmap {
namespace {

MapEdit deletionOf(DeleteColourForm form) {
  return {"Delete colour", [form](const Map& map, const Progress& progress) {
            return deleteEntry(map, form.index, form.replacement, progress);
          }};
}

}  // namespace

void DeleteColourForm::preview(Editor& editor) const { EditForm::previewEdit(editor, {deletionOf(*this)}); }

void DeleteColourForm::accept(Editor& editor) const {
  runEdit(editor, deletionOf(*this), [chosen = replacement - (replacement > index ? 1 : 0)](Editor& done) {
    done.user.settings.tools.set("terrain", chosen);
  });
}

}  // namespace hexmap
