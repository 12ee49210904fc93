#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the file format .tmx: a Tiled map with a tile layer for each kind of cell data in use, and with the map's
/// markers as point objects. The tileset image is written beside the .tmx file.
FileFormat tiledFormat();

/// Returns the format .tmj: a Tiled map in JSON, which can only be imported.
FileFormat tiledJsonFormat();

}  // namespace hexmap
