#pragma once

#include "mesh/props/props.h"

namespace hexmap {

/// The areas of ground covered by the 3D models of markers near a rectangle of cells. No trees or other props are
/// scattered there.
class ModelFootprints {
 public:
  /// Collects the footprints of markers' models near `rect`. The props to be tested must lie in `rect`, with positions
  /// relative to its `meshOrigin`. `map` must outlive this object.
  ModelFootprints(const Map& map, CellRect rect);

  /// Removes the props, from index `first` on, that would overlap a marker's 3D model.
  void clear(Props& props, std::size_t first = 0) const;

 private:
  /// The oriented bounding box of a marker's model, seen from above, in hex radii.
  struct Footprint {
    /// The marker's model removes props only in these cells, which may lie in another repeat of a wrapping map.
    CellRect cells;
    glm::dvec2 middle;
    glm::dvec2 axis;  ///< The direction of the model's x axis on the map.
    glm::dvec2 halfSize;
  };

  const Map& map_;
  glm::vec2 origin_;
  std::vector<Footprint> footprints_;
};

}  // namespace hexmap
