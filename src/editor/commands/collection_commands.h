#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands add to the user's collections of stamps and landscapes, which every map can use.

/// Asks for a name, and keeps the selected hexes as a stamp. There must be a selection.
void askToKeepStamp(Tab& tab);
/// Asks for a name and some options, and keeps them with the chosen terrain as a landscape.
void askToKeepLandscape(Tab& tab);
/// Deletes a stamp or a landscape. It asks first, since this cannot be undone.
void askToDelete(Tab& tab, MapCollection& collection, const MapCollection::Item& item);

}  // namespace hexmap
