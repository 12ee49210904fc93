#pragma once

#include "io/export_options.h"
#include "map/progress.h"

namespace hexmap {

/// The picture of the tiles, beside the map.
Path tilesetFileOf(const Path& path);

/// A Tiled map with a terrain layer, a translucent elevation layer and the markers as points, and its tileset's
/// picture.
Result<> writeTiled(const Map& map, const Path& path, const WriteOptions& options, const Progress& progress);

}  // namespace hexmap
