#pragma once

#include "editor/editor.h"

// New, open, save and quit, with the questions that keep them from losing work.

namespace hexmap {

/// Runs `then` at once if the map has no unsaved changes, and otherwise once the user has saved or given them up.
void confirmDiscard(Tab& tab, const Continuation& then);

void browseToOpen(Tab& tab);
void browseToImportHeightmap(Tab& tab);

/// Opens any format, asking first for a heightmap's size and about unsaved changes.
void openPath(Tab& tab, const Path& path);

/// Asks nothing. The open map stays if the file cannot be read. `finish` changes the map before it is shown.
void loadPath(Tab& tab, const Path& path, const std::optional<Options>& options = {},
              const Continuation& onFailure = {}, const std::function<Map(Map)>& finish = {});

/// `then` runs only if the map was saved.
void save(Tab& tab, const Continuation& then = {});
void saveAs(Tab& tab, const Continuation& then = {});

/// Asks whether to reload, once for each change that another program makes to the file. Returns whether it asked.
bool offerReload(Tab& tab);

}  // namespace hexmap
