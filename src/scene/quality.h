#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <glm/glm.hpp>

namespace hexmap {

/// How much work goes into a picture.
struct Quality {
  std::string_view name;
  int samples;           ///< For anti-aliasing; 0 is none.
  int shadowPixels;      ///< The side of the shadow map.
  int triangles;         ///< What detail may cost in one pass at 1280 x 720. It grows with the picture.
  double terracePixels;  ///< Cells this wide show terraces if the triangles allow; each coarser level starts at half.

  int shadowSamples;   ///< 1 gives shadows an edge of one texel, and more a soft one.
  double modelPixels;  ///< How far a simplified model may stray on screen.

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
