#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the format .obj, with an object for each part of the map: triangles in world coordinates, with sRGB vertex
/// colours or with a material file and its texture. Chunks share the vertices on their borders.
Format objFormat();

}  // namespace hexmap
