#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "map/sprite.h"

namespace hexmap {

/// Small textures that give the shaders the values that vary smoothly over one terrain tile. Texture rows follow the
/// straight lines of cells, so they are transposed for flat-topped hexes. Neighbouring tiles agree where they meet.
struct ShadingTextures {
  /// The centre of a shading texture's first texel lies this many cells before the centre of its tile's first cell,
  /// along both axes.
  static constexpr int kMargin = 1;
  static constexpr int kReach = 2;  ///< A cell affects shading texels up to this many cells away.
  /// The water texture's distance from land is capped at this many hex radii.
  static constexpr float kFurthestFromLand = 2.4F;

  /// In this texture, red is the mean elevation around a point, green is tree density, and blue is building density.
  /// Ground below the mean elevation is drawn darker.
  RgbaImage land;
  glm::vec2 levels{};  ///< The elevations that red values of 0 and 255 stand for in the `land` texture.
  /// This texture holds the colour of lakes and seas. Its alpha is the distance to the centres of dry cells, which
  /// rounds off the coast. It is empty if the terrain tile has no water.
  RgbaImage water;

  [[nodiscard]] std::size_t bytes() const { return (land.pixels.size() + water.pixels.size()) * sizeof(OverlayColour); }
  bool operator==(const ShadingTextures&) const = default;
};

/// Builds the shading textures of `rect`, which is at most a chunk. `fine` doubles the water texture's resolution.
ShadingTextures shadesOf(const Map& map, CellRect rect, bool fine);

}  // namespace hexmap
