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

  void preview(Editor& editor) const { previewEdit(editor, plan(options)); }
  void accept(Editor& editor) const;

  /// Stages it, unless the map is too large for that to keep up.
  static void previewEdit(Editor& editor, const EditPlan& plan);
};

// The edits that have such a form.
void askToResize(Editor& editor);
// These two need a selection.
void askToCrop(Editor& editor);
void askToMirror(Editor& editor);
void askToShiftHeights(Editor& editor);
void askForSeaLevel(Editor& editor);

}  // namespace hexmap
