#include "scene/view.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hexmap {
namespace {

glm::dvec2 middleOf(const View& view) { return (glm::dvec2(view.pixels) / 2.0) + view.wholeShift; }

/// Returns the width of one pixel in world units, at a distance of 1 in front of the camera.
double pixelSize(const View& view) { return 2 * View::kHalfHeight / (view.pixels.y * view.wholeScale.y); }

/// Returns how far a pixel lies to the right of and above the view axis, in world units at a distance of 1 in front of
/// the camera.
glm::dvec2 acrossOf(const View& view, glm::dvec2 pixel) {
  return (pixel - middleOf(view)) * glm::dvec2(1, -1) * pixelSize(view);
}

/// Returns half of the uncropped picture's width and height, in world units at a distance of 1 in front of the camera.
glm::dvec2 halfSize(const View& view) { return glm::dvec2(view.pixels) * view.wholeScale * (pixelSize(view) / 2); }

double pixelsAtDepth(const View& view, double depth) {
  return 1 / (pixelSize(view) * (view.orthographic ? view.focus : std::max(depth, view.near)));
}

}  // namespace

View cropped(View view, glm::ivec2 corner, glm::ivec2 pixels) {
  view.wholeScale *= glm::dvec2(view.pixels) / glm::dvec2(pixels);
  view.wholeShift += (glm::dvec2(view.pixels - pixels) / 2.0) - glm::dvec2(corner);
  view.pixels = pixels;
  return view;
}

glm::dmat4 eyeToClip(const View& view) {
  const double depth = view.orthographic ? view.focus : view.near;
  const glm::dvec2 low = acrossOf(view, {0, view.pixels.y}) * depth;
  const glm::dvec2 high = acrossOf(view, {view.pixels.x, 0}) * depth;
  const glm::dmat4 projection = view.orthographic ? glm::ortho(low.x, high.x, low.y, high.y, view.near, view.far)
                                                  : glm::frustum(low.x, high.x, low.y, high.y, view.near, view.far);
  return projection * glm::dmat4(glm::transpose(view.axes));
}

Ray rayThrough(const View& view, glm::dvec2 pixel) {
  const glm::dvec3 aside = view.axes * glm::dvec3(acrossOf(view, pixel), 0);
  if (view.orthographic) return {view.eye + (aside * view.focus), -view.axes[2]};
  return {view.eye, glm::normalize(aside - view.axes[2])};
}

std::optional<glm::dvec2> pixelOf(const View& view, glm::dvec3 point) {
  const glm::dvec3 seen = (point - view.eye) * view.axes;
  if (-seen.z < view.near) return std::nullopt;
  return middleOf(view) + (glm::dvec2(seen.x, -seen.y) * pixelsAtDepth(view, -seen.z));
}

double pixelsPerRadius(const View& view, glm::dvec3 point) {
  return pixelsAtDepth(view, glm::dot(view.eye - point, view.axes[2]));
}

double pixelsPerRadius(const View& view, const Box& box) {
  // A box appears largest at its least visible depth, which has two lower bounds: the depth of the box's nearest
  // corner, and the depth that a point as far from the camera as the box would have in a corner of the picture.
  const glm::dvec3 back = view.axes[2];
  const double cornerDepth =
      glm::dot(view.eye - box.centre(), back) - glm::dot((box.max - box.min) / 2.0, glm::abs(back));
  const double distance = glm::distance(view.eye, glm::clamp(view.eye, box.min, box.max));
  return pixelsAtDepth(view, std::max(cornerDepth, distance / glm::length(glm::dvec3(halfSize(view), 1))));
}

Frustum::Frustum(const View& view) : eye_(view.eye) {
  const glm::dmat4 rows = glm::transpose(eyeToClip(view));
  planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
}

bool Frustum::touches(const Box& box) const {
  const glm::dvec4 centre(box.centre() - eye_, 1);
  const glm::dvec3 half = (box.max - box.min) / 2.0;
  return std::ranges::all_of(planes_, [&](glm::dvec4 plane) {
    return glm::dot(plane, centre) + glm::dot(glm::abs(glm::dvec3(plane)), half) >= 0;
  });
}

}  // namespace hexmap
