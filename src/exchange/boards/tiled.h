#pragma once

#include "exchange/format.h"

namespace hexmap {

/// A Tiled map with a tile layer for each layer in use and the markers as points, and its tileset's picture beside it.
Format tiledFormat();

/// A Tiled map in JSON, which is only read.
Format tiledJsonFormat();

}  // namespace hexmap
