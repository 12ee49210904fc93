#pragma once

#include <cstdint>
#include <span>

#include "base/bytes.h"
#include "base/progress.h"
#include "base/result.h"

namespace hexmap {

inline constexpr std::int64_t kMaxImagePixels = std::int64_t{1} << 28;

/// Fails if a picture of that size would be empty or too large. The message gives the size and the limit.
Result<> checkImageSize(std::int64_t width, std::int64_t height);

struct ImageSize {
  int width = 0;
  int height = 0;
  bool operator==(const ImageSize&) const = default;
};

struct PngHeader {
  ImageSize size;
  int bits = 8;      ///< The PNG file's bit depth per channel.
  std::string note;  ///< The text of `PngWriteOptions::note`, if hexmap wrote the file.
};

Result<PngHeader> readPngHeader(std::string_view bytes);

/// Some pixels of one row of an image: every `step`th pixel, starting at column `left`.
struct PixelRow {
  int y = 0;
  int left = 0;
  int step = 1;
  /// The number of channels in a pixel: 1 for grey, 2 for grey and alpha, 3 for RGB and 4 for RGBA.
  int channels = 1;
  std::span<const std::uint16_t> samples;

  [[nodiscard]] std::size_t size() const { return samples.size() / channels; }
  [[nodiscard]] std::span<const std::uint16_t> operator[](std::size_t i) const {
    return samples.subspan(i * channels, channels);
  }
};

/// Passes every pixel of a PNG to `take` once, scaled to 16 bits, without holding more than a row. An interlaced file
/// comes in several passes. The values are taken as data: gamma and colour profiles are ignored.
Result<> readPngRows(std::string_view bytes, const std::function<void(const PixelRow&)>& take,
                     const Progress& progress = {});

/// The size, pixel format and metadata of a PNG that is to be written.
struct PngWriteOptions {
  ImageSize size;
  bool grey16 = false;       ///< Whether a pixel is 16-bit big-endian grey instead of three bytes of sRGB.
  double pixelsPerInch = 0;  ///< The print resolution to store in the PNG, or 0 for none.
  std::string note;          ///< ASCII text to store in a PNG text chunk, or empty for none.
  bool blackIsClear = false;
  bool alpha = false;  ///< Whether a byte of opacity follows each pixel's three bytes of colour.
};

/// Writes a PNG. `row` is asked for each row in turn, from the top, so the picture need never be in memory whole.
void writePng(const PngWriteOptions& kind, const std::function<std::span<const std::uint8_t>(int)>& row,
              const ByteSink& sink);

}  // namespace hexmap
