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
  double pixelAspect = 1;             ///< A pixel's width on the ground, divided by its height.
  std::vector<std::string> warnings;  ///< What had to be guessed about the file.
};

/// Gives each row of numbers once, in any order. One that is not finite stands for no data.
using NumberRows = std::function<Result<>(const std::function<void(int y, std::span<const double>)>&, const Progress&)>;

/// Reads the rows through once, for their range. The usual marks of a void, such as -9999, stand for no data too,
/// unless other numbers come near them.
Result<HeightFile> fileOfNumbers(ImageSize size, const NumberRows& rows, const Progress& progress);
HeightFile fileOfPixels(Sprite picture);
/// `fill` writes the red, green, blue and opacity of each pixel in row `y`.
HeightFile fileOfRows(ImageSize size, int bits, const std::function<void(int y, std::span<std::uint16_t>)>& fill);

Result<HeightFile> openPng(std::string bytes, const Progress& progress);
/// A JPEG, a WebP or a BMP, the way up that its Exif data says.
Result<HeightFile> openPicture(std::string bytes, const Progress& progress);
/// ESRI's grid of text.
Result<HeightFile> openAsc(std::string bytes, const Progress& progress);

/// Some of its pixels, evenly spread and at most `side` each way, in memory.
Result<HeightFile> sampleOf(const HeightFile& file, int side, const Progress& progress);
/// The file with its rows and columns swapped, in memory.
Result<HeightFile> transposed(const HeightFile& file, const Progress& progress);

}  // namespace hexmap
