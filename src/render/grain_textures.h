#pragma once

#include <variant>

#include "map/map.h"
#include "render/gl_object.h"
#include "theme/grain.h"

namespace hexmap {

/// An array texture with the surface pattern, or grain, of each material in a map's palette, and those of cliffs,
/// woods, water and roads.
class SurfacePatternTextures {
 public:
  /// Binds the array texture of surface patterns, and refills it if the map needs other patterns than last time.
  /// `smooth` blends between mipmap levels.
  void update(const Map& map, bool smooth);

  /// Returns, for each of the theme's materials, the array texture layer that holds its surface pattern.
  [[nodiscard]] std::span<const int> layers() const { return layers_; }
  /// Returns, for each layer of the array texture, the size of one repeat of its pattern on the ground, in hex radii.
  [[nodiscard]] const std::vector<double>& sizes() const { return sizes_; }

 private:
  using SurfacePatternSource = std::variant<ProceduralTextureKind, std::shared_ptr<const Texture>>;

  GlTexture texture_;
  std::vector<SurfacePatternSource> sources_;
  /// A cache of the surface patterns' images, keyed by their source and their side length in pixels.
  std::map<std::pair<SurfacePatternSource, int>, RgbaImage> pictures_;
  std::array<int, 64> layers_{};
  std::vector<double> sizes_;
};

}  // namespace hexmap
