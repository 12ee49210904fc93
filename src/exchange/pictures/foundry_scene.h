#pragma once

#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

/// More walls than this make Foundry too slow to play.
inline constexpr int kMostFoundryWalls = 20'000;

/// Returns Foundry VTT's number for the grid type of a layout.
inline int foundryGridType(Layout layout) {
  return (layout.pointy() ? 2 : 4) + (layout.stagger == Stagger::kOdd ? 1 : 0);
}

/// Which walls a Foundry scene gets. The export picks the first value that stays within `kMostFoundryWalls`.
enum class FoundryWallDetail : std::uint8_t {
  kAll,
  kBuilt,  ///< The Foundry scene gets walls for buildings and towns, but not for hills and woods.
  kNone,   ///< The Foundry scene gets no walls, and its token vision is turned off.
};
FoundryWallDetail foundryWallsFor(const ExportRequest& what);

/// Returns the JSON of a scene for Foundry VTT 12 and later, with the grid, and with walls that block sight or
/// movement.
std::string foundryScene(const ExportRequest& what, const PictureScaleAndOrigin& frame, const Path& picture);

}  // namespace hexmap
