#include "exchange/pictures/texture_file.h"

#include "art/photo.h"
#include "exchange/pictures/png.h"

namespace hexmap {

std::string pngOrJpegOf(const Texture& texture) {
  if (texture.file.starts_with("\x89PNG") || texture.file.starts_with("\xFF\xD8")) return texture.file;
  // The texture's own pixels may have been shrunk, so the file is decoded again.
  const Sprite picture = decodePixels(texture.file).value();
  const auto row = [&](int y) {
    const auto width = static_cast<std::size_t>(picture.size.x);
    return std::span(reinterpret_cast<const std::uint8_t*>(&picture.pixels[y * width]), width * sizeof(Tint));
  };
  std::string bytes;
  writePng({.size = {picture.size.x, picture.size.y}, .alpha = true}, row,
           [&](std::string_view more) { bytes += more; });
  return bytes;
}

}  // namespace hexmap
