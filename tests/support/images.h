#pragma once

#include <vector>

#include "exchange/pictures/png.h"
#include "map/colour.h"

namespace hexmap::test {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;  ///< From the top row.

  [[nodiscard]] Colour at(int x, int y) const { return pixels.at((static_cast<std::size_t>(y) * width) + x); }
  bool operator==(const Image&) const = default;
};

/// Throws if it is no PNG.
Image decodeImage(const std::string& png);

struct GreyImage {
  ImageSize size;
  std::vector<int> values;  ///< From the top row.
};

GreyImage decodeGreyImage(const std::string& png);

/// The largest difference in any channel.
int difference(Colour a, Colour b);

/// A 16-bit grey PNG.
std::string greyPng(ImageSize size, const std::function<int(int x, int y)>& value);

}  // namespace hexmap::test
