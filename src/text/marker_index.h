#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "scene/view.h"

namespace hexmap {

/// Which names stay when there is little room: the higher.
int importanceOf(const Marker& marker);

/// A marker that is in sight, in some lap.
struct SeenMarker {
  int index;
  int importance;
  glm::dvec2 pixel;
  double cellPixels;  ///< How wide its cell looks.
};

/// Finds the markers that a view shows, in a time that follows the picture and not their number.
class MarkerIndex {
 public:
  /// Of those within about `pitch` pixels of each other, only the most important. A few markers that have
  /// changed since the index was built are looked at one by one, so that dragging one does not rebuild it.
  std::vector<SeenMarker> seenIn(const Map& map, const View& view, double pitch);

 private:
  /// Some markers: a stretch of `order_`, halved until they are all on one cell.
  struct Node {
    CellRect cells;
    int best = 0;    ///< A place in `order_`.
    int end = 0;     ///< Of the stretch.
    int second = 0;  ///< The first half's node is the next. This is 0 if there are none.
  };
  struct Entry {
    std::uint32_t key;  ///< Keeps near cells together.
    int importance;
    int index;
    Offset cell;
  };

  void build(int first, int end);

  Shared<MarkerList> markers_;
  std::vector<Entry> order_;
  std::vector<Node> nodes_;
};

/// Nothing if it is out of sight or its cell is absent.
std::optional<SeenMarker> seenMarker(const Map& map, const View& view, int index, int importance, Offset place);

}  // namespace hexmap
