#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <glm/glm.hpp>

namespace hexmap {

/// A preset for the quality of 3D rendering, such as Fast or Best.
struct RenderQuality {
  std::string_view name;
  int samples;       ///< The number of samples for anti-aliasing, or 0 for none.
  int shadowPixels;  ///< The width and height of the shadow map, in pixels.
  int triangles;     ///< The triangle budget of one render pass at 1280 x 720. A larger picture gets more.
  /// Cells at least this many pixels wide on screen get terraced slopes, if the triangle budget allows. Each coarser
  /// level of detail starts at half the width of the one before.
  double terracePixels;

  int shadowSamples;   ///< Shadow map samples per pixel. One gives hard shadow edges, and more give soft ones.
  double modelPixels;  ///< A simplified 3D model may differ from the full one by this many pixels on screen.

  [[nodiscard]] double trianglesFor(glm::ivec2 pixels) const {
    return triangles * std::max(1.0, 1.0 * pixels.x * pixels.y / (1280 * 720));
  }
  bool operator==(const RenderQuality&) const = default;
};

inline constexpr RenderQuality kFastQuality{"Fast", 0, 2048, 250'000, 12, 1, 1.3};
inline constexpr RenderQuality kBalancedQuality{"Balanced", 4, 4096, 250'000, 12, 8, 0.8};
inline constexpr RenderQuality kBestQuality{"Best", 4, 4096, 2'000'000, 5, 12, 0.5};
inline constexpr std::array kQualities{kFastQuality, kBalancedQuality, kBestQuality};

}  // namespace hexmap
