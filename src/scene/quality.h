#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <glm/glm.hpp>

namespace hexmap {

/// A preset for the quality of 3D rendering, such as Fast or Best.
struct Quality {
  std::string_view name;
  int samples;       ///< The number of samples for anti-aliasing, or 0 for none.
  int shadowPixels;  ///< The side of the shadow map, in pixels.
  int triangles;     ///< The triangle budget of one pass at 1280 x 720. A larger picture gets more.
  /// Cells this many pixels wide show terraces if the budget allows. Each coarser level of detail starts at half the
  /// width.
  double terracePixels;

  int shadowSamples;   ///< One sample gives shadows a hard edge, and more give a soft one.
  double modelPixels;  ///< A simplified model may stray this many pixels from the full one.

  [[nodiscard]] double trianglesFor(glm::ivec2 pixels) const {
    return triangles * std::max(1.0, 1.0 * pixels.x * pixels.y / (1280 * 720));
  }
  bool operator==(const Quality&) const = default;
};

inline constexpr Quality kFastQuality{"Fast", 0, 2048, 250'000, 12, 1, 1.3};
inline constexpr Quality kBalancedQuality{"Balanced", 4, 4096, 250'000, 12, 8, 0.8};
inline constexpr Quality kBestQuality{"Best", 4, 4096, 2'000'000, 5, 12, 0.5};
inline constexpr std::array kQualities{kFastQuality, kBalancedQuality, kBestQuality};

}  // namespace hexmap
