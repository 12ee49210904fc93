#pragma once

#include "exchange/pictures/png.h"
#include "map/sprite.h"
#include "platform/files.h"
#include "platform/system.h"

namespace hexmap {

inline constexpr int kLongestJpegSide = 65'500;

inline bool isJpeg(const Path& path) { return extensionOf(path) == ".jpg" || extensionOf(path) == ".jpeg"; }

/// Writes a JPEG. `row` is asked for each row in turn, from the top, with three bytes a pixel. A `pixelsPerInch` of 0
/// stores no resolution.
void writeJpeg(ImageSize size, double pixelsPerInch, const std::function<std::span<const std::uint8_t>(int)>& row,
               const ByteSink& sink);

/// Returns the picture as a JPEG file, without its transparency.
std::string jpegOf(const RgbaImage& picture);

}  // namespace hexmap
