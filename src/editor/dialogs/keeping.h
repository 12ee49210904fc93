#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Asks for the name under which something is to be kept, and perhaps for some options.
struct KeepForm {
  std::string_view title;
  std::string introduction;
  std::string name;
  Options options;
  std::function<void(Editor&, const KeepForm&)> keep;

  void accept(Editor& editor) const { keep(editor, *this); }
};

/// There must be a selection.
void askToKeepStamp(Editor& editor);
void askToKeepBrush(Editor& editor);
/// Asks first, since it cannot be undone.
void askToDelete(Editor& editor, Shelf User::* shelf, const Shelf::Item& item);

/// In the map. It takes the place of one of the same name.
void askToKeepView(Editor& editor);
void deleteView(Editor& editor, int index);

}  // namespace hexmap
