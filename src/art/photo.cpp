#include "art/photo.h"

#include <cstring>

#include <stb_image.h>
#include <stb_image_resize.h>
#include <webp/decode.h>

#include "art/zip.h"
#include "platform/files.h"

namespace hexmap {
namespace {

/// Returns the Exif data of a JPEG or a WebP, which is laid out like a TIFF file, or an empty view.
std::string_view exifOf(std::string_view file) {
  using namespace std::string_view_literals;
  constexpr std::string_view kOpening = "Exif\0\0"sv;
  if (isWebp(file)) {
    // A WebP's Exif chunk follows the pixels, and the chunk's name and length take eight bytes.
    const std::size_t chunk = file.rfind("EXIF");
    const std::string_view exif = chunk == std::string_view::npos ? "" : file.substr(std::min(chunk + 8, file.size()));
    return exif.substr(exif.starts_with(kOpening) ? kOpening.size() : 0);
  }
  constexpr std::size_t kSearched = 1 << 17;
  const std::size_t start = file.substr(0, kSearched).find(kOpening);
  return file.starts_with("\xff\xd8") && start != std::string_view::npos ? file.substr(start + kOpening.size()) : "";
}

/// Returns a picture's Exif orientation, from 1 (upright) to 8.
int orientationOf(std::string_view file) {
  constexpr std::size_t kOrientationTag = 0x112;
  constexpr std::size_t kEntryBytes = 12;
  const std::string_view tiff = exifOf(file);
  if (!tiff.starts_with("II") && !tiff.starts_with("MM")) return 1;
  const auto number = [&](std::size_t at, std::size_t bytes) {
    std::size_t value = 0;
    for (std::size_t i = 0; i < bytes && at < tiff.size() && bytes <= tiff.size() - at; ++i)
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

RgbaImage upright(RgbaImage stored, int orientation) {
  if (orientation == 1) return stored;
  const bool swapped = orientation > 4;
  const bool fromRight = orientation == 2 || orientation == 3 || orientation > 6;
  const bool fromBelow = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  RgbaImage turned(swapped ? glm::ivec2(stored.size.y, stored.size.x) : stored.size);
  forEachIn(turned.bounds(), [&](Offset at) {
    const glm::ivec2 from = swapped ? glm::ivec2(at.row, at.col) : glm::ivec2(at.col, at.row);
    const glm::ivec2 pixel = glm::mix(from, stored.size - 1 - from, glm::bvec2(fromRight, fromBelow));
    turned.pixels[(at.row * turned.size.x) + at.col] = stored.pixels[(pixel.y * stored.size.x) + pixel.x];
  });
  return turned;
}

RgbaImage scaled(const unsigned char* pixels, glm::ivec2 from, glm::ivec2 to) {
  RgbaImage picture(to);
  auto* out = reinterpret_cast<unsigned char*>(picture.pixels.data());
  if (to == from) {
    std::memcpy(out, pixels, picture.pixels.size() * sizeof(OverlayColour));
  } else if (stbir_resize_uint8_srgb(pixels, from.x, from.y, 0, out, to.x, to.y, 0, 4, 3, 0) == 0) {
    throw std::bad_alloc();
  }
  return picture;
}

/// RGBA pixels that an image decoder allocated, together with the function that frees them.
using DecodedPixels = std::unique_ptr<unsigned char, void (*)(void*)>;

Result<DecodedPixels> pixelsOfWebp(std::span<const std::uint8_t> bytes, glm::ivec2& size) {
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(bytes.data(), bytes.size(), &features) == VP8_STATUS_OK && features.has_animation != 0)
    return failure("this WebP is an animation; save one of its frames as a picture");
  DecodedPixels pixels(WebPDecodeRGBA(bytes.data(), bytes.size(), &size.x, &size.y), WebPFree);
  if (!pixels) return failure("the picture is damaged, or has been cut short");
  return pixels;
}

Result<DecodedPixels> pixelsByStb(std::span<const std::uint8_t> bytes, glm::ivec2& size) {
  DecodedPixels pixels(
      stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, STBI_rgb_alpha),
      stbi_image_free);
  if (!pixels)
    return failure("the picture is damaged, or of a kind that hexmap cannot read ({})", stbi_failure_reason());
  return pixels;
}

/// Decodes an image file. The image is rejected if a side exceeds `longestRead` pixels, and scaled down if a side
/// exceeds `longestKept`.
Result<RgbaImage> decodePicture(const std::string& file, int longestRead, double longestKept, bool bitmaps = false) {
  constexpr std::int64_t kMostPixels = 128'000'000;
  const bool webp = isWebp(file);
  if (!webp && !file.starts_with("\x89PNG") && !file.starts_with("\xff\xd8") && !(bitmaps && file.starts_with("BM")))
    return failure("this is {}", bitmaps ? "no PNG, JPEG, WebP or BMP" : "neither a PNG nor a JPEG nor a WebP picture");
  const std::span bytes(reinterpret_cast<const std::uint8_t*>(file.data()), file.size());
  glm::ivec2 size(0);
  const int measured =
      webp ? WebPGetInfo(bytes.data(), bytes.size(), &size.x, &size.y)
           : stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr);
  if (measured != 0 && std::int64_t{size.x} * std::abs(std::int64_t{size.y}) > kMostPixels)
    return failure("it has {} x {} pixels, and the limit is 128 megapixels", size.x, size.y);
  if (std::max(size.x, size.y) > longestRead)
    return failure("it has {} x {} pixels, and the limit is {} a side", size.x, size.y, longestRead);
  const Result<DecodedPixels> pixels = webp ? pixelsOfWebp(bytes, size) : pixelsByStb(bytes, size);
  if (!pixels) return std::unexpected(pixels.error());

