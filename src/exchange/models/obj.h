#pragma once

#include "exchange/format.h"

namespace hexmap {

/// An object for each part that is not empty: triangles in world coordinates, with sRGB vertex colours, or with a
/// material file and its texture. Chunks share the vertices on their borders.
Format objFormat();

}  // namespace hexmap
