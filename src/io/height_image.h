#pragma once

#include "io/export_options.h"
#include "map/progress.h"

namespace hexmap {

/// Its size, and the heights of black and white.
Result<std::string> describeHeightImage(const Map& map, const WriteOptions& write);

/// A 16-bit grey PNG of the ground's mesh from above, with its terraces and channels.
Result<> writeHeightImage(const Map& map, const Path& path, const WriteOptions& options, const Progress& progress);

}  // namespace hexmap
