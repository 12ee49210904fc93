#pragma once

#include <chrono>

#include "base/result.h"
#include "platform/disk.h"
#include "platform/system.h"

namespace hexmap {

// None of these throws. The failures start with the folder's name.

/// Also true of a folder.
bool pathExists(const Path& path);
bool isFolder(const Path& path);
Path wholePath(const Path& path);
/// Whether `path` lies in `folder` or below, once symbolic links are followed. It need not exist.
bool liesWithin(const Path& path, const Path& folder);

/// How long ago a file or a folder was last changed.
std::chrono::minutes ageOf(const Path& path);

/// In no order.
Result<std::vector<FolderEntry>> listFolder(const Path& folder);
/// With its parents. It may exist already.
Result<> makeFolder(const Path& folder);

}  // namespace hexmap
