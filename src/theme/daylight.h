#pragma once

#include "map/map.h"

namespace hexmap {

/// The sunlight and ambient light on a map, in linear RGB, as received by level ground. By day the two add up to the
/// theme's light colour, so that level ground shows its terrain's colour.
struct Daylight {
  glm::dvec3 sun;  ///< The direction toward the sun, or at night toward the moon.
  glm::dvec3 direct;
  glm::dvec3 ambient;
  double night = 0;  ///< How dark it is, from 0 by day to 1 at night. Buildings' windows glow in proportion.

  bool operator==(const Daylight&) const = default;
};

Daylight daylightOf(const Map& map);

}  // namespace hexmap
