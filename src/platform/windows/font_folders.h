#pragma once

#include <vector>

#include "platform/path.h"

namespace hexmap {

/// Where fonts are installed: for all users, and for this one.
std::vector<Path> fontFolders();

}  // namespace hexmap
