#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Describes the heightmap that would be exported: its size, and the heights of black and white.
Result<std::string> describeHeightImage(const Export& what);

/// Draws a preview of the heightmap, with one grey for each cell and no slopes between them.
Sprite previewHeightImage(const Export& what, glm::ivec2 most, const Progress& progress);

/// Writes a 16-bit grey PNG of the ground's mesh from above, with its terraces and river channels. A region gets the
/// same greys as in the whole map. Absent cells get the value 0, which is marked as transparent and which no ground
/// uses.
Result<> writeHeightImage(const Export& what, const Path& path, const Progress& progress);

}  // namespace hexmap
