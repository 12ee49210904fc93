#pragma once

#include "exchange/format.h"
#include "map/map.h"

namespace hexmap {

/// One line of a chart's legend. Its picture is the marker's badge, or without one the middle cell of the sample.
struct LegendEntry {
  std::string name;
  Map sample;
  std::optional<Marker> marker;
};

inline constexpr Offset kSampleCell{1, 1};

/// For the kinds of thing that the exported region has, and for the fields that are drawn.
std::vector<LegendEntry> legendOf(const Export& what);

}  // namespace hexmap
