#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "scene/view.h"

namespace hexmap {

/// Returns a marker's priority. Names of a higher priority stay when there is little room.
int importanceOf(const Marker& marker);

/// A marker that is on screen, and where it appears.
struct MarkerOnScreen {
  int index;
  int importance;
  glm::dvec2 pixel;
  double cellPixels;  ///< The marker's cell is this many pixels wide on screen.
};

/// A spatial index that finds the markers on screen, in a time that depends on the picture and not on the number of
/// markers.
class MarkerIndex {
 public:
  /// Returns the markers on screen, but only the most important of any that lie within about `pitch` pixels of each
  /// other. A few markers that have changed since the index was built are tested one by one, so that dragging one does
  /// not rebuild the index.
  std::vector<MarkerOnScreen> seenIn(const Map& map, const View& view, double pitch);

 private:
  /// A node of the tree holds a range of `order_`, which is split until all of its markers are on one cell.
  struct Node {
    CellRect cells;
    int best = 0;    ///< The index in `order_` of the node's most important marker.
    int end = 0;     ///< The node's range of `order_` ends at this index.
    int second = 0;  ///< The index of the second child, or 0 for a leaf. The first child is the next node.
  };
  struct Entry {
    std::uint32_t key;  ///< Sorting by this Morton code keeps nearby cells together.
    int importance;
    int index;
    Offset cell;
  };

  void build(int first, int end);
  /// Indexes all of `markers_` again.
  void rebuild();

  Shared<MarkerList> markers_;
  std::vector<Entry> order_;
  std::vector<Node> nodes_;
};

/// Returns where a marker appears, or nothing if it is off screen or its cell is cut out.
std::optional<MarkerOnScreen> seenMarker(const Map& map, const View& view, int index, int importance, Offset place);

}  // namespace hexmap
