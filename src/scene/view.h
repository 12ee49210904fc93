#pragma once

#include <array>
#include <optional>

#include "mesh/space.h"

namespace hexmap {

/// The eye, the projection and the size of one 3D picture. Pixels count from the picture's top left corner.
struct View {
  /// A perspective picture reaches this far above its middle, at a depth of 1.
  static constexpr double kHalfHeight = 0.36;

  glm::dvec3 eye{};
  glm::dmat3 axes{1};  ///< The three axes point right, up and backward.
  double focus = 1;    ///< The distance to the camera's target. An orthographic view keeps the scale of this depth.
  double near = 0.1;
  double far = 100;
  bool orthographic = false;
  glm::ivec2 pixels{1, 1};
  /// For a piece of a larger picture, these say how many times larger that picture is, and how many pixels its middle
  /// lies from the piece's middle.
  glm::dvec2 wholeScale{1};
  glm::dvec2 wholeShift{0};

  bool operator==(const View&) const = default;
};

/// Returns the piece of a view that starts at `corner` and has the size `pixels`.
View cropped(View view, glm::ivec2 corner, glm::ivec2 pixels);

/// Returns the matrix from a point relative to the eye to clip space. Leaving the eye's position out keeps floats
/// precise far from the origin.
glm::dmat4 eyeToClip(const View& view);

Ray rayThrough(const View& view, glm::dvec2 pixel);

/// Returns the pixel at which a point appears, or nothing if the point is behind the eye.
std::optional<glm::dvec2> pixelOf(const View& view, glm::dvec3 point);

/// Returns how many pixels one hex radius covers at `point`, when it lies across the line of sight.
double pixelsPerRadius(const View& view, glm::dvec3 point);

/// Returns how many pixels one hex radius covers at the point of `box` that is nearest to the eye.
double pixelsPerRadius(const View& view, const Box& box);

/// The four side planes of a view, for culling.
class Frustum {
 public:
  explicit Frustum(const View& view);

  /// Tells whether a box may be visible. The result can also be true for a box just outside the view.
  [[nodiscard]] bool touches(const Box& box) const;

 private:
  glm::dvec3 eye_;
  std::array<glm::dvec4, 4> planes_{};
};

}  // namespace hexmap
