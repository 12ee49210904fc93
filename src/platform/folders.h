#pragma once

#include <chrono>

#include "base/result.h"
#include "platform/disk.h"
#include "platform/system.h"

namespace hexmap {

// These folder functions never throw. Their error messages start with the folder's name.

/// Tells whether a file or a folder exists at `path`.
bool pathExists(const Path& path);
bool isFolder(const Path& path);
Path wholePath(const Path& path);
/// Tells whether `path` lies in `folder` or below, once symbolic links are followed. The path need not exist.
bool liesWithin(const Path& path, const Path& folder);

/// Returns how long ago a file or a folder was last changed.
std::chrono::minutes ageOf(const Path& path);

/// Lists the entries of a folder, in no particular order.
Result<std::vector<FolderEntry>> listFolder(const Path& folder);
/// Creates a folder and its parents. The folder may exist already.
Result<> makeFolder(const Path& folder);

}  // namespace hexmap
