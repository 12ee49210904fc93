#pragma once

#include "editor/dialogs/dialog.h"
#include "editor/editor.h"

namespace hexmap {

/// What an edit would do, as a form tells it.
struct EditPlan {
  MapEdit edit;
  int cells = 0;  ///< Of the map that it makes, if that has another size.
  std::string summary;
  std::string warning;
  std::string problem;  ///< Why it cannot be done; empty if it can.
  Continuation then;
};

/// A dialog that is nothing but options for one edit, which it previews on the map. It needs no code in `ui`.
struct EditForm {
  std::string_view title;
  std::string_view verb;
  std::string introduction;
  Options options;
  std::function<EditPlan(const Options&)> plan;

  void preview(Tab& tab) const { previewEdit(tab, plan(options)); }
  void accept(Tab& tab) const;

  /// Stages it, unless the map is too large for that to keep up.
  static void previewEdit(Tab& tab, const EditPlan& plan);
  NoHook update, busy;
};

// The edits that have such a form.
void askToResize(Tab& tab);
// These two need a selection.
void askToCrop(Tab& tab);
void askToMirror(Tab& tab);
void askToShiftHeights(Tab& tab);
void askForSeaLevel(Tab& tab);

}  // namespace hexmap
