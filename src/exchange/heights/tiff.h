#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "exchange/heights/height_file.h"

namespace hexmap {

/// The file's first picture, with north up: the numbers of its first band, or its colours. A pixel has no data if it
/// has GDAL's value for that, or if the file's mask or a band of opacity says so.
Result<HeightFile> openTiff(std::string bytes, const Progress& progress);

}  // namespace hexmap
