#pragma once

#include "base/progress.h"
#include "exchange/format.h"
#include "exchange/import_report.h"

namespace hexmap {

/// Reads a save of Catlike Coding's Hex Map tutorial, versions 0 to 5. Many projects change the file layout without
/// changing the version, so a file of unexpected length is refused, unless only its unit records are longer.
Result<LoadedMap> readCatlike(std::string_view bytes, const Progress& progress = {});

FileFormat catlikeFormat();

}  // namespace hexmap
