#pragma once

#include "io/files.h"
#include "map/map.h"
#include "map/progress.h"

namespace hexmap {

/// A row for each cell: its offset and axial coordinates, its place in the world, its terrain's name and every layer.
void writeCsv(const Map& map, const Sink& sink, const Progress& progress = {});

}  // namespace hexmap
