#pragma once

#include <array>
#include <string_view>

namespace hexmap {

/// How much work goes into a picture.
struct Quality {
  std::string_view name;
  int samples;           ///< For anti-aliasing; 0 is none.
  int shadowPixels;      ///< The side of the shadow map.
  int triangles;         ///< What detail may cost in one pass at 1280 x 720. It grows with the picture.
  double terracePixels;  ///< Cells this wide show terraces if the triangles allow; each coarser level starts at half.

  bool operator==(const Quality&) const = default;
};

inline constexpr Quality kFastQuality{"Fast", 0, 2048, 250'000, 12};
inline constexpr Quality kBalancedQuality{"Balanced", 4, 4096, 250'000, 12};
inline constexpr Quality kBestQuality{"Best", 4, 4096, 2'000'000, 5};
inline constexpr std::array kQualities{kFastQuality, kBalancedQuality, kBestQuality};

}  // namespace hexmap
