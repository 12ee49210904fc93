#pragma once

#include "io/files.h"
#include "map/progress.h"
#include "mesh/parts.h"

namespace hexmap {

/// An object for each part that is not empty: triangles in world coordinates, with sRGB vertex colours.
/// Chunks share the vertices on their borders.
void writeObj(const Map& map, const Parts& parts, const Sink& sink, const Progress& progress = {});

}  // namespace hexmap
