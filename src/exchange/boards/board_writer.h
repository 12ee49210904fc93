#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Describes the MegaMek board that would be written: its size, how it is turned, and what of the map it lacks.
Result<std::string> describeBoard(const Export& what);

/// Writes a MegaMek board. A hex that was imported from a board keeps all that the user has not changed.
Result<> writeBoard(const Export& what, const Path& path, const Progress& progress);

}  // namespace hexmap
