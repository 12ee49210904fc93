#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Changes a palette entry, and so every cell that has it.
struct EditTerrainForm {
  int index = 0;  ///< One past the last, for a new one.
  PaletteEntry entry;
  int cells = 0;  ///< That have it.

  void preview(Tab& tab) const;
  void accept(Tab& tab) const;
  NoHook update, busy;
};

void askToEditTerrain(Tab& tab);
/// It starts with the colour that is chosen.
void askToAddTerrain(Tab& tab);

struct DeleteTerrainForm {
  int index = 0;
  int replacement = index == 0 ? 1 : 0;

  void preview(Tab& tab) const;
  void accept(Tab& tab) const;
  NoHook update, busy;
};

}  // namespace hexmap
