#pragma once

#include <array>
#include <optional>

#include "mesh/space.h"

namespace hexmap {

/// The camera position, the projection and the size of one 3D picture. Pixels count from the picture's top left corner.
struct View {
  /// The tangent of half the vertical field of view of a perspective picture.
  static constexpr double kHalfHeight = 0.36;

  glm::dvec3 eye{};
  glm::dmat3 axes{1};  ///< The camera's three axes in world space: right, up and backward.
  /// The distance from the camera to its target. An orthographic view has the scale that a perspective view has at this
  /// distance.
  double focus = 1;
  double near = 0.1;
  double far = 100;
  bool orthographic = false;
  glm::ivec2 pixels{1, 1};
  /// When a large picture is rendered in pieces, `wholeScale` is the whole picture's size divided by this piece's, and
  /// `wholeShift` is the offset in pixels from this piece's centre to the whole picture's.
  glm::dvec2 wholeScale{1};
  glm::dvec2 wholeShift{0};

  bool operator==(const View&) const = default;
};

/// Returns the view that renders only one rectangle of a picture, with its top left at `corner` and the size `pixels`.
View cropped(View view, glm::ivec2 corner, glm::ivec2 pixels);

/// Returns the matrix from camera-relative world coordinates to clip space. Leaving the camera's position out keeps
/// floats precise far from the origin.
glm::dmat4 eyeToClip(const View& view);

Ray rayThrough(const View& view, glm::dvec2 pixel);

/// Returns the pixel at which a world point appears, or nothing if the point is behind the camera's near plane.
std::optional<glm::dvec2> pixelOf(const View& view, glm::dvec3 point);

/// Returns the scale on screen at a world point: how many pixels a length of one hex radius covers there, facing the
/// camera.
double pixelsPerRadius(const View& view, glm::dvec3 point);

/// Returns how many pixels one hex radius covers at the point of `box` that is nearest to the camera.
double pixelsPerRadius(const View& view, const Box& box);

/// The four side planes of a view frustum, for culling.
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
