#pragma once

#include <climits>
#include <tuple>

#include "map/game/field.h"

namespace hexmap {

/// The typeface of a caption, or a badge instead of text.
enum class CaptionStyle : std::uint8_t {
  kSans,
  kCapitals,  ///< The text is set in spaced small capitals.
  kItalic,
  /// The caption is a disc in the ink's colour, with a rim in the halo's colour, and shows the icon that its text
  /// names, if any.
  kBadge,
};

/// A piece of text or a badge, with everything that decides its look.
struct Caption {
  static constexpr Tint kDarkHalo{rgb(0x161a22), 215};

  std::string text;  ///< The text is in UTF-8.
  CaptionStyle style = CaptionStyle::kSans;
  int pixels = 16;       ///< The font size, or the width of a badge.
  int widest = INT_MAX;  ///< Lines are broken at spaces to stay near this many pixels.
  Tint ink{rgb(0xffffff), 255};
  Tint halo = kDarkHalo;  ///< The halo outlines the letters, so that they can be read on any ground.

  [[nodiscard]] auto key() const {
    return std::tuple(std::bit_cast<std::uint32_t>(ink), std::bit_cast<std::uint32_t>(halo), pixels, style, widest,
                      std::string_view(text));
  }
  bool operator<(const Caption& other) const { return key() < other.key(); }
};

}  // namespace hexmap
