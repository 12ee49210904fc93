#pragma once

#include <vector>

#include "map/cell_rect.h"
#include "map/colour.h"
#include "map/sprite.h"

namespace hexmap {

/// The pixels of a horizontal strip of a picture, from pixel row `top` up to but not including row `end`.
struct PixelStrip {
  int width = 0;
  int top = 0;
  int end = 0;
  int channels = 3;  ///< The number of bytes per pixel: 3 for RGB, or 4 for RGBA.
  std::vector<std::uint8_t> bytes;

  std::uint8_t* at(int x, int y) { return &bytes[channels * ((static_cast<std::size_t>(y - top) * width) + x)]; }

  /// Blends a colour over one pixel, with an opacity `coverage` from 0 to 255.
  void blend(int x, int y, Colour colour, int coverage) {
    std::uint8_t* channel = at(x, y);
    if (channels == 4 && coverage > 0) {
      channel[3] = static_cast<std::uint8_t>(coverage + (channel[3] * (255 - coverage) / 255));
      coverage = coverage * 255 / channel[3];
    }
    for (const int value : {colour.r, colour.g, colour.b}) {
      *channel = static_cast<std::uint8_t>(((*channel * (255 - coverage)) + (value * coverage) + 127) / 255);
      ++channel;
    }
  }

  /// Blends a bitmap over this strip of the picture, clipped to the strip. `corner` is the bitmap's top left in the
  /// whole picture.
  void draw(const RgbaImage& sprite, Offset corner) {
    const CellRect area{corner, {corner.col + sprite.size.x, corner.row + sprite.size.y}};
    forEachIn(overlap(area, {{0, top}, {width, end}}), [&](Offset pixel) {
      const OverlayColour tint = sprite.pixels[((pixel.row - corner.row) * sprite.size.x) + pixel.col - corner.col];
      if (tint.opacity != 0) blend(pixel.col, pixel.row, tint.colour, tint.opacity);
    });
  }
};

}  // namespace hexmap
