#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "io/files.h"
#include "map/progress.h"

namespace hexmap {

inline constexpr std::int64_t kMaxImagePixels = std::int64_t{1} << 28;

/// Refuses a picture that is empty or too large, with its size and the limit.
Result<> checkImageSize(std::int64_t width, std::int64_t height);

struct ImageSize {
  int width = 0;
  int height = 0;
  bool operator==(const ImageSize&) const = default;
};

/// Enough for what comes before the pixels in any usual file.
inline constexpr std::size_t kPngHeaderBytes = 16 << 20;

/// From the header alone.
Result<ImageSize> readPngSize(std::string_view bytes);

/// Some pixels of one row: every `step`th from `left`.
struct GreyRow {
  int y = 0;
  int left = 0;
  int step = 1;
  std::span<const std::uint16_t> values;
};

/// Gives every pixel of any kind of PNG once, as 16-bit brightness, without holding more than a row. An interlaced
/// file comes in several passes. The values are taken as data: gamma, colour profiles and alpha are ignored.
Result<> readGreyPng(std::string_view bytes, const std::function<void(const GreyRow&)>& take,
                     const Progress& progress = {});

struct PngKind {
  ImageSize size;
  bool grey16 = false;       ///< Two bytes a pixel, the high one first. Otherwise three: sRGB.
  double pixelsPerInch = 0;  ///< Stored as the resolution, unless it is 0.
};

/// `row` is asked for each row in turn, from the top, so the picture need never be in memory whole.
void writePng(const PngKind& kind, const std::function<std::span<const std::uint8_t>(int)>& row, const Sink& sink);

}  // namespace hexmap
