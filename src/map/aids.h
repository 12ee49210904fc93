#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "base/interval.h"
#include "map/members/uid.h"

namespace hexmap {

// Editing aids: saved camera views and a reference picture for tracing. Players never get them. Lengths are in hex
// radii and angles in degrees.

/// A camera that orbits a target point.
struct Camera {
  static constexpr Interval kPitch{2, 90};

  glm::dvec3 target{};
  double distance = 30;
  double yaw = 0;     ///< The compass bearing that the camera looks toward.
  double pitch = 46;  ///< The angle below the horizon at which the camera looks.
  bool top = false;   ///< The camera looks straight down without perspective, whatever the pitch.

  bool operator==(const Camera&) const = default;
};

struct SavedView {
  std::string name;
  Camera camera;
  Uid uid;

  bool operator==(const SavedView&) const = default;
};

/// A reference picture that is laid over the map so that the user can trace it.
struct TracedPicture {
  std::string file;  ///< The picture's absolute path. A saved map stores it relative to the map's folder.
  glm::dvec2 centre{};
  double width = 1;
  double turn = 0;  ///< The picture's rotation, in degrees clockwise.
  double opacity = 0.6;
  bool shown = true;

  bool operator==(const TracedPicture&) const = default;
};

struct SavedViewsAndTracing {
  static constexpr int kMostViews = 1000;
  static constexpr Interval kPlaces{-1e6, 1e6};
  static constexpr Interval kLengths{0.01, 1e6};
  static constexpr Interval kAngles{-360, 360};

  std::vector<SavedView> views;
  std::optional<TracedPicture> underlay;

  bool operator==(const SavedViewsAndTracing&) const = default;
};

/// Returns the matrix that converts an offset on the ground, in hex radii, into a UV offset in the traced picture.
/// `pixels` is the picture's width and height.
inline glm::dmat2 groundToPicture(const TracedPicture& underlay, glm::ivec2 pixels) {
  const double angle = glm::radians(underlay.turn);
  const glm::dvec2 scale = glm::dvec2(1, 1.0 * pixels.x / pixels.y) / underlay.width;
  return {scale * glm::dvec2(std::cos(angle), -std::sin(angle)), scale * glm::dvec2(std::sin(angle), std::cos(angle))};
}

}  // namespace hexmap
