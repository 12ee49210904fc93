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

// A printed solid is made hex by hex. Lengths here are in millimetres.

/// The sizes and choices by which a map becomes a solid for a 3D printer.
struct PrintSettings {
  /// A common printer can still make a detail that is this many millimetres across.
  static constexpr double kFinest = 0.8;

  explicit PrintSettings(const Export& what);

  /// Returns the height of a level, which need not be a whole one.
  [[nodiscard]] double heightOf(double at) const { return base + ((at - lowest) * level); }
  /// Turns a place on the map, in lattice units, into millimetres with y to the north.
  [[nodiscard]] glm::dvec2 placeOf(glm::dvec2 lattice) const {
    return glm::dvec2(lattice.x + 1, north - lattice.y) * unit;
  }

  Map map;     ///< The map does not wrap, since a solid has walls all round.
  double hex;  ///< A hex's width, from flat side to flat side.
  double radius;
  double level;
  double base;                             ///< The thickness under the lowest ground.
  double lowest = 0;                       ///< The level of the lowest ground or water.
  double groove;                           ///< The depth to which hex lines and roads are cut.
  bool lines;                              ///< The outlines of the hexes are engraved.
  bool roads;                              ///< Roads, rivers and bridges are printed.
  bool props;                              ///< Trees, houses, landmarks and walls are printed.
  TopOutline top;                          ///< Every cell's top has this regular outline, in radii.
  glm::dvec2 unit;                         ///< The size of one lattice unit along each axis.
  double north;                            ///< The map's north edge, in lattice units from its south edge.
  std::vector<std::string_view> tooSmall;  ///< The names of details that were asked for, but are too small to print.
};

/// Returns the level of a cell's ground or water. It is a binary fraction, so sums of such levels are exact.
inline double printedLevel(const HexCell& cell) {
  constexpr double kWaterBelowLevel = 0.4375;
  return cell.water > 0 ? surfaceLevel(cell) - kWaterBelowLevel : cell.level();
}

/// The triangles of a solid, as three corners each, counter-clockwise from outside.
using Facets = std::vector<glm::dvec3>;

/// Appends a triangle, unless two of its corners are the same point.
void addFacet(Facets& facets, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c);

/// A closed line of vertices, clockwise as seen from outside.
using VertexLoop = std::vector<glm::dvec3>;

/// Joins two loops that have the same number of points. `inner` lies to the right of `outer`.
void addBand(Facets& facets, const VertexLoop& outer, const VertexLoop& inner);
/// Fills the ring between two loops that are convex as seen from above.
void addRing(Facets& facets, const VertexLoop& outer, const VertexLoop& inner);
void addFan(Facets& facets, const VertexLoop& loop, glm::dvec3 middle);

}  // namespace hexmap
