#pragma once

#include "map/landscape.h"
#include "mesh/ground/placed_top.h"
#include "plan/river_plan.h"

namespace hexmap {

/// A river's channel has a V-shaped cross-section. The depths of its bed and its water surface are in elevation levels
/// below the banks.
struct RiverChannel {
  static constexpr float kDepth = 0.7F;
  static constexpr float kSurface = 0.13F;
};

/// Lowers a ground vertex to the depth of a river bed, and gives it the colour of mud.
inline Vertex asRiverBed(const Vertex& vertex) {
  constexpr VertexColour kMud = vertexColour(rgb(0x8a7658));
  constexpr unsigned kWeightOfMud = 190;
  return {lowered(vertex, RiverChannel::kDepth).position,
          vertexColour(colourOf(blend(vertex.colour, kMud, kWeightOfMud)), SurfaceKind::kRiverBed)};
}

/// The three vertices where a river channel crosses an edge of a cell's flat top: bank, bed and bank, clockwise.
using RiverEdgeVertices = std::array<Vertex, 3>;
inline RiverEdgeVertices mouthOf(HexTopCornersView rim, int direction, EdgeSpan span) {
  return {edgePoint(rim, direction, span.from), asRiverBed(edgePoint(rim, direction, span.middle())),
          edgePoint(rim, direction, span.to)};
}

/// Computes `riverEdges` for the cells of a rectangle, and skips the cells that no river touches.
class RiverEdgeCache {
 public:
  RiverEdgeCache(const HexGrid& grid, CellRect rect) : grid_(grid), rect_(rect), touched_(rect.area()) {}

  /// Records which cells this cell's river touches. Before any query, call it for each cell in and beside the
  /// rectangle. `place` may lie in any repeat of a wrapping map.
  void note(Offset place, const HexCell& cell) {
    if (cell.river == 0) return;
    for (const Offset end : {place, neighbour(grid_.layout(), place, cell.river - 1)}) {
      if (rect_.contains(end)) touched_[indexOf(end)] = 1;
    }
  }

  [[nodiscard]] bool touches(Offset at) const { return touched_[indexOf(at)] != 0; }
  [[nodiscard]] unsigned edgesOf(Offset at) const { return touches(at) ? riverEdges(grid_, at) : 0; }

 private:
  [[nodiscard]] int indexOf(Offset at) const {
    return ((at.row - rect_.begin.row) * rect_.width()) + at.col - rect_.begin.col;
  }

  const HexGrid& grid_;
  CellRect rect_;
  std::vector<std::uint8_t> touched_;
};

}  // namespace hexmap
