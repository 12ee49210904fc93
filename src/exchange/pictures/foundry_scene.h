#pragma once

#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

/// A scene has none if it would have more.
inline constexpr int kMostFoundryWalls = 20'000;

/// Foundry VTT's number for that grid.
inline int foundryGridType(Layout layout) {
  return (layout.pointy() ? 2 : 4) + (layout.stagger == Stagger::kOdd ? 1 : 0);
}

/// Stops soon after the limit.
int foundryWallCount(const Export& what);

/// JSON for Foundry VTT 12 and later, with the grid, and walls where the map's rules block sight or moves.
std::string foundryScene(const Export& what, const PictureFrame& frame, const Path& picture);

}  // namespace hexmap
