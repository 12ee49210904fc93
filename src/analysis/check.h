#pragma once

#include "base/progress.h"
#include "map/game/field.h"
#include "map/map.h"

namespace hexmap {

/// Something that is broken.
struct Fault {
  enum class Kind : std::uint8_t { kRiver, kRoad, kStart, kMarker, kTheme, kTerrain };

  Kind kind;
  std::optional<Offset> cell;  ///< A fault of the theme or of a terrain has none.
  std::string message;
  std::optional<int> marker;  ///< The index of the one that it is about.
};
inline constexpr std::array<std::string_view, 6> kFaultKindNames{"river",  "road",  "start",
                                                                 "marker", "theme", "terrain"};

/// What a start has to itself: the cells that it reaches more cheaply than any other start does.
struct Share {
  int marker = 0;  ///< Its index.
  int cells = 0;
  std::vector<std::int64_t> sums;  ///< Over those cells, for each of `Findings::numberFields`.
};

struct Findings {
  /// More are only counted.
  static constexpr std::size_t kMostFaults = 10'000;

  std::vector<Fault> faults;
  std::int64_t faultCount = 0;
  std::vector<Share> shares;
  std::vector<std::string> numberFields;
  Field territories;  ///< A region for each share, as far as a field has room.
};

Findings checkMap(const Map& map, const Progress& progress = {});

/// The smallest of some amounts over the largest, by their size. It is 1 if all are 0, and 0 if their signs differ.
double evenness(const std::vector<Share>& shares, const std::function<std::int64_t(const Share&)>& amount);

}  // namespace hexmap
