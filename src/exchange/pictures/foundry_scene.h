#pragma once

#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

/// More walls than this make Foundry too slow to play.
inline constexpr int kMostFoundryWalls = 20'000;

/// Foundry VTT's number for that grid.
inline int foundryGridType(Layout layout) {
  return (layout.pointy() ? 2 : 4) + (layout.stagger == Stagger::kOdd ? 1 : 0);
}

/// Which walls a scene gets: the most that stay within the limit.
enum class FoundryWalls : std::uint8_t {
  kAll,
  kBuilt,  ///< Those of buildings and towns, without those of rises and woods.
  kNone,   ///< Token vision is then turned off, since nothing would block it.
};
FoundryWalls foundryWallsFor(const Export& what);

/// JSON for Foundry VTT 12 and later, with the grid, and walls where sight or moves are blocked.
std::string foundryScene(const Export& what, const PictureFrame& frame, const Path& picture);

}  // namespace hexmap
