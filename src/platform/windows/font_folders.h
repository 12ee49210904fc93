#pragma once

#include <vector>

#include "platform/path.h"

namespace hexmap {

/// Returns the folders in which Windows installs fonts, for all users and for this user.
std::vector<Path> fontFolders();

}  // namespace hexmap
