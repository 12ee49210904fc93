#pragma once

#include <climits>
#include <tuple>

#include "map/game/field.h"

namespace hexmap {

/// How a caption is written.
enum class Hand : std::uint8_t {
  kSans,
  kCapitals,  ///< Spaced small capitals.
  kItalic,
  kBadge,  ///< The icon that the text names, on a disc of the ink with a rim of the halo. A plain disc if there is
           ///< none.
};

/// All that decides the look of some text or a badge.
struct Caption {
  static constexpr Tint kDarkHalo{rgb(0x161a22), 215};

  std::string text;  ///< UTF-8.
  Hand hand = Hand::kSans;
  int pixels = 16;       ///< The height of the type, or the side of a badge.
  int widest = INT_MAX;  ///< Lines are broken at spaces to come near this.
  Tint ink{rgb(0xffffff), 255};
  Tint halo = kDarkHalo;  ///< Around the letters, so that they can be read on any ground.

  [[nodiscard]] auto key() const {
    return std::tuple(std::bit_cast<std::uint32_t>(ink), std::bit_cast<std::uint32_t>(halo), pixels, hand, widest,
                      std::string_view(text));
  }
  bool operator<(const Caption& other) const { return key() < other.key(); }
};

}  // namespace hexmap
