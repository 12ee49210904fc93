#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the file format .obj, with an object each for the terrain, the water and the map's other parts. Triangles
/// are in world coordinates, with sRGB vertex colours or with a material file and a texture. Neighbouring map chunks
/// share their border vertices.
FileFormat objFormat();

}  // namespace hexmap
