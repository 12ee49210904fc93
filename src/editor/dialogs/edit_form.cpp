#include "editor/dialogs/edit_form.h"

#include "editor/job.h"

namespace hexmap {

void EditForm::accept(Tab& tab) const {
  const PendingDialogEdit planned = plan(options);
  runEdit(tab, planned.edit, planned.then);
}

void EditForm::previewEdit(Tab& tab, const PendingDialogEdit& plan) {
  constexpr int kMostCells = 2'000'000;
  Document& document = tab.open.document;
  document.cancel();
  if (plan.problem.empty() && (plan.cells > 0 ? plan.cells : document.committed().grid.bounds().area()) <= kMostCells) {
    if (Result<Map> map = plan.edit.make(document.committed(), {})) document.stage(std::move(*map));
  }
  if (plan.cells == 0) return;
  if (!tab.cameraBeforePreview) tab.cameraBeforePreview = tab.camera;
  tab.camera = framed(tab.camera, document.map(), tab.editor.viewport);
}

}  // namespace hexmap
