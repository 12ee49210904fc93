#pragma once

#include "map/sprite.h"
#include "platform/system.h"

namespace hexmap {

inline constexpr std::array<std::string_view, 3> kPhotoExtensions{".png", ".jpg", ".jpeg"};

/// A PNG or a JPEG to look at, the way up that its camera noted, with at most 4096 pixels a side. One of more than 128
/// megapixels is refused. A failure starts with the file's name.
Result<Sprite> loadPhoto(const Path& path);

bool isGrey(const Sprite& picture);

}  // namespace hexmap
