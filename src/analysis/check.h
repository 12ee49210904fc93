#pragma once

#include "base/progress.h"
#include "map/game/field.h"
#include "map/map.h"

namespace hexmap {

/// One problem that checking a map has found, such as a river that runs uphill.
struct MapFault {
  enum class MapFaultKind : std::uint8_t { kRiver, kRoad, kStart, kMarker, kTheme, kTerrain };

  MapFaultKind kind;
  std::optional<Offset> cell;  ///< The cell where the problem is. A problem with the theme or with a terrain has none.
  std::string message;
  std::optional<int> marker;  ///< The index of the marker that the fault is about.
};
inline constexpr std::array<std::string_view, 6> kFaultKindNames{"river",  "road",  "start",
                                                                 "marker", "theme", "terrain"};

/// The territory of one player's start position: the cells that are cheaper to reach from there than from any other
/// start.
struct StartTerritory {
  int marker = 0;  ///< The index of the start position in the map's list of markers.
  int cells = 0;
  std::vector<std::int64_t>
      sums;  ///< The total over the territory's cells of each field in `MapCheckReport::numberFields`.
};

struct MapCheckReport {
  /// The map check lists at most this many problems, and only counts the rest.
  static constexpr std::size_t kMostFaults = 10'000;

  std::vector<MapFault> faults;
  std::int64_t faultCount = 0;
  std::vector<StartTerritory> shares;
  std::vector<std::string> numberFields;
  /// A data layer with one region for each player start's territory, up to the maximum number of regions.
  Field territories;
};

MapCheckReport checkMap(const Map& map, const Progress& progress = {});

/// Returns how evenly a resource is shared among the players' territories: the smallest amount divided by the largest,
/// ignoring their sign. The result is 1 if all amounts are 0, and 0 if their signs differ.
double evenness(const std::vector<StartTerritory>& shares,
                const std::function<std::int64_t(const StartTerritory&)>& amount);

}  // namespace hexmap
