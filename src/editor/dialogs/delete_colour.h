#pragma once

#include "editor/editor.h"

namespace hexmap {

struct DeleteColourForm {
  int index = 0;
  int replacement = index == 0 ? 1 : 0;

  void preview(Editor& editor) const;
  void accept(Editor& editor) const;
};

}  // namespace hexmap
