#pragma once

#include "exchange/format.h"
#include "map/map.h"

namespace hexmap {

/// One line of a chart's legend. Its picture is the marker's badge, or without a marker the middle cell of the sample
/// map.
struct LegendEntry {
  std::string name;
  Map sample;
  std::optional<Marker> marker;
};

inline constexpr Offset kSampleCell{1, 1};

/// Returns legend entries for the kinds of things in the exported region, and for the fields that are drawn.
std::vector<LegendEntry> legendOf(const Export& what);

}  // namespace hexmap
