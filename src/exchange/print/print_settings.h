#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "map/landscape.h"
#include "plan/geometry.h"

namespace hexmap {

// The keys of the options for 3D printing.
inline constexpr OptionKey<double> kPrintHexMmOption{"hex-mm"};
inline constexpr OptionKey<double> kPrintLevelMmOption{"level-mm"};
inline constexpr OptionKey<double> kPrintBaseMmOption{"base-mm"};
inline constexpr OptionKey<double> kPrintClearanceMmOption{"clearance-mm"};
inline constexpr OptionKey<IntPair> kPrintBedOption{"bed"};
inline constexpr OptionKey<bool> kPrintLinesOption{"lines"};
inline constexpr OptionKey<bool> kPrintPropsOption{"props"};

// The solid for a 3D print is built hex by hex. Its lengths are in millimetres, unless a comment says otherwise.

/// The sizes and choices by which a map becomes a solid for a 3D printer.
struct Print3dSettings {
  /// A common printer can still make a detail that is this many millimetres across.
  static constexpr double kFinest = 0.8;

  explicit Print3dSettings(const ExportRequest& what);

  /// Converts an elevation level, which may be fractional, to a height in the 3D print in millimetres.
  [[nodiscard]] double heightOf(double at) const { return base + ((at - lowest) * level); }
  /// Converts a map position from lattice coordinates to millimetres in the 3D print, with y to the north.
  [[nodiscard]] glm::dvec2 placeOf(glm::dvec2 lattice) const {
    return glm::dvec2(lattice.x + 1, north - lattice.y) * unit;
  }

  Map map;     ///< The map to print, with wrapping turned off, since a solid has walls on all sides.
  double hex;  ///< A printed hex's width in millimetres, from flat side to flat side.
  double radius;
  double level;
  double base;        ///< The print's thickness under the lowest ground, in millimetres.
  double lowest = 0;  ///< The elevation level of the lowest printed ground or water.
  /// The depth of engraved hex lines and roads, in millimetres: at most 0.5, a third of the base's thickness, and a
  /// twentieth of a hex's width.
  double groove;
  bool lines;         ///< Whether the hexes' outlines are engraved in the 3D print.
  bool roads;         ///< Whether the 3D print has roads, rivers and bridges.
  bool props;         ///< Whether the 3D print has trees, houses, landmarks and walls.
  HexTopOutline top;  ///< The outline of every printed hex's central plateau, in hex radii.
  glm::dvec2 unit;    ///< The printed size of one lattice unit along each axis, in millimetres.
  /// The lattice y of the map's south edge, from which the print's y axis points north.
  double north;
  std::vector<std::string_view> tooSmall;  ///< The names of details that were asked for, but are too small to print.
};

/// Returns the elevation level at which a cell's ground or water is 3D-printed. The value is a binary fraction, so sums
/// of such levels are exact.
inline double printedLevel(const HexCell& cell) {
  constexpr double kWaterBelowLevel = 0.4375;
  return cell.water > 0 ? surfaceLevel(cell) - kWaterBelowLevel : cell.level();
}

/// The triangles of a solid, as three corners each, counter-clockwise from outside.
using Print3dTriangles = std::vector<glm::dvec3>;

/// Appends a triangle, unless two of its corners are the same point.
void addFacet(Print3dTriangles& facets, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c);

/// A closed polygon of vertices on a 3D-printed solid, clockwise as seen from outside the solid.
using VertexLoop = std::vector<glm::dvec3>;

/// Joins two closed polygons that have equally many vertices with a band of triangles. `inner` lies to the right of
/// `outer`.
void addBand(Print3dTriangles& facets, const VertexLoop& outer, const VertexLoop& inner);
/// Triangulates the ring between two nested polygons, which must be convex as seen from above.
void addRing(Print3dTriangles& facets, const VertexLoop& outer, const VertexLoop& inner);
void addFan(Print3dTriangles& facets, const VertexLoop& loop, glm::dvec3 middle);

}  // namespace hexmap
