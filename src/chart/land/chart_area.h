#pragma once

#include "chart/drawing.h"
#include "exchange/pictures/picture_frame.h"
#include "map/cell_rect.h"
#include "map/landscape.h"
#include "map/map.h"

namespace hexmap {

/// This set of edges has all six.
inline constexpr unsigned kAllEdges = 0b111111;
/// Filled hexes also get an outline of this many pixels, which hides the gaps that would show between them.
inline constexpr double kSeamPixels = 0.7;

/// The style of a line on a chart. Its lengths are in hex radii.
struct LineStyle {
  double width;
  double opacity = 1;
  double dash = 0;
};

/// A rectangle of a map's cells, and where they lie in a picture. Points near a cell are in radii from its middle.
struct ChartArea {
  const Map& map;  ///< The map must not wrap.
  CellRect cells;
  PictureFrame frame;

  /// Calls `visit(at, cell)` for each cell that exists.
  template <class Visit>
  void forEachCell(const Visit& visit) const {
    forEachIn(cells, [&](Offset at) {
      if (const HexCell& cell = map.grid.at(at); cell.absent == 0) visit(at, cell);
    });
  }

  /// Returns the edges of a cell beyond which there is a neighbour that passes `test(at, cell)`.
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
  /// Returns the point `share` of the way along an edge, clockwise.
  [[nodiscard]] glm::dvec2 onEdge(int direction, double share) const {
    return glm::mix(corner(direction), corner(direction + 1), share);
  }
  /// Returns two random numbers from -1 to 1, which stay the same for a cell whatever is cropped off the map.
  [[nodiscard]] glm::dvec2 jitter(Offset cell, unsigned purpose) const;
  /// Tells whether hexes are large enough for symbols.
  [[nodiscard]] bool detailed() const {
    constexpr double kLeastHexPixels = 11;
    return frame.hexPixels >= kLeastHexPixels;
  }

  void draw(Drawing& drawing, VectorPath path, Colour colour, LineStyle pen) const {
    stroke(drawing, std::move(path), opaque(colour, pen.opacity), pixels(pen.width), pixels(pen.dash));
  }

  void addHexagon(VectorPath& path, Offset cell) const;
  void addEdges(VectorPath& path, Offset cell, unsigned edges) const;
  /// Adds the line that runs `depth` radii inside the given edges. It meets the same line of the next cell along them.
  void addInset(VectorPath& path, Offset cell, unsigned edges, double depth) const;
  /// Adds the band between the given edges and the line `depth` radii inside them.
  void addBand(VectorPath& path, Offset cell, unsigned edges, double depth) const;

 private:
  [[nodiscard]] std::array<glm::dvec2, 2> insetOf(Offset cell, unsigned edges, int direction, double depth) const;
};

/// Returns the cells of `region` that may show in a rectangle of the picture.
ChartArea chartAreaIn(const Map& map, CellRect region, const PictureFrame& frame, CellRect pixels);

/// Keeps one path for each tint, so that each tint is drawn in one go.
class PathsByTint {
 public:
  VectorPath& operator[](Tint tint) { return paths_[std::bit_cast<std::uint32_t>(tint)]; }
  /// Fills each path. With a `seam`, each path also gets an outline of that many pixels.
  void fillInto(Drawing& drawing, double seam = 0);

 private:
  std::map<std::uint32_t, VectorPath> paths_;
};

}  // namespace hexmap
