#pragma once

#include <variant>

#include "map/map.h"
#include "render/gl_object.h"
#include "theme/grain.h"

namespace hexmap {

/// An array texture with the surface pattern, or grain, of each material in a map's palette, and those of cliffs,
/// woods, water and roads.
class GrainTextures {
 public:
  /// Binds the texture, and refills it if the map needs other layers than last time. `smooth` blends between mipmap
  /// levels.
  void update(const Map& map, bool smooth);

  /// Returns the texture layer of each material.
  [[nodiscard]] std::span<const int> layers() const { return layers_; }
  /// Returns the size of each layer's pattern on the ground, in radii.
  [[nodiscard]] const std::vector<double>& sizes() const { return sizes_; }

 private:
  using GrainSource = std::variant<GrainPattern, std::shared_ptr<const Texture>>;

  GlTexture texture_;
  std::vector<GrainSource> sources_;
  /// A cache of the layers' pictures, by their source and their side in pixels.
  std::map<std::pair<GrainSource, int>, Sprite> pictures_;
  std::array<int, 64> layers_{};
  std::vector<double> sizes_;
};

}  // namespace hexmap
