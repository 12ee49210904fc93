#pragma once

#include "map/sprite.h"
#include "platform/system.h"
#include "theme/model.h"

namespace hexmap {

inline constexpr std::array<std::string_view, 4> kPhotoExtensions{".png", ".jpg", ".jpeg", ".webp"};

/// Whether these bytes start as a WebP file does.
bool isWebp(std::string_view file);

/// A PNG, a JPEG or a WebP to look at, the way up that its camera noted, with at most 4096 pixels a side. One of more
/// than 128 megapixels is refused. A failure starts with the file's name.
Result<Sprite> loadPhoto(const Path& path);

/// The same from its bytes, as its pixels are stored. Neither side may pass `Texture::kLongestSide`.
Result<std::shared_ptr<const Texture>> decodeTexture(std::string file);

/// A PNG, a JPEG, a WebP or a BMP from its bytes, with its pixels just as they are stored.
Result<Sprite> decodePixels(const std::string& file);
/// As `decodePixels`, but turned the way up that the picture's Exif data says.
Result<Sprite> decodeUprightPixels(const std::string& file);

Sprite resized(const Sprite& picture, glm::ivec2 size);
bool isGrey(const Sprite& picture);

}  // namespace hexmap
