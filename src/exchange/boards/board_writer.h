#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Its size, how it was turned, and what of the map it lacks.
Result<std::string> describeBoard(const Export& what);

/// Of a hex that came from a board, only what has been changed is written anew.
Result<> writeBoard(const Export& what, const Path& path, const Progress& progress);

}  // namespace hexmap
