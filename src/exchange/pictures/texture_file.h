#pragma once

#include "theme/model.h"

namespace hexmap {

/// The bytes of a texture in a format that every engine reads: its own PNG or JPEG, or a PNG made from its WebP.
std::string pngOrJpegOf(const Texture& texture);

}  // namespace hexmap
