#include "support/images.h"

#include <algorithm>
#include <stdexcept>

#include <png.h>

namespace hexmap::test {

Image decodeImage(const std::string& png) {
  png_image header{.version = PNG_IMAGE_VERSION};
  if (png_image_begin_read_from_memory(&header, png.data(), png.size()) == 0) throw std::runtime_error(header.message);
  header.format = PNG_FORMAT_RGB;
  Image image{static_cast<int>(header.width), static_cast<int>(header.height),
              std::vector<Colour>(std::size_t{header.width} * header.height)};
  if (png_image_finish_read(&header, nullptr, image.pixels.data(), 0, nullptr) == 0)
    throw std::runtime_error(header.message);
  return image;
}

GreyImage decodeGreyImage(const std::string& png) {
  GreyImage image{readPngHeader(png).value().size};
  image.values.resize(image.size.width * image.size.height);
  const auto take = [&](const PixelRow& row) {
    for (std::size_t i = 0; i < row.size(); ++i)
      image.values.at((row.y * image.size.width) + row.left + (i * row.step)) += row[i][0];
  };
  readPngRows(png, take).value();
  return image;
}

int difference(Colour a, Colour b) { return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}); }

std::string greyPng(ImageSize size, const std::function<int(int, int)>& value) {
  std::string bytes;
  std::vector<std::uint8_t> row;
  const auto makeRow = [&](int y) {
    row.clear();
    for (int x = 0; x < size.width; ++x)
      row.insert(row.end(), {static_cast<std::uint8_t>(value(x, y) >> 8), static_cast<std::uint8_t>(value(x, y))});
    return std::span<const std::uint8_t>(row);
  };
  writePng({size, true}, makeRow, [&](std::string_view more) { bytes += more; });
  return bytes;
}

}  // namespace hexmap::test
