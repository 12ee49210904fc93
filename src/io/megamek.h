#pragma once

#include "io/format.h"
#include "io/import_report.h"
#include "map/progress.h"

namespace hexmap {

/// Reads a MegaMek board: heights, water, woods, buildings, fields, roads, notes, and colours for its ground and
/// themes.
Result<Loaded> readMegaMek(std::string_view text, const Progress& progress = {});

Format megaMekFormat();

}  // namespace hexmap
