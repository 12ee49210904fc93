#pragma once

#include "mesh/props/props.h"

namespace hexmap {

/// The ground that the models of markers stand on, near a rectangle of cells. No props are scattered there.
class ModelFootprints {
 public:
  /// The props to be cleared lie in `rect`, and count from its `meshOrigin`. `map` must outlive this object.
  ModelFootprints(const Map& map, CellRect rect);

  /// Removes the props from index `first` on that would grow through a placed model.
  void clear(Props& props, std::size_t first = 0) const;

 private:
  /// A model's bounding box from above, in radii.
  struct Footprint {
    CellRect cells;  ///< The model may clear these cells, which can lie in another lap of a wrapped map.
    glm::dvec2 middle;
    glm::dvec2 axis;  ///< The model's x axis points this way.
    glm::dvec2 halfSize;
  };

  const Map& map_;
  glm::vec2 origin_;
  std::vector<Footprint> footprints_;
};

}  // namespace hexmap
