#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the format .tmx: a Tiled map with a tile layer for each layer in use and the markers as point objects. The
/// tileset's picture is written beside it.
Format tiledFormat();

/// Returns the format .tmj: a Tiled map in JSON, which can only be imported.
Format tiledJsonFormat();

}  // namespace hexmap
