#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "exchange/heights/height_file.h"

namespace hexmap {

/// Opens a TIFF's first picture as heights, with north up: the numbers of its first band, or its colours. A pixel has
/// no data if it has GDAL's no-data value, or if the file's mask or alpha band says so.
Result<HeightFile> openTiff(std::string bytes, const Progress& progress);

}  // namespace hexmap
