#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Its size, and the heights of black and white.
Result<std::string> describeHeightImage(const Export& what);

/// A grey for each cell, without the slopes between them.
Sprite previewHeightImage(const Export& what, glm::ivec2 most, const Progress& progress);

/// A 16-bit grey PNG of the ground's mesh from above, with its terraces and channels. A region has the greys that it
/// has in the whole. Absent cells are 0, which is then marked as transparent, and no ground is.
Result<> writeHeightImage(const Export& what, const Path& path, const Progress& progress);

}  // namespace hexmap
