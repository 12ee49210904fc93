#include "exchange/pictures/photo.h"

#include <cstring>

#include <stb_image.h>
#include <stb_image_resize.h>

#include "platform/files.h"

namespace hexmap {
namespace {

/// Exif's "orientation", from 1 to 8.
int orientationOf(std::string_view jpeg) {
  using namespace std::string_view_literals;
  constexpr std::size_t kSearched = 1 << 17;
  constexpr std::size_t kOrientationTag = 0x112;
  constexpr std::size_t kEntryBytes = 12;
  const std::size_t start = jpeg.substr(0, kSearched).find("Exif\0\0"sv);
  if (!jpeg.starts_with("\xff\xd8") || start == std::string_view::npos) return 1;
  const std::string_view tiff = jpeg.substr(start + 6);
  const auto number = [&](std::size_t at, std::size_t bytes) {
    std::size_t value = 0;
    for (std::size_t i = 0; i < bytes && at + bytes <= tiff.size(); ++i)
      value = (value << 8U) | static_cast<std::uint8_t>(tiff[at + (tiff.starts_with("II") ? bytes - 1 - i : i)]);
    return value;
  };
  const std::size_t list = number(4, 4);
  for (std::size_t i = 0; i < number(list, 2); ++i) {
    if (const std::size_t entry = list + 2 + (i * kEntryBytes); number(entry, 2) == kOrientationTag)
      return std::clamp(static_cast<int>(number(entry + 8, 2)), 1, 8);
  }
  return 1;
}

Sprite upright(Sprite stored, int orientation) {
  if (orientation == 1) return stored;
  const bool swapped = orientation > 4;
  const bool fromRight = orientation == 2 || orientation == 3 || orientation > 6;
  const bool fromBelow = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Sprite turned(swapped ? glm::ivec2(stored.size.y, stored.size.x) : stored.size);
  forEachIn(turned.bounds(), [&](Offset at) {
    const glm::ivec2 from = swapped ? glm::ivec2(at.row, at.col) : glm::ivec2(at.col, at.row);
    const glm::ivec2 pixel = glm::mix(from, stored.size - 1 - from, glm::bvec2(fromRight, fromBelow));
    turned.pixels[(at.row * turned.size.x) + at.col] = stored.pixels[(pixel.y * stored.size.x) + pixel.x];
  });
  return turned;
}

Result<Sprite> decodePhoto(const std::string& file) {
  constexpr std::int64_t kMostPixels = 128'000'000;
  constexpr double kLongestSide = 4096;
  if (!file.starts_with("\x89PNG") && !file.starts_with("\xff\xd8")) return failure("this is neither a PNG nor a JPEG");
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const auto length = static_cast<int>(file.size());
  glm::ivec2 size(0);
  if (stbi_info_from_memory(bytes, length, &size.x, &size.y, nullptr) != 0 &&
      std::int64_t{size.x} * size.y > kMostPixels)
    return failure("it has {} x {} pixels, and the limit is 128 megapixels", size.x, size.y);
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(bytes, length, &size.x, &size.y, nullptr, STBI_rgb_alpha), stbi_image_free);
  if (!pixels)
    return failure("the picture is damaged, or of a kind that hexmap cannot read ({})", stbi_failure_reason());

  Sprite photo(glm::max(glm::ivec2(glm::dvec2(size) * std::min(1.0, kLongestSide / std::max(size.x, size.y))), 1));
  auto* out = reinterpret_cast<unsigned char*>(photo.pixels.data());
  if (photo.size == size) {
    std::memcpy(out, pixels.get(), photo.pixels.size() * sizeof(Tint));
  } else if (stbir_resize_uint8_srgb(pixels.get(), size.x, size.y, 0, out, photo.size.x, photo.size.y, 0, 4, 3, 0) ==
             0) {
    throw std::bad_alloc();
  }
  return upright(std::move(photo), orientationOf(file));
}

}  // namespace

Result<Sprite> loadPhoto(const Path& path) {
  const Result<std::string> file = readFile(path);
  Result<Sprite> photo = file ? decodePhoto(*file) : std::unexpected(file.error());
  if (!photo) return failure("{}: {}", path.string(), photo.error());
  return photo;
}

bool isGrey(const Sprite& picture) {
  return std::ranges::all_of(picture.pixels, [](Tint pixel) {
    return pixel.opacity == 0 || (pixel.colour.r == pixel.colour.g && pixel.colour.g == pixel.colour.b);
  });
}

}  // namespace hexmap
