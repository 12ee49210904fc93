#pragma once

#include "base/options.h"
#include "exchange/pictures/png.h"
#include "map/sprite.h"

namespace hexmap {

/// An opened heightmap or elevation file of any format, which gives its heights as the pixels of a picture.
struct HeightFile {
  using PixelRowCallback = std::function<void(const PixelRow&)>;

  PngHeader header;
  /// The lowest and highest height, if the file holds numbers and not colours. Each pixel then encodes its height as a
  /// fraction of this range, in the 24 bits of `HeightEncoding::kTerrainRgb`.
  std::optional<Interval> numbers;
  /// Passes every pixel of the heightmap to a callback, row by row. It may be called repeatedly.
  std::function<Result<>(const PixelRowCallback&, const Progress&)> readRows;
  double pixelAspect = 1;             ///< A pixel's width on the ground, divided by its height.
  std::vector<std::string> warnings;  ///< Messages about what had to be guessed when the heightmap was opened.
};

/// A function that passes each row of an elevation file to a callback once, in any order. A height that is not finite
/// means "no data".
using HeightRowSource =
    std::function<Result<>(const std::function<void(int y, std::span<const double>)>&, const Progress&)>;

/// Makes a `HeightFile` of rows of numbers, which it reads once to find their range. Usual no-data values such as -9999
/// are left out, unless other numbers come near them.
Result<HeightFile> fileOfNumbers(ImageSize size, const HeightRowSource& rows, const Progress& progress);
HeightFile fileOfPixels(RgbaImage picture);
/// Makes a `HeightFile` of computed rows. `fill` writes the red, green, blue and opacity of each pixel in row `y`.
HeightFile fileOfRows(ImageSize size, int bits, const std::function<void(int y, std::span<std::uint16_t>)>& fill);

Result<HeightFile> openPng(std::string bytes, const Progress& progress);
/// Opens a JPEG, WebP or BMP picture as heights, turned upright by its Exif data.
Result<HeightFile> openPicture(std::string bytes, const Progress& progress);
/// Opens an ESRI ASCII grid.
Result<HeightFile> openAsc(std::string bytes, const Progress& progress);

/// Returns a smaller copy of a height file, in memory, with at most `side` evenly spread pixels each way.
Result<HeightFile> sampleOf(const HeightFile& file, int side, const Progress& progress);
/// Returns a copy of a height file, in memory, with its rows and columns swapped.
Result<HeightFile> transposed(const HeightFile& file, const Progress& progress);

}  // namespace hexmap
