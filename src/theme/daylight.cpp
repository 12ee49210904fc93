#include "theme/daylight.h"

#include <glm/gtc/constants.hpp>

#include "theme/theme.h"

namespace hexmap {

Daylight daylightOf(const Map& map) {
  struct LightKeyframe {
    double day;  ///< The time of day as a sine: -1 at midnight, 0 at six o'clock and 1 at noon.
    /// The sun's angle above the horizon, in degrees. It is never so low that shadows would cover the map.
    double elevation;
    glm::dvec3 direct;
    glm::dvec3 ambient;
    double night;
  };
  static constexpr std::array<LightKeyframe, 6> kKeyframes{{{-1, 50, {0.07, 0.10, 0.19}, {0.045, 0.07, 0.15}, 1},
                                                            {-0.3, 24, {0.07, 0.10, 0.19}, {0.05, 0.075, 0.16}, 1},
                                                            {0, 13, {0.40, 0.17, 0.06}, {0.17, 0.18, 0.32}, 0.8},
                                                            {0.3, 22, {0.72, 0.45, 0.20}, {0.27, 0.33, 0.47}, 0.1},
                                                            {0.65, 38, {0.68, 0.58, 0.44}, {0.32, 0.42, 0.56}, 0},
                                                            {1.01, 64, {0.64, 0.56, 0.46}, {0.36, 0.44, 0.54}, 0}}};
  const Theme& theme = themeOf(map);
  const MapAppearance look =
      map.look.plain ? MapAppearance{.sun = map.look.sun, .hour = builtinTheme(0).hour} : map.look;
  const double day = std::sin(glm::pi<double>() * (look.hour.value_or(theme.hour) - 6) / 12);
  const LightKeyframe* after = std::to_address(std::ranges::upper_bound(kKeyframes, day, {}, &LightKeyframe::day));
  const LightKeyframe& before = after[-1];
  const double share = (day - before.day) / (after->day - before.day);
  const double elevation = glm::radians(glm::mix(before.elevation, after->elevation, share));
  const double bearing = glm::radians(look.sun.value_or(theme.sun));
  const Colour light = map.look.plain ? rgb(0xffffff) : theme.colours.light;
  const glm::dvec3 tint = glm::dvec3(light.r, light.g, light.b) / 255.0;
  return {{std::sin(bearing) * std::cos(elevation), std::sin(elevation), -std::cos(bearing) * std::cos(elevation)},
          glm::mix(before.direct, after->direct, share) * tint * tint,
          glm::mix(before.ambient, after->ambient, share) * tint,
          glm::mix(before.night, after->night, share)};
}

}  // namespace hexmap
