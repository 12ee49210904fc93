#pragma once

#include "base/progress.h"
#include "exchange/format.h"
#include "exchange/import_report.h"

namespace hexmap {

/// Reads a MegaMek board's heights, water, woods, buildings, farmland, roads and notes, and colours the hexes by their
/// terrains and themes. Everything else is kept for export in the map's data field `kBoardField`.
Result<LoadedMap> readMegaMek(std::string_view text, const Progress& progress = {});

FileFormat megaMekFormat();

}  // namespace hexmap
