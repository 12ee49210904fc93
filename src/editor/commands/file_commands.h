#pragma once

#include "editor/editor.h"

// These commands open and save maps, and ask for confirmation before unsaved work would be lost.

namespace hexmap {

/// Runs `then` at once if the map has no unsaved changes, and otherwise once the user has saved or given them up.
void confirmDiscard(Tab& tab, const TabCallback& then);

void browseToOpen(Tab& tab);
void browseToImportHeightmap(Tab& tab);

/// Opens a file of any format. It first asks about unsaved changes, and for a heightmap also about the map's size.
void openPath(Tab& tab, const Path& path);

/// Opens a file without asking anything. The open map stays if the file cannot be read. `finish` may change the new map
/// before it is shown.
void loadPath(Tab& tab, const Path& path, const std::optional<Options>& options = {}, const TabCallback& onFailure = {},
              const std::function<Map(Map)>& finish = {});

/// Saves the map. `then` runs only if the save succeeded.
void save(Tab& tab, const TabCallback& then = {});
void saveAs(Tab& tab, const TabCallback& then = {});

/// Offers to reload the map, once for each change that another program makes to its file, or reports that the file is
/// gone. Returns whether it showed anything.
bool offerReload(Tab& tab);

}  // namespace hexmap
