#pragma once

#include "map/sprite.h"
#include "platform/system.h"
#include "theme/model.h"

namespace hexmap {

inline constexpr std::array<std::string_view, 4> kPhotoExtensions{".png", ".jpg", ".jpeg", ".webp"};

/// Tells whether `file` starts with the signature of a WebP.
bool isWebp(std::string_view file);

/// Loads a PNG, a JPEG or a WebP for display, applies its Exif orientation, and scales it down to at most 4096 pixels a
/// side. An image of more than 128 megapixels is rejected. Error messages start with the file's name.
Result<RgbaImage> loadPhoto(const Path& path);

/// Decodes the bytes of a PNG, a JPEG or a WebP as a texture. Neither side may exceed `Texture::kLongestSide` pixels.
Result<std::shared_ptr<const Texture>> decodeTexture(std::string file);

/// Decodes the bytes of a PNG, a JPEG, a WebP or a BMP, without turning or shrinking the picture.
Result<RgbaImage> decodePixels(const std::string& file);
/// Decodes a picture as `decodePixels` does, and turns it upright by its Exif data.
Result<RgbaImage> decodeUprightPixels(const std::string& file);

RgbaImage resized(const RgbaImage& picture, glm::ivec2 size);
bool isGrey(const RgbaImage& picture);

}  // namespace hexmap
