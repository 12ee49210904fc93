#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "text/caption.h"
#include "text/marker_index.h"
#include "text/occupied_boxes.h"
#include "text/region_anchors.h"
#include "text/typesetter.h"

namespace hexmap {

/// A text label or a marker's pin, with its position over a picture of the map.
struct PlacedCaption {
  Caption caption;
  CellRect box;  ///< The bounding box of the label or pin, in pixels.
  Uid marker;
};

struct LabelRequest {
  double textPixels = 16;  ///< The height of a line of ordinary text, in pixels.
  bool markers = true;
  bool regions = true;
  /// Set this for a static picture that cannot be zoomed. More positions and smaller sizes are then tried before a
  /// label is left out.
  bool still = false;
  std::optional<CellRect> cells;  ///< If this is set, only the markers and regions on these cells get labels.
  std::vector<int> chosen;        ///< The indices of the selected markers, which are highlighted. They must be sorted.
  /// Tells whether a rectangle of pixels overlaps a number written on a hex. Labels avoid such numbers where they can,
  /// and the caller must hide the numbers that they do cover.
  std::function<bool(CellRect)> touchesNumber;
  /// Rectangles of pixels that labels must avoid, because something else is drawn there.
  std::vector<CellRect> reserved;
};

struct MapLabels {
  std::vector<PlacedCaption> captions;  ///< The map's labels and marker pins, in drawing order.
  OccupiedLabelBoxes taken;             ///< The rectangles of pixels that the labels and marker pins cover.
};

/// Lays out marker pins, marker names, free-standing text and region names over a picture of the map, so that no label
/// covers another. More important labels are placed first. The state kept between calls is only a cache.
class LabelLayout {
 public:
  MapLabels place(const Map& map, const View& view, const LabelRequest& request, Typesetter& typesetter);

 private:
  MarkerIndex markers_;
  /// The cached positions of region labels, by the name of the data layer that holds the regions.
  std::map<std::string, RegionAnchorCache> regions_;
};

/// Returns the description from which a marker's round pin is drawn, `pixels` across.
Caption badgeOf(const Marker& marker, int pixels);

}  // namespace hexmap
