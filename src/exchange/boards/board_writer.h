#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Describes the MegaMek board that an export would write: its size, its rotation, and which map features are lost.
Result<std::string> describeBoard(const ExportRequest& what);

/// Writes a MegaMek board. A hex that was imported from a board keeps all that the user has not changed.
Result<> writeBoard(const ExportRequest& what, const Path& path, const Progress& progress);

}  // namespace hexmap
