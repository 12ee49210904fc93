#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Changes a palette entry, and so every cell that has it.
struct EditTerrainForm {
  int index = 0;  ///< One past the last, for a new one.
  PaletteEntry entry;
  int cells = 0;  ///< That have it.

  void preview(Editor& editor) const;
  void accept(Editor& editor) const;
};

void askToEditTerrain(Editor& editor);
/// It starts with the colour that is chosen.
void askToAddTerrain(Editor& editor);

struct DeleteTerrainForm {
  int index = 0;
  int replacement = index == 0 ? 1 : 0;

  void preview(Editor& editor) const;
  void accept(Editor& editor) const;
};

}  // namespace hexmap
