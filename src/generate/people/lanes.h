#pragma once

#include "generate/board.h"
#include "generate/draft.h"
#include "generate/noise.h"

namespace hexmap {

/// Lays roads between towns. They keep off cliffs and water, wind with the land, and join those that are there.
class LaneBuilder {
 public:
  explicit LaneBuilder(Draft& draft);
  /// With its images. It gives up early, since a world has tens of thousands of them.
  void connect(int from, int to);

 private:
  struct Visit {
    std::uint16_t cost = 0;         ///< 0 until it is reached.
    std::uint8_t arrival : 3 = 0;   ///< The direction of the last step.
    std::uint8_t straight : 3 = 0;  ///< How many steps went that way.
    std::uint8_t ground = 0;        ///< What is added for entering it, once that is known.
  };

  [[nodiscard]] int stepCost(int from, int to, int direction);
  bool search(int from, int to);

  Draft& draft_;
  const Board& board_;
  Noise going_;
  std::vector<std::string_view> kinds_;
  PerCell<Visit> visits_;
  std::vector<int> reached_;
};

}  // namespace hexmap
