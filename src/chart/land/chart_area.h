#pragma once

#include "chart/drawing.h"
#include "exchange/pictures/picture_frame.h"
#include "map/cell_rect.h"
#include "map/landscape.h"
#include "map/map.h"

namespace hexmap {

/// The bit mask of all six edges of a hex.
inline constexpr unsigned kAllEdges = 0b111111;
/// Filled hexes also get an outline of this many pixels, which hides the gaps that would show between them.
inline constexpr double kSeamPixels = 0.7;

/// The style of a line on a chart. Its lengths are in hex radii.
struct LineStyle {
  double width;
  double opacity = 1;
  double dash = 0;
};

/// A rectangle of a map's cells, and where they lie in a picture. Its methods take points relative to a cell's centre,
/// in hex radii.
struct ChartedMapArea {
  const Map& map;  ///< The map to draw, which must have wrap-around turned off.
  CellRect cells;
  PictureScaleAndOrigin frame;

  /// Calls `visit(at, cell)` for each cell in this area that is not cut out of the map.
  template <class Visit>
  void forEachCell(const Visit& visit) const {
    forEachIn(cells, [&](Offset at) {
      if (const HexCell& cell = map.grid.at(at); cell.absent == 0) visit(at, cell);
    });
  }

  /// Returns a bit mask of the edges of a cell whose neighbour across that edge passes `test(at, cell)`.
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
  /// Returns the point at the fraction `share` along a hex's edge, going clockwise, relative to the hex's centre.
  [[nodiscard]] glm::dvec2 onEdge(int direction, double share) const {
    return glm::mix(corner(direction), corner(direction + 1), share);
  }
  /// Returns two pseudo-random numbers from -1 to 1 for a cell. Cropping the map does not change them.
  [[nodiscard]] glm::dvec2 jitter(Offset cell, unsigned purpose) const;
  /// Tells whether the chart's hexes have enough pixels for details such as tree and house symbols.
  [[nodiscard]] bool detailed() const {
    constexpr double kLeastHexPixels = 11;
    return frame.hexPixels >= kLeastHexPixels;
  }

  void draw(Drawing& drawing, VectorPath path, Colour colour, LineStyle pen) const {
    stroke(drawing, std::move(path), opaque(colour, pen.opacity), pixels(pen.width), pixels(pen.dash));
  }

  void addHexagon(VectorPath& path, Offset cell) const;
  void addEdges(VectorPath& path, Offset cell, unsigned edges) const;
  /// Adds a line that runs parallel to the given edges of a hex, `depth` hex radii inside them. It joins up with the
  /// same line in the neighbouring hexes.
  void addInset(VectorPath& path, Offset cell, unsigned edges, double depth) const;
  /// Adds a strip along the inside of the given edges of a hex, `depth` hex radii wide.
  void addBand(VectorPath& path, Offset cell, unsigned edges, double depth) const;

 private:
  [[nodiscard]] std::array<glm::dvec2, 2> insetOf(Offset cell, unsigned edges, int direction, double depth) const;
};

/// Returns the cells of `region` that may be visible in a given rectangle of a chart's pixels.
ChartedMapArea chartAreaIn(const Map& map, CellRect region, const PictureScaleAndOrigin& frame, CellRect pixels);

/// Collects one vector path for each colour and opacity, so that all shapes of one colour are filled in one operation.
class PathsByTint {
 public:
  VectorPath& operator[](OverlayColour tint) { return paths_[std::bit_cast<std::uint32_t>(tint)]; }
  /// Adds each collected path to a drawing, filled with its colour. Each also gets an outline `seam` pixels wide, to
  /// hide hairline gaps.
  void fillInto(Drawing& drawing, double seam = 0);

 private:
  std::map<std::uint32_t, VectorPath> paths_;
};

}  // namespace hexmap
