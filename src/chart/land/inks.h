#pragma once

#include <array>

#include "base/options.h"
#include "map/colour.h"

namespace hexmap {

/// A chart's colour scheme. The values must be in the same order as the choices of the export option "style".
enum class ChartStyle : std::uint8_t { kColour, kParchment, kLowInk };

inline constexpr OptionKey<ChartStyle> kStyleOption{"style"};

/// The colours that a chart is drawn in.
struct ChartColours {
  ChartStyle style;
  Colour paper;
  Colour ink;
  Colour contour;
  Colour shallows;
  Colour deeps;
  Colour coast;
  Colour road;
  Colour leaves;
  Colour crops;
  Colour roofs;
  Colour river;
  Colour deck;
};

inline ChartColours inksOf(ChartStyle style) {
  constexpr Colour kWhite = rgb(0xffffff);
  constexpr std::array<ChartColours, 3> kInks{
      {{ChartStyle::kColour, kWhite, rgb(0x24211c), rgb(0x5e3b1c), rgb(0xb5dcef), rgb(0x5a9ccf), rgb(0x1f5a8c),
        rgb(0xf8e7b4), rgb(0x3f8a48), rgb(0xf2d878), rgb(0xc2492e), rgb(0x8cbfe1), rgb(0xe3d3a5)},
       {ChartStyle::kParchment, rgb(0xf3e6c4), rgb(0x3a2816), rgb(0x54371a), rgb(0xcfd3bc), rgb(0xa5b3a6),
        rgb(0x3c4a48), rgb(0xf8efd6), rgb(0xa39a5e), rgb(0xe9d39a), rgb(0x8d4a2a), rgb(0xbcc5b2), rgb(0xe5dbc3)},
       {ChartStyle::kLowInk, kWhite, rgb(0x111111), rgb(0x111111), kWhite, kWhite, rgb(0x111111), kWhite, kWhite,
        kWhite, kWhite, rgb(0xc8c8c8), rgb(0xe7e7e7)}}};
  return kInks[static_cast<std::size_t>(style)];
}

/// Returns the chart colours that the export option "style" selects, or the full-colour scheme if there is no such
/// option.
inline ChartColours inksOf(const Options& options) {
  return inksOf(options.find(kStyleOption) != nullptr ? options[kStyleOption] : ChartStyle::kColour);
}

}  // namespace hexmap
