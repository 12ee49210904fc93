#pragma once

#include "mesh/props/props.h"

namespace hexmap {

/// The ground that the models of markers stand on, near some cells. Nothing is scattered there.
class Footprints {
 public:
  /// For props in `rect`, whose positions count from `meshOrigin` of it. `map` must outlive it.
  Footprints(const Map& map, CellRect rect);

  /// Removes the props from index `first` on that would grow through a placed model.
  void clear(Props& props, std::size_t first = 0) const;

 private:
  /// A model's bounding box from above, in radii.
  struct Footprint {
    CellRect cells;  ///< Those that it may clear. They can lie in another lap.
    glm::dvec2 middle;
    glm::dvec2 axis;  ///< Where the model's x points.
    glm::dvec2 halfSize;
  };

  const Map& map_;
  glm::vec2 origin_;
  std::vector<Footprint> footprints_;
};

}  // namespace hexmap
