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

/// Rows from the top.
struct GreyImage {
  ImageSize size;
  std::vector<std::uint16_t> values;
};

/// From the header alone.
Result<ImageSize> readPngSize(std::string_view bytes);

/// Any kind of PNG as 16-bit brightness. The values are taken as data: gamma, colour profiles and alpha are ignored.
Result<GreyImage> readGreyPng(std::string_view bytes, const Progress& progress = {});

struct PngKind {
  ImageSize size;
  bool grey16 = false;       ///< Two bytes a pixel, the high one first. Otherwise three: sRGB.
  double pixelsPerInch = 0;  ///< Stored as the resolution, unless it is 0.
};

/// `row` is asked for each row in turn, from the top, so the picture need never be in memory whole.
void writePng(const PngKind& kind, const std::function<std::span<const std::uint8_t>(int)>& row, const Sink& sink);

}  // namespace hexmap
