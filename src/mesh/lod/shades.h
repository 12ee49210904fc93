#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "map/sprite.h"

namespace hexmap {

/// What varies smoothly over a tile, as small pictures for the shaders. Their rows are the lines of cells, so on a map
/// of flat hexes they lie on their side. Neighbouring tiles agree where they meet.
struct Shades {
  /// The first texel's middle lies this many cells before that of the tile's first cell, both ways.
  static constexpr int kMargin = 1;
  static constexpr int kReach = 2;                  ///< In cells.
  static constexpr float kFurthestFromLand = 2.4F;  ///< In radii.

  /// The mean level around, and how wooded and how built-up it is. Creases lie under that level, and so get darker.
  Sprite land;
  glm::vec2 levels{};  ///< What the least and the greatest red stand for.
  /// The colour of standing water, and as its opacity how far the middles of dry cells are, which rounds off the coast.
  /// Empty if there is none.
  Sprite water;

  [[nodiscard]] std::size_t bytes() const { return (land.pixels.size() + water.pixels.size()) * sizeof(Tint); }
  bool operator==(const Shades&) const = default;
};

/// `rect` is at most a chunk. `fine` gives the water twice as many texels each way as the land.
Shades shadesOf(const Map& map, CellRect rect, bool fine);

}  // namespace hexmap
