#pragma once

#include "map/landscape.h"
#include "mesh/ground/top_plan.h"

namespace hexmap {

// The shape of a river's channel, for the ground that it is cut into, the water that it holds, and all that keeps
// clear of it.
//
// A channel is a V between two banks. Each bank curves from where one channel crosses the top's rim to where the next
// does, so one rule gives bends and confluences.

struct Channel {
  static constexpr float kDepth = 0.7F;     ///< In levels.
  static constexpr float kSurface = 0.13F;  ///< Below the banks.
  /// A road that shares an edge with a river has this share of it, at either end.
  static constexpr float kLane = 0.26F;
};

/// Where a channel crosses an edge, as shares of the way along that, clockwise.
struct Crossing {
  float from = 0;
  float to = 0;
};

/// The edge must be among the cell's `riverEdges`. Both cells agree on it.
Crossing crossingAt(const Map& map, Offset cell, int direction);

/// Clockwise: bank, bed, bank.
using Mouth = std::array<Vertex, 3>;
Mouth mouthOf(RimView rim, int direction, Crossing crossing);
Vertex asRiverBed(const Vertex& vertex);

/// From the rim to the hub.
inline constexpr int kArmSteps = 3;

/// The channels of one top, in its plan.
struct RiverPlan {
  struct Arm {
    int direction = 0;
    Crossing crossing;
    /// From the clockwise side of this arm's mouth, round to the other side of the next one's.
    std::array<glm::vec2, (2 * kArmSteps) + 1> bank{};
    std::array<glm::vec2, kArmSteps + 1> bed{};  ///< From its mouth to the hub, which all share.
  };

  std::vector<Arm> arms;  ///< Clockwise.

  [[nodiscard]] const Arm& after(const Arm& arm) const { return arms[(&arm - arms.data() + 1) % arms.size()]; }
  [[nodiscard]] const Arm& before(const Arm& arm) const {
    return arms[(&arm - arms.data() + arms.size() - 1) % arms.size()];
  }
  /// What the channels take up, and a little of them beyond the rim.
  [[nodiscard]] Capsules room() const;
};

/// `edges` are the cell's `riverEdges`.
RiverPlan riverPlanOf(const Map& map, Offset cell, unsigned edges, const TopPlan& top);

/// Gives the `riverEdges` of a rectangle's cells, without asking for those that no river touches.
class RiverFinder {
 public:
  RiverFinder(const HexGrid& grid, CellRect rect) : grid_(grid), rect_(rect), touched_(rect.area()) {}

  /// Must first be told of each cell in the rectangle and beside it, at its place in any lap.
  void note(Offset place, const HexCell& cell) {
    if (cell.river == 0) return;
    for (const Offset end : {place, neighbour(grid_.layout(), place, cell.river - 1)}) {
      if (rect_.contains(end)) touched_[indexOf(end)] = 1;
    }
  }

  [[nodiscard]] unsigned edgesOf(Offset at) const { return touched_[indexOf(at)] != 0 ? riverEdges(grid_, at) : 0; }

 private:
  [[nodiscard]] int indexOf(Offset at) const {
    return ((at.row - rect_.begin.row) * rect_.width()) + at.col - rect_.begin.col;
  }

  const HexGrid& grid_;
  CellRect rect_;
  std::vector<std::uint8_t> touched_;
};

}  // namespace hexmap
