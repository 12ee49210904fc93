#pragma once

#include "theme/model.h"

namespace hexmap {

/// The bytes of a texture in a format that every engine reads: its own PNG or JPEG, or else a PNG made from it.
std::string pngOrJpegOf(const Texture& texture);

}  // namespace hexmap
