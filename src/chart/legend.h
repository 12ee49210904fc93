#pragma once

#include "exchange/format.h"
#include "map/map.h"

namespace hexmap {

/// One line of a chart's legend. Its picture is the pin of `marker` if that is set, and otherwise the middle cell of
/// the small map `sample`.
struct LegendEntry {
  std::string name;
  Map sample;
  std::optional<Marker> marker;
};

inline constexpr Offset kSampleCell{1, 1};

/// Returns a chart's legend entries: the kinds of terrain and features in the exported part of the map, and the data
/// layers that are drawn.
std::vector<LegendEntry> legendOf(const ExportRequest& what);

}  // namespace hexmap
