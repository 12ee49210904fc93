#pragma once

#include "chart/drawing.h"
#include "exchange/pictures/picture_frame.h"
#include "exchange/print/print_plan.h"
#include "map/cell_rect.h"

namespace hexmap {

/// Some cells of a map, and where they lie in a picture. Points near a cell are in radii from its middle.
struct Land {
  const Map& map;  ///< It must not wrap.
  CellRect cells;
  PictureFrame frame;

  /// Calls `visit(at, cell)` for those that exist.
  template <class Visit>
  void forEachCell(const Visit& visit) const {
    forEachIn(cells, [&](Offset at) {
      if (const HexCell& cell = map.grid.at(at); cell.absent == 0) visit(at, cell);
    });
  }

  /// The edges beyond which there is a cell that passes `test(at, cell)`.
  template <class Test>
  [[nodiscard]] unsigned edgesTo(Offset from, const Test& test) const {
    unsigned edges = 0;
    map.grid.topology().forEachNeighbour(
        from, [&](int direction, Offset next) { edges |= test(next, map.grid.at(next)) ? edgeBit(direction) : 0U; });
    return edges;
  }

  [[nodiscard]] double pixels(double radii) const { return radii * frame.pixelsPerRadius(); }
  [[nodiscard]] glm::dvec2 pixelOf(Offset cell, glm::dvec2 point = {}) const {
    return frame.pixelOf(cellCentre(map.grid.layout(), cell) + point);
  }
  [[nodiscard]] glm::dvec2 corner(int k) const {
    return glm::dvec2(latticeCorners(map.grid.layout())[turned(k, 0)]) * latticeUnit(map.grid.layout());
  }
  /// `share` goes clockwise.
  [[nodiscard]] glm::dvec2 onEdge(int direction, double share) const {
    return glm::mix(corner(direction), corner(direction + 1), share);
  }
  /// From -1 to 1 each way, and the same for a cell whatever is cropped off the map.
  [[nodiscard]] glm::dvec2 jitter(Offset cell, unsigned purpose) const;
  /// Whether hexes are large enough for symbols.
  [[nodiscard]] bool detailed() const { return frame.hexPixels >= 11; }

  void addHexagon(Trace& trace, Offset cell) const;
  void addEdges(Trace& trace, Offset cell, unsigned edges) const;
  /// The line that runs `depth` inside those edges, in radii. It meets that of the next cell along them.
  void addInset(Trace& trace, Offset cell, unsigned edges, double depth) const;
  /// All between that line and the edges.
  void addBand(Trace& trace, Offset cell, unsigned edges, double depth) const;

 private:
  [[nodiscard]] std::array<glm::dvec2, 2> insetOf(Offset cell, unsigned edges, int direction, double depth) const;
};

/// Those of `region` that may show in a rectangle of the picture.
Land landIn(const Map& map, CellRect region, const PictureFrame& frame, CellRect pixels);

/// A trace for each tint, so that each is drawn in one go.
class TintedTraces {
 public:
  Trace& operator[](Tint tint) { return traces_[std::bit_cast<std::uint32_t>(tint)]; }
  /// With a `seam`, each also gets a line that wide, which hides the gaps that would show between neighbours.
  void fillInto(Drawing& drawing, double seam = 0);

 private:
  std::map<std::uint32_t, Trace> traces_;
};

}  // namespace hexmap
