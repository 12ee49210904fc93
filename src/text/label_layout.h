#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "text/caption.h"
#include "text/crowd.h"
#include "text/marker_index.h"
#include "text/region_middles.h"
#include "text/typesetter.h"

namespace hexmap {

/// Something to draw over a picture of the map.
struct PlacedCaption {
  Caption caption;
  CellRect box;  ///< In pixels.
  Uid marker;
};

struct LabelRequest {
  double textPixels = 16;  ///< The height of a line of ordinary text.
  bool markers = true;
  bool regions = true;
  /// In a picture nobody can zoom in, so more places and smaller sizes are tried for a name before it is left out.
  bool still = false;
  std::optional<CellRect> cells;  ///< Only what stands on these.
  std::vector<int> chosen;        ///< The indices of markers that stand out, in rising order.
  /// Names keep off the numbers on cells where they can. Those that they do cover must be left out.
  std::function<bool(CellRect)> touchesNumber;
  std::vector<CellRect> reserved;  ///< Other things are drawn over these.
};

struct MapLabels {
  std::vector<PlacedCaption> captions;  ///< In the order of drawing.
  Crowd taken;                          ///< By names and badges.
};

/// Places the markers' pins and names, lettering, and the names of regions, so that no name covers another. The more
/// important go first. What it keeps between calls only makes the next one quicker.
class LabelLayout {
 public:
  MapLabels place(const Map& map, const View& view, const LabelRequest& request, Typesetter& typesetter);

 private:
  MarkerIndex markers_;
  std::map<std::string, RegionMiddles> regions_;  ///< By the field's name.
};

/// A marker's pin, `pixels` across.
Caption badgeOf(const Marker& marker, int pixels);

}  // namespace hexmap