  return scaled(pixels->get(), size,
                glm::max(glm::ivec2(glm::dvec2(size) * std::min(1.0, longestKept / std::max(size.x, size.y))), 1));
}

}  // namespace

bool isWebp(std::string_view file) {
  return file.starts_with("RIFF") && file.size() >= 12 && file.substr(8, 4) == "WEBP";
}

Result<RgbaImage> loadPhoto(const Path& path) {
  const Result<std::string> file = readStored(path);
  Result<RgbaImage> photo = file ? decodePicture(*file, INT_MAX, 4096) : std::unexpected(file.error());
  if (!photo) return failure("{}: {}", path.string(), photo.error());
  return upright(std::move(*photo), orientationOf(*file));
}

Result<std::shared_ptr<const Texture>> decodeTexture(std::string file) {
  Result<RgbaImage> picture = decodePicture(file, Texture::kLongestSide, 2048);
  if (!picture) return std::unexpected(picture.error());
  glm::dvec4 sum(0, 0, 0, 1e-9);
  for (const auto [colour, opacity] : picture->pixels)
    sum += glm::dvec4(colour.r, colour.g, colour.b, 1) * (1.0 * opacity);
  const glm::u8vec3 mean((glm::dvec3(sum) / sum.w) + 0.5);
  return std::make_shared<const Texture>(std::move(*picture), std::move(file), Colour{mean.r, mean.g, mean.b});
}

Result<RgbaImage> decodePixels(const std::string& file) { return decodePicture(file, INT_MAX, INT_MAX, true); }

Result<RgbaImage> decodeUprightPixels(const std::string& file) {
  Result<RgbaImage> stored = decodePixels(file);
  if (!stored) return stored;
  return upright(std::move(*stored), orientationOf(file));
}

RgbaImage resized(const RgbaImage& picture, glm::ivec2 size) {
  return scaled(reinterpret_cast<const unsigned char*>(picture.pixels.data()), picture.size, size);
}

bool isGrey(const RgbaImage& picture) {
  return std::ranges::all_of(picture.pixels, [](OverlayColour pixel) {
    return pixel.opacity == 0 || (pixel.colour.r == pixel.colour.g && pixel.colour.g == pixel.colour.b);
  });
}

}  // namespace hexmap
