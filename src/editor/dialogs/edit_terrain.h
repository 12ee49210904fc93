#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The dialog that adds a terrain to the palette, or changes one and so every hex that has it.
struct EditTerrainForm {
  int index = 0;  ///< The terrain's index in the palette. For a new terrain it is the palette's size.
  PaletteEntry entry;
  int cells = 0;  ///< The number of hexes that have the terrain.

  void preview(Tab& tab) const;
  void accept(Tab& tab) const;
  NoOpDialogHook update, busy;
};

void askToEditTerrain(Tab& tab);
/// Opens the dialog for a new terrain, which starts with the colour that is chosen for painting.
void askToAddTerrain(Tab& tab);

/// The dialog that deletes a terrain, and asks which terrain its hexes should get instead.
struct DeleteTerrainForm {
  int index = 0;
  int replacement = index == 0 ? 1 : 0;

  void preview(Tab& tab) const;
  void accept(Tab& tab) const;
  NoOpDialogHook update, busy;
};

}  // namespace hexmap
