#pragma once

#include "editor/dialogs/dialog.h"
#include "editor/editor.h"

namespace hexmap {

/// The edit that a dialog would make with its present options, and what the dialog tells the user about it.
struct PendingDialogEdit {
  MapEdit edit;
  int cells = 0;  ///< The number of hexes that the map will have, if the edit resizes it.
  std::string summary;
  std::string warning;
  std::string problem;  ///< The reason why the edit cannot be made. It is empty if the edit can be made.
  TabCallback then;
};

/// A generic dialog that shows the options for one edit, and previews that edit on the map. A new use of it needs no
/// drawing code in `ui/`.
struct EditForm {
  std::string_view title;
  std::string_view verb;
  std::string introduction;
  Options options;
  std::function<PendingDialogEdit(const Options&)> plan;

  void preview(Tab& tab) const { previewEdit(tab, plan(options)); }
  void accept(Tab& tab) const;

  /// Shows a planned edit on the map without committing it, unless the map is too large to preview interactively.
  static void previewEdit(Tab& tab, const PendingDialogEdit& plan);
  NoOpDialogHook update, busy;
};

// Each of these functions opens a dialog (an `EditForm`) for one kind of map edit.
void askToResize(Tab& tab);
// The Crop and Mirror dialogs need some hexes to be selected.
void askToCrop(Tab& tab);
void askToMirror(Tab& tab);
void askToShiftHeights(Tab& tab);
void askForSeaLevel(Tab& tab);

}  // namespace hexmap
