#include "editor/dialogs/edit_form.h"

#include "editor/job.h"

namespace hexmap {

void EditForm::accept(Editor& editor) const {
  const EditPlan planned = plan(options);
  runEdit(editor, planned.edit, planned.then);
}

void EditForm::previewEdit(Editor& editor, const EditPlan& plan) {
  constexpr int kMostCells = 2'000'000;
  Document& document = editor.open.document;
  document.cancel();
  if (plan.problem.empty() && (plan.cells > 0 ? plan.cells : document.committed().grid.bounds().area()) <= kMostCells) {
    if (Result<Map> map = plan.edit.make(document.committed(), {})) document.stage(std::move(*map));
  }
  if (plan.cells == 0) return;
  User& user = editor.user;
  if (!user.cameraBeforePreview) user.cameraBeforePreview = user.camera;
  user.camera = framed(user.camera, document.map(), user.viewport);
}

}  // namespace hexmap
