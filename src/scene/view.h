#pragma once

#include <array>
#include <optional>

#include "mesh/space.h"

namespace hexmap {

/// What one picture shows. Pixels count from its top left corner.
struct View {
  /// Half the height of a perspective picture, at a depth of 1.
  static constexpr double kHalfHeight = 0.36;

  glm::dvec3 eye{};
  glm::dmat3 axes{1};  ///< Right, up and backward.
  double focus = 1;    ///< The depth of what is being looked at. An orthographic view keeps the scale of this depth.
  double near = 0.1;
  double far = 100;
  bool orthographic = false;
  glm::ivec2 pixels{1, 1};
  /// If this is a piece of a larger picture: how much larger that is, and where its middle lies in these pixels,
  /// from their own middle.
  glm::dvec2 wholeScale{1};
  glm::dvec2 wholeShift{0};

  bool operator==(const View&) const = default;
};

/// The piece of a view that has `pixels` pixels from `corner` on.
View cropped(View view, glm::ivec2 corner, glm::ivec2 pixels);

/// From a point relative to the eye to clip space. Leaving the eye out keeps floats precise far from the origin.
glm::dmat4 eyeToClip(const View& view);

Ray rayThrough(const View& view, glm::dvec2 pixel);

/// Nothing for a point behind the eye.
std::optional<glm::dvec2> pixelOf(const View& view, glm::dvec3 point);

/// How many pixels a length of one radius covers at `point`, when it lies across the line of sight.
double pixelsPerRadius(const View& view, glm::dvec3 point);

/// The same, at the point of `box` that is nearest the eye.
double pixelsPerRadius(const View& view, const Box& box);

/// The four sides of what a view can see.
class Frustum {
 public:
  explicit Frustum(const View& view);

  /// May also be true for a box just outside.
  [[nodiscard]] bool touches(const Box& box) const;

 private:
  glm::dvec3 eye_;
  std::array<glm::dvec4, 4> planes_{};
};

}  // namespace hexmap
