#pragma once

#include "io/export_options.h"
#include "map/progress.h"

namespace hexmap {

/// The solid's size.
Result<std::string> describeStl(const Map& map, const WriteOptions& write);

/// The ground as one closed solid with walls and a base: binary, in millimetres, x east, y north and z up.
Result<> writeStl(const Map& map, const Path& path, const WriteOptions& options, const Progress& progress);

}  // namespace hexmap
