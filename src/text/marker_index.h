#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "scene/view.h"

namespace hexmap {

/// Returns the priority of a marker's label. Where labels compete for room, the higher priority wins.
int importanceOf(const Marker& marker);

/// A marker that is on screen, and where it appears.
struct MarkerOnScreen {
  int index;
  int importance;
  glm::dvec2 pixel;
  double cellPixels;  ///< The marker's cell is this many pixels wide on screen.
};

/// A spatial index that finds the map markers that are on screen. A query's time depends on the size of the picture,
/// and not on the number of markers.
class MarkerIndex {
 public:
  /// Returns the markers on screen, but only the most important of any that lie within about `pitch` pixels of each
  /// other. A few markers that have changed since the index was built are tested one by one, so that dragging one does
  /// not rebuild the index.
  std::vector<MarkerOnScreen> seenIn(const Map& map, const View& view, double pitch);

 private:
  /// A node of the binary tree that indexes markers by position. It covers a range of `order_`, and is split until all
  /// of its markers are on one cell.
  struct MarkerTreeNode {
    CellRect cells;
    int best = 0;    ///< The index in `order_` of the most important marker under this tree node.
    int end = 0;     ///< The index in `order_` just past the last marker under this tree node.
    int second = 0;  ///< The index of this tree node's second child, or 0 for a leaf. The first child is the next node.
  };
  struct IndexedMarker {
    std::uint32_t key;  ///< The Morton code of the marker's cell. Sorting by it keeps nearby markers together.
    int importance;
    int index;
    Offset cell;
  };

  void build(int first, int end);
  /// Rebuilds the spatial index from all markers in `markers_`.
  void rebuild();

  Shared<MarkerList> markers_;
  std::vector<IndexedMarker> order_;
  std::vector<MarkerTreeNode> nodes_;
};

/// Returns where a marker appears on screen, or nothing if it is off screen or its cell is cut out of the map.
std::optional<MarkerOnScreen> seenMarker(const Map& map, const View& view, int index, int importance, Offset place);

}  // namespace hexmap
