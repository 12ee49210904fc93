#pragma once

#include "map/cell_rect.h"
#include "map/game/field.h"

namespace hexmap {

/// An RGBA image in memory.
struct RgbaImage {
  glm::ivec2 size{0};
  std::vector<OverlayColour> pixels;  ///< The pixels, row by row from the top.

  RgbaImage() = default;
  explicit RgbaImage(glm::ivec2 sides) : size(sides), pixels(static_cast<std::size_t>(sides.x) * sides.y) {}

  [[nodiscard]] CellRect bounds() const { return {{}, {size.x, size.y}}; }

  bool operator==(const RgbaImage&) const = default;

  /// Blends `tint` over a pixel. `coverage` is the strength of the blend, from 0 to 255.
  void paint(Offset pixel, OverlayColour tint, int coverage) {
    OverlayColour& under = pixels[(pixel.row * size.x) + pixel.col];
    const int over = tint.opacity * coverage;
    if (over == 0) return;
    const int left = under.opacity * ((255 * 255) - over) / 255;
    const auto mix = [&](int below, int above) {
      return static_cast<std::uint8_t>(((below * left) + (above * over)) / (left + over));
    };
    under = {
        {mix(under.colour.r, tint.colour.r), mix(under.colour.g, tint.colour.g), mix(under.colour.b, tint.colour.b)},
        static_cast<std::uint8_t>((left + over) / 255)};
  }
};

}  // namespace hexmap
