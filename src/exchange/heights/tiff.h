#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "exchange/heights/height_file.h"

namespace hexmap {

/// Its first picture: numbers of any kind if it has one channel, with GDAL's value for no data; or else colours.
Result<HeightFile> openTiff(std::string bytes, const Progress& progress);

}  // namespace hexmap
