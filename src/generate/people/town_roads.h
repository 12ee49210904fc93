#pragma once

#include "generate/board.h"
#include "generate/draft.h"
#include "generate/noise.h"

namespace hexmap {

/// Lays roads between towns. The roads avoid cliffs and water, wind with the land, and join existing roads.
class TownRoadBuilder {
 public:
  explicit TownRoadBuilder(WorldDraft& draft);
  /// Lays a road between two cells, and its symmetric copies. The path search gives up early and then lays nothing,
  /// since a world can have tens of thousands of roads.
  void connect(int from, int to);

 private:
  struct RoadSearchNode {
    std::uint16_t cost = 0;         ///< The cost of the best path to the cell so far, or 0 until the search reaches it.
    std::uint8_t arrival : 3 = 0;   ///< The direction in which the best path enters the cell.
    std::uint8_t straight : 3 = 0;  ///< The number of consecutive steps in the direction `arrival` that end the path.
    std::uint8_t ground = 0;        ///< The cached cost of entering the cell, or 0 until it is computed.
  };

  [[nodiscard]] int stepCost(int from, int to, int direction);
  bool search(int from, int to);

  WorldDraft& draft_;
  const GeneratorCellGrid& board_;
  FractalNoise going_;
  std::vector<std::string_view> kinds_;
  PerCellArray<RoadSearchNode> visits_;
  std::vector<int> reached_;
};

}  // namespace hexmap
