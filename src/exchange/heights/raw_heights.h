#pragma once

#include "exchange/heights/height_file.h"

// These functions open files of 16-bit heights that have no header.

namespace hexmap {

/// Opens a raw heightmap, which is a square of unsigned 16-bit heights. They are read as little-endian, unless the
/// ground is clearly smoother as big-endian.
Result<HeightFile> openRaw(std::string bytes, const Progress& progress);

/// Opens a tile of the Shuttle Radar Topography Mission: one degree square, in signed big-endian metres.
Result<HeightFile> openHgt(std::string bytes, const Progress& progress);
/// Sets the aspect ratio of an SRTM tile's pixels from the latitude in its file name, such as "N46E007.hgt". It warns
/// if the name has none.
void locateHgt(HeightFile& file, std::string_view name);

}  // namespace hexmap
