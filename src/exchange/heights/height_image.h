#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Describes the heightmap that would be exported: its size, and the heights of black and white.
Result<std::string> describeHeightImage(const ExportRequest& what);

/// Draws a preview of the heightmap, with one grey for each cell and no slopes between them.
RgbaImage previewHeightImage(const ExportRequest& what, glm::ivec2 most, const Progress& progress);

/// Writes a heightmap of the ground's mesh, with its terraces and river channels, as a 16-bit grey PNG. A partial
/// export uses the same grey scale as the whole map. Cells that are cut out of the map get the value 0, which is then
/// marked as transparent and used for no ground.
Result<> writeHeightImage(const ExportRequest& what, const Path& path, const Progress& progress);

}  // namespace hexmap
