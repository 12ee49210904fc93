#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Ends the program, after asking about each tab that has unsaved changes. It first waits for any running save, and
/// cancels all other background jobs.
void quit(Editor& editor);

/// Ends the program without asking, and leaves each tab's unsaved changes in a recovery copy. Returns a folder that
/// holds such a copy, or an empty path if none is needed. It waits for the disk, so call it only after the last frame.
Result<Path> terminate(Editor& editor);

}  // namespace hexmap
