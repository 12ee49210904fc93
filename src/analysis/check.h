#pragma once

#include "base/progress.h"
#include "map/game/field.h"
#include "map/map.h"

namespace hexmap {

/// One problem that checking a map has found, such as a river that runs uphill.
struct MapFault {
  enum class Kind : std::uint8_t { kRiver, kRoad, kStart, kMarker, kTheme, kTerrain };

  Kind kind;
  std::optional<Offset> cell;  ///< A fault of the theme or of a terrain has no cell.
  std::string message;
  std::optional<int> marker;  ///< The index of the marker that the fault is about.
};
inline constexpr std::array<std::string_view, 6> kFaultKindNames{"river",  "road",  "start",
                                                                 "marker", "theme", "terrain"};

/// The land of one player's start: the cells that it reaches more cheaply than any other start does.
struct StartTerritory {
  int marker = 0;  ///< The index of the start's marker.
  int cells = 0;
  std::vector<std::int64_t>
      sums;  ///< Each field in `MapCheckReport::numberFields` is summed over the territory's cells.
};

struct MapCheckReport {
  /// Faults beyond this many are counted, but not listed.
  static constexpr std::size_t kMostFaults = 10'000;

  std::vector<MapFault> faults;
  std::int64_t faultCount = 0;
  std::vector<StartTerritory> shares;
  std::vector<std::string> numberFields;
  Field territories;  ///< This field has a region for each start's territory, up to the limit on regions.
};

MapCheckReport checkMap(const Map& map, const Progress& progress = {});

/// Returns how evenly the starts share something: the smallest amount divided by the largest, ignoring their sign. The
/// result is 1 if all amounts are 0, and 0 if their signs differ.
double evenness(const std::vector<StartTerritory>& shares,
                const std::function<std::int64_t(const StartTerritory&)>& amount);

}  // namespace hexmap
