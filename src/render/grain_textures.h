#pragma once

#include <variant>

#include "map/map.h"
#include "render/gl_object.h"
#include "theme/grain.h"

namespace hexmap {

/// The grain of each material that a map's palette has, and the other patterns, as layers of one texture.
class GrainTextures {
 public:
  /// Binds the texture, and fills it if the map needs other layers than the last did. `smooth` blends between sizes.
  void update(const Map& map, bool smooth);

  /// For each material.
  [[nodiscard]] std::span<const int> layers() const { return layers_; }
  /// For each layer, in radii.
  [[nodiscard]] const std::vector<double>& sizes() const { return sizes_; }

 private:
  using Source = std::variant<Grain, std::shared_ptr<const Texture>>;

  GlTexture texture_;
  std::vector<Source> sources_;
  std::map<std::pair<Source, int>, Sprite> pictures_;  ///< With their side.
  std::array<int, 64> layers_{};
  std::vector<double> sizes_;
};

}  // namespace hexmap
