#pragma once

#include <cstdint>
#include <span>

#include "base/bytes.h"
#include "base/progress.h"
#include "base/result.h"

namespace hexmap {

inline constexpr std::int64_t kMaxImagePixels = std::int64_t{1} << 28;

/// Refuses a picture that is empty or too large, with its size and the limit.
Result<> checkImageSize(std::int64_t width, std::int64_t height);

struct ImageSize {
  int width = 0;
  int height = 0;
  bool operator==(const ImageSize&) const = default;
};

struct PngHeader {
  ImageSize size;
  int bits = 8;      ///< Of a channel, as the file has it.
  std::string note;  ///< What `PngKind::note` was, if we wrote it.
};

Result<PngHeader> readPngHeader(std::string_view bytes);

/// Some pixels of one row: every `step`th from `left`.
struct PixelRow {
  int y = 0;
  int left = 0;
  int step = 1;
  int channels = 1;  ///< Grey or red, green and blue; then alpha, if the number is even.
  std::span<const std::uint16_t> samples;

  [[nodiscard]] std::size_t size() const { return samples.size() / channels; }
  [[nodiscard]] std::span<const std::uint16_t> operator[](std::size_t i) const {
    return samples.subspan(i * channels, channels);
  }
};

/// Gives every pixel of any kind of PNG once, scaled to 16 bits, without holding more than a row. An interlaced file
/// comes in several passes. The values are taken as data: gamma and colour profiles are ignored.
Result<> readPngRows(std::string_view bytes, const std::function<void(const PixelRow&)>& take,
                     const Progress& progress = {});

struct PngKind {
  ImageSize size;
  bool grey16 = false;       ///< Two bytes a pixel, the high one first. Otherwise three: sRGB.
  double pixelsPerInch = 0;  ///< Stored as the resolution, unless it is 0.
  std::string note;          ///< ASCII, stored as a text chunk unless it is empty.
  bool blackIsClear = false;
  bool alpha = false;  ///< A fourth byte follows the three.
};

/// `row` is asked for each row in turn, from the top, so the picture need never be in memory whole.
void writePng(const PngKind& kind, const std::function<std::span<const std::uint8_t>(int)>& row, const Sink& sink);

}  // namespace hexmap
