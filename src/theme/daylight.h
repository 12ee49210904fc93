#pragma once

#include "map/map.h"

namespace hexmap {

/// The light on a map. Its colours are linear, and are what level ground gets. By day they add up to the theme's
/// light, so that such ground shows its own colour.
struct Daylight {
  glm::dvec3 sun;  ///< Toward it, or at night toward the moon.
  glm::dvec3 direct;
  glm::dvec3 ambient;
  double night = 0;  ///< From 0 to 1. Windows glow by it.

  bool operator==(const Daylight&) const = default;
};

Daylight daylightOf(const Map& map);

}  // namespace hexmap
