#pragma once

#include "base/progress.h"
#include "exchange/format.h"
#include "exchange/import_report.h"

namespace hexmap {

/// Reads a save of Catlike Coding's Hex Map tutorial, versions 0 to 5. Many projects change the layout and keep the
/// version, so any length but the exact one is refused, except for longer unit records.
Result<LoadedMap> readCatlike(std::string_view bytes, const Progress& progress = {});

Format catlikeFormat();

}  // namespace hexmap
