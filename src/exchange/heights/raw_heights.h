#pragma once

#include "exchange/heights/height_file.h"

// Files of 16-bit heights that have no header.

namespace hexmap {

/// A square of unsigned numbers. They are little-endian, unless the ground is clearly smoother in the other byte order.
Result<HeightFile> openRaw(std::string bytes, const Progress& progress);

/// A tile of the Shuttle Radar Topography Mission: one degree square, in signed big-endian metres.
Result<HeightFile> openHgt(std::string bytes, const Progress& progress);
/// Sets the shape of a tile's pixels from the latitude in its file's name, such as "N46E007.hgt", or else warns.
void locateHgt(HeightFile& file, std::string_view name);

}  // namespace hexmap
