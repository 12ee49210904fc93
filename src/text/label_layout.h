#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "text/caption.h"
#include "text/marker_index.h"
#include "text/occupied_boxes.h"
#include "text/region_anchors.h"
#include "text/typesetter.h"

namespace hexmap {

/// A name or a pin, with its position over a picture of the map.
struct PlacedCaption {
  Caption caption;
  CellRect box;  ///< The box is in pixels.
  Uid marker;
};

struct LabelRequest {
  double textPixels = 16;  ///< The height of a line of ordinary text, in pixels.
  bool markers = true;
  bool regions = true;
  /// The picture cannot be zoomed, so more positions and smaller sizes are tried before a name is left out.
  bool still = false;
  std::optional<CellRect> cells;  ///< If this is set, only things on these cells get labels.
  std::vector<int> chosen;        ///< The markers with these indices are highlighted. The indices must be sorted.
  /// Tells whether a box covers a number on a hex. Names avoid such numbers where they can, and the caller must leave
  /// out the numbers that they do cover.
  std::function<bool(CellRect)> touchesNumber;
  std::vector<CellRect> reserved;  ///< Names keep out of these boxes, which other things are drawn over.
};

struct MapLabels {
  std::vector<PlacedCaption> captions;  ///< The captions are in the order of drawing.
  OccupiedBoxes taken;                  ///< Names and badges have taken up these boxes.
};

/// Places the markers' pins and names, lettering, and the names of regions, so that no name covers another. More
/// important names are placed first. The state between calls is only a cache.
class LabelLayout {
 public:
  MapLabels place(const Map& map, const View& view, const LabelRequest& request, Typesetter& typesetter);

 private:
  MarkerIndex markers_;
  std::map<std::string, RegionAnchorCache> regions_;  ///< The key is the name of the field.
};

/// Returns the caption for a marker's pin, `pixels` across.
Caption badgeOf(const Marker& marker, int pixels);

}  // namespace hexmap
