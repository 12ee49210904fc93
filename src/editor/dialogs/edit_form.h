#pragma once

#include "editor/dialogs/dialog.h"
#include "editor/editor.h"

namespace hexmap {

/// The edit that a dialog would make with its present options, and what the dialog tells the user about it.
struct EditPlan {
  MapEdit edit;
  int cells = 0;  ///< The number of hexes that the map will have, if the edit resizes it.
  std::string summary;
  std::string warning;
  std::string problem;  ///< The reason why the edit cannot be made. It is empty if the edit can be made.
  Continuation then;
};

/// A dialog that holds only the options for one edit, and previews that edit on the map. It needs no code in `ui`.
struct EditForm {
  std::string_view title;
  std::string_view verb;
  std::string introduction;
  Options options;
  std::function<EditPlan(const Options&)> plan;

  void preview(Tab& tab) const { previewEdit(tab, plan(options)); }
  void accept(Tab& tab) const;

  /// Stages the planned edit as a preview, unless the map is too large for the preview to keep up.
  static void previewEdit(Tab& tab, const EditPlan& plan);
  NoHook update, busy;
};

// Each of these functions opens an `EditForm` for one edit.
void askToResize(Tab& tab);
// Crop and Mirror need a selection.
void askToCrop(Tab& tab);
void askToMirror(Tab& tab);
void askToShiftHeights(Tab& tab);
void askForSeaLevel(Tab& tab);

}  // namespace hexmap
