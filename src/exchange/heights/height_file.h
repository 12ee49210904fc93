#pragma once

#include "base/options.h"
#include "exchange/pictures/png.h"
#include "map/sprite.h"

namespace hexmap {

/// A file of heights of any kind, opened. It gives them as the pixels of a picture.
struct HeightFile {
  using TakeRow = std::function<void(const PixelRow&)>;

  PngHeader header;
  /// If it holds numbers: the least and the greatest. Each pixel is then the place between them, as the 24 bits of
  /// `HeightEncoding::kTerrainRgb`.
  std::optional<Interval> numbers;
  /// Gives every pixel once. It may be called again.
  std::function<Result<>(const TakeRow&, const Progress&)> readRows;
};

/// Gives each row of numbers once, in any order. One that is not finite stands for no data.
using NumberRows = std::function<Result<>(const std::function<void(int y, std::span<const double>)>&, const Progress&)>;

/// Reads them through once, for their range.
Result<HeightFile> fileOfNumbers(ImageSize size, const NumberRows& rows, const Progress& progress);
HeightFile fileOfPixels(Sprite picture);

Result<HeightFile> openPng(std::string bytes, const Progress& progress);
/// A JPEG or a BMP.
Result<HeightFile> openPicture(std::string bytes, const Progress& progress);
/// A square of 16-bit numbers, little-endian, with no header.
Result<HeightFile> openRaw(std::string bytes, const Progress& progress);
/// ESRI's grid of text.
Result<HeightFile> openAsc(std::string bytes, const Progress& progress);

/// Some of its pixels, evenly spread and at most `side` each way, in memory.
Result<HeightFile> sampleOf(const HeightFile& file, int side, const Progress& progress);

}  // namespace hexmap
