#pragma once

#include <climits>
#include <tuple>

#include "map/game/field.h"

namespace hexmap {

/// The typeface of a map label, or `kBadge` for a marker's round pin instead of text.
enum class CaptionStyle : std::uint8_t {
  kSans,
  kCapitals,  ///< The text is set in spaced small capitals.
  kItalic,
  /// Draws a marker's round pin instead of text: a disc in `Caption::ink` with a rim in `Caption::halo`, showing the
  /// icon that `Caption::text` names, if any.
  kBadge,
};

/// A text label or a marker's round pin, with everything that decides its look.
struct Caption {
  static constexpr OverlayColour kDarkHalo{rgb(0x161a22), 215};

  std::string text;  ///< The label's text in UTF-8, or for a marker's pin the name of its icon.
  CaptionStyle style = CaptionStyle::kSans;
  int pixels = 16;       ///< The font size, or the diameter of a marker's pin, in pixels.
  int widest = INT_MAX;  ///< Text wraps at spaces to keep its lines within about this many pixels.
  OverlayColour ink{rgb(0xffffff), 255};
  OverlayColour halo =
      kDarkHalo;  ///< The colour of the outline around the letters, which keeps them legible on any background.

  [[nodiscard]] auto key() const {
    return std::tuple(std::bit_cast<std::uint32_t>(ink), std::bit_cast<std::uint32_t>(halo), pixels, style, widest,
                      std::string_view(text));
  }
  bool operator<(const Caption& other) const { return key() < other.key(); }
};

}  // namespace hexmap
