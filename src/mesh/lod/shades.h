#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "map/sprite.h"

namespace hexmap {

/// Small textures for the shaders, which hold what varies smoothly over one tile. Their rows are the lines of cells, so
/// on a map of flat hexes they lie on their side. Neighbouring tiles agree where they meet.
struct ShadingTextures {
  /// The first texel's middle lies this many cells before the middle of the tile's first cell, along both axes.
  static constexpr int kMargin = 1;
  static constexpr int kReach = 2;                  ///< A cell affects the texels up to this many cells away.
  static constexpr float kFurthestFromLand = 2.4F;  ///< The distance from land is cut off at this many radii.

  /// Red is the mean level around a point, green is how wooded it is, and blue is how built-up. Creases lie under the
  /// mean level, and so are drawn darker.
  Sprite land;
  glm::vec2 levels{};  ///< The least and the greatest red stand for these levels.
  /// This texture holds the colour of standing water. Its opacity is the distance to the middles of dry cells, which
  /// rounds off the coast. It is empty if the tile has no water.
  Sprite water;

  [[nodiscard]] std::size_t bytes() const { return (land.pixels.size() + water.pixels.size()) * sizeof(Tint); }
  bool operator==(const ShadingTextures&) const = default;
};

/// Builds the shading textures of `rect`, which is at most a chunk. `fine` gives the water twice as many texels each
/// way as the land.
ShadingTextures shadesOf(const Map& map, CellRect rect, bool fine);

}  // namespace hexmap
