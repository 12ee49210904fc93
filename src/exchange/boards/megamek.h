#pragma once

#include "base/progress.h"
#include "exchange/format.h"
#include "exchange/import_report.h"

namespace hexmap {

/// Reads a MegaMek board: heights, water, woods, buildings, farmland, roads, notes, and colours for its ground and
/// themes. Everything else is kept in the field `kBoardField`.
Result<LoadedMap> readMegaMek(std::string_view text, const Progress& progress = {});

Format megaMekFormat();

}  // namespace hexmap
