#pragma once

#include "editor/editor.h"

// New, open, save and quit, with the questions that keep them from losing work.

namespace hexmap {

/// Runs `then` at once if the map has no unsaved changes, and otherwise once the user has saved or given them up.
void confirmDiscard(Editor& editor, const Continuation& then);

void browseToOpen(Editor& editor);
void browseToImportHeightmap(Editor& editor);

/// Opens any format, asking first for a heightmap's size and about unsaved changes.
void openPath(Editor& editor, const Path& path);

/// Asks nothing. The open map stays if the file cannot be read. `finish` changes the map before it is shown.
void loadPath(Editor& editor, const Path& path, const std::optional<Options>& options = {},
              const Continuation& onFailure = {}, const std::function<Map(Map)>& finish = {});

/// `then` runs only if the map was saved.
void save(Editor& editor, const Continuation& then = {});
void saveAs(Editor& editor, const Continuation& then = {});

/// Asks whether to reload, once for each change that another program makes to the file. Returns whether it asked.
bool offerReload(Editor& editor);

/// A job that is running is cancelled first, unless it is a save.
void quit(Editor& editor);

/// Ends without asking, and leaves unsaved changes in a recovery copy. Gives its folder; empty if none is needed.
/// It waits for the disk and for a save, so it is for when the last frame is over.
Result<Path> terminate(Editor& editor);

}  // namespace hexmap
