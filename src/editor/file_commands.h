#pragma once

#include "editor/editor.h"

// New, open, save and quit, with the questions that keep them from losing work.

namespace hexmap {

/// "island.hexmap", or "Untitled".
std::string documentName(const Editor& editor);

/// Runs `then` at once if the map has no unsaved changes, and otherwise once the user has saved or given them up.
void confirmDiscard(Editor& editor, const Continuation& then);

/// Opens a file browser, in the folder that the user is likeliest to want.
void browse(Editor& editor, FileBrowser browser);

void browseToOpen(Editor& editor);
void browseToImportHeightmap(Editor& editor);

/// Opens any format, asking first for a heightmap's size and about unsaved changes.
void openPath(Editor& editor, const Path& path);
void importHeightmap(Editor& editor, const HeightmapForm& form);

/// Asks nothing. The open map stays if the file cannot be read.
void loadPath(Editor& editor, const Path& path, const std::optional<Options>& options = {},
              const Continuation& onFailure = {});

/// `then` runs only if the map was saved.
void save(Editor& editor, const Continuation& then = {});
void saveAs(Editor& editor, const Continuation& then = {});

/// Asks whether to reload, once for each change that another program makes to the file. Returns whether it asked.
bool offerReload(Editor& editor);

void quit(Editor& editor);

/// Ends without asking, and leaves unsaved changes in a recovery copy. Gives its folder; empty if none is needed.
Result<Path> terminate(Editor& editor);

/// Offers the copies of editors that are no longer running, and returns whether there were any.
bool offerRecovery(Editor& editor);
void recoverCopy(Editor& editor, const RecoveryOffer::Copy& copy);
/// Asks, and then deletes a copy of the offer that is on top.
void discardCopy(Editor& editor, std::size_t index);

}  // namespace hexmap
