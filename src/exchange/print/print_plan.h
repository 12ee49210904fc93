#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "map/landscape.h"

namespace hexmap {

// The keys of the options for 3D printing.
inline constexpr OptionKey<double> kPrintHexMmOption{"hex-mm"};
inline constexpr OptionKey<double> kPrintLevelMmOption{"level-mm"};
inline constexpr OptionKey<double> kPrintBaseMmOption{"base-mm"};
inline constexpr OptionKey<double> kPrintClearanceMmOption{"clearance-mm"};
inline constexpr OptionKey<IntPair> kPrintBedOption{"bed"};
inline constexpr OptionKey<bool> kPrintLinesOption{"lines"};
inline constexpr OptionKey<bool> kPrintPropsOption{"props"};

// A solid is made hex by hex. Lengths here are in millimetres.

/// How a map becomes a solid.
struct PrintPlan {
  /// What a common printer can still make, across.
  static constexpr double kFinest = 0.8;

  explicit PrintPlan(const Export& what);

  /// The height of a level, or of any place between.
  [[nodiscard]] double heightOf(double at) const { return base + ((at - lowest) * level); }
  /// From a place on the map in lattice units, with y to the north.
  [[nodiscard]] glm::dvec2 placeOf(glm::dvec2 lattice) const {
    return glm::dvec2(lattice.x + 1, north - lattice.y) * unit;
  }

  Map map;     ///< Without its wrap, since a solid has walls all round.
  double hex;  ///< From flat side to flat side.
  double radius;
  double level;
  double base;        ///< Under the lowest ground.
  double lowest = 0;  ///< The level of that.
  double groove;      ///< How deep lines and roads are cut.
  bool lines;
  bool roads;
  bool props;
  glm::dvec2 unit;                         ///< Of the lattice.
  double north;                            ///< In lattice units, from the south edge.
  std::vector<std::string_view> tooSmall;  ///< What was asked for and is left out.
};

/// The level of its ground or its water. Sums of these are exact.
inline double printedLevel(const HexCell& cell) { return cell.water > 0 ? surfaceLevel(cell) - 0.4375 : cell.level(); }

/// Three corners each, counter-clockwise from outside.
using Facets = std::vector<glm::dvec3>;

/// Leaves it out if two of its corners are one.
void addFacet(Facets& facets, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c);

/// A closed line, clockwise as seen from outside.
using Loop = std::vector<glm::dvec3>;

/// Joins two loops of as many points. `inner` lies to the right of `outer`.
void addBand(Facets& facets, const Loop& outer, const Loop& inner);
/// Fills the room between two convex loops, as they lie in the plan.
void addRing(Facets& facets, const Loop& outer, const Loop& inner);
void addFan(Facets& facets, const Loop& loop, glm::dvec3 middle);

}  // namespace hexmap
