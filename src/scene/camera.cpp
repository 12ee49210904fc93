#include "scene/camera.h"

#include <cmath>

#include "scene/picking.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

constexpr double kClosest = 2.5;
constexpr double kClearance = 0.6;

glm::dmat3 axesOf(double yaw, double pitch) {
  const glm::dvec3 right(std::cos(yaw), 0, std::sin(yaw));
  const glm::dvec3 backward(-right.z * std::cos(pitch), std::sin(pitch), right.x * std::cos(pitch));
  return {right, glm::cross(backward, right), backward};
}

/// Returns the greatest distance for the camera's near plane at which it cannot clip the ground. A greater distance
/// gives more depth precision.
double nearPlane(const Map& map, const View& view) {
  const double cornerReach = std::hypot(1.0, View::kHalfHeight, View::kHalfHeight * view.pixels.x / view.pixels.y);
  double clear = kClearance / 2;
  while (clear < view.focus / 4 && view.eye.y - (2 * clear) > groundCeiling(map, planOf(view.eye), 2 * clear))
    clear *= 2;
  return clear / cornerReach;
}

Camera keptOverMap(Camera camera, const Map& map) {
  const Box box = boundsOf(map, map.grid.bounds());
  if (const GridShape& shape = map.grid.shape(); shape.wrap)
    camera.target.x = glm::mod(camera.target.x, lapWidth(shape));
  camera.target = glm::clamp(camera.target, box.min, box.max);
  return camera;
}

/// Returns points that outline the map: the corners of its base, and points on the ground all over it.
std::vector<glm::dvec3> silhouette(const Map& map) {
  const Box box = boundsOf(map, map.grid.bounds());
  const bool holes = map.grid.extent().layers().absent != 0 && !map.grid.extent().levels.empty();
  std::vector<glm::dvec3> points;
  if (!holes) points = {box.corner(0), box.corner(1), box.corner(4), box.corner(5)};
  const GridShape& shape = map.grid.shape();
  const int side = 1 + (std::max(shape.width, shape.height) / 16);
  forEachIn(blocksOf(shape.bounds(), side), [&](Offset block) {
    const CellRect cells = overlap(cellsOf(block, side), shape.bounds());
    if (map.grid.extentIn(cells).levels.empty()) return;
    const Box part = boundsOf(map, cells);
    if (holes) points.insert(points.end(), {part.corner(0), part.corner(1), part.corner(4), part.corner(5)});
    points.insert(points.end(), {part.corner(2), part.corner(3), part.corner(6), part.corner(7)});
  });
  return points;
}

}  // namespace

View viewOf(const Camera& camera, const Map& map, glm::ivec2 pixels) {
  const Box box = boundsOfLaps(map);
  const double yaw = glm::radians(camera.yaw);
  View view{.axes = axesOf(yaw, glm::radians(camera.top ? 90 : camera.pitch)),
            .focus = camera.distance,
            .orthographic = camera.top,
            .pixels = pixels};
  view.eye = camera.target + (view.axes[2] * camera.distance);
  if (camera.top) {
    // In an orthographic view from above, the camera's height affects only clipping, so the camera is raised above the
    // whole map.
    view.eye.y = std::max(view.eye.y, box.max.y + 4);
  } else {
    if (const double lowest = groundCeiling(map, planOf(view.eye), kClearance) + kClearance; view.eye.y < lowest) {
      view.eye.y = lowest;
      view.axes =
          axesOf(yaw, std::atan2(lowest - camera.target.y, glm::distance(planOf(view.eye), planOf(camera.target))));
      view.focus = glm::distance(view.eye, camera.target);
    }
    view.near = nearPlane(map, view);
  }
  // The far plane's distance is rounded up to a power of two, so that editing the map seldom changes the projection.
  view.far = std::exp2(std::ceil(std::log2(glm::distance(view.eye, box.centre()) + glm::distance(box.min, box.max))));
  return view;
}

Camera framed(Camera camera, const Map& map, glm::ivec2 pixels) {
  constexpr double kFill = 0.92;
  const glm::dmat3 axes = axesOf(glm::radians(camera.yaw), glm::radians(camera.top ? 90 : camera.pitch));
  const glm::dvec2 half = glm::dvec2(pixels) * (kFill * View::kHalfHeight / pixels.y);
  // To fit the map in view, each side plane of the frustum is slid inward until it touches the map, in camera space.
  // The camera goes where those planes meet.
  glm::dvec2 low(HUGE_VAL);
  glm::dvec2 high(-HUGE_VAL);
  const glm::dvec3 centre = boundsOf(map, map.grid.bounds()).centre();
  for (const glm::dvec3 point : silhouette(map)) {
    const glm::dvec3 seen = (point - centre) * axes;
    const glm::dvec2 spread = camera.top ? glm::dvec2(0) : half * seen.z;
    low = glm::min(low, glm::dvec2(seen) - spread);
    high = glm::max(high, glm::dvec2(seen) + spread);
  }
  const glm::dvec2 needed = (high - low) / (2.0 * half);
  camera.distance = std::max({needed.x, needed.y, kClosest});
  camera.target = centre + (axes * glm::dvec3((low + high) / 2.0, 0));
  return refocused(camera, map, pixels);
}

Camera refocused(Camera camera, const Map& map, glm::ivec2 pixels) {
  const View view = viewOf(camera, map, pixels);
  const std::optional<MapRayHit> ground = pick(map, rayThrough(view, glm::dvec2(pixels) / 2.0));
  if (!ground || view.focus != camera.distance) return camera;
  if (!camera.top) camera.distance = glm::distance(view.eye, ground->point);
  camera.target = ground->point;
  return camera;
}

Camera withTopView(Camera camera, bool top, const Map& map, glm::ivec2 pixels) {
  // A view that misses only the map's very corners still counts as showing the whole map.
  constexpr double kNearlyAll = 1.2;
  Camera wider = camera;
  wider.distance *= kNearlyAll;
  const View view = viewOf(wider, map, pixels);
  const bool whole = std::ranges::all_of(silhouette(map), [&](glm::dvec3 point) {
    const std::optional<glm::dvec2> pixel = pixelOf(view, point);
    return pixel && glm::clamp(*pixel, glm::dvec2(0), glm::dvec2(pixels)) == *pixel;
  });
  camera.top = top;
  if (top) camera.yaw = 0;
  return whole ? framed(camera, map, pixels) : camera;
}

glm::dvec4 partWithMap(const Map& map, const View& view) {
  constexpr double kMargin = 0.025;
  constexpr glm::dvec4 kAll(0, 0, 1, 1);
  glm::dvec2 low(HUGE_VAL);
  glm::dvec2 high(-HUGE_VAL);
  for (const glm::dvec3 point : silhouette(map)) {
    const std::optional<glm::dvec2> pixel = pixelOf(view, point);
    if (!pixel || map.grid.shape().wrap) return kAll;
    low = glm::min(low, *pixel);
    high = glm::max(high, *pixel);
  }
  const glm::dvec2 size(view.pixels);
  const double margin = kMargin * size.y;
  const glm::dvec4 part = glm::clamp(glm::dvec4((low - margin) / size, (high + margin) / size), 0.0, 1.0);
  return std::min(part.z - part.x, part.w - part.y) > 4 * kMargin ? part : kAll;
}

Camera orbited(Camera camera, double yaw, double pitch) {
  if (camera.top && pitch < 0) camera = {camera.target, camera.distance, camera.yaw, Camera::kPitch.max};
  camera.yaw = std::remainder(camera.yaw + yaw, 360);
  if (!camera.top) camera.pitch = std::clamp(camera.pitch + pitch, Camera::kPitch.min, Camera::kPitch.max);
  return camera;
}

Camera panned(Camera camera, const Map& map, glm::ivec2 pixels, glm::dvec2 drag) {
  const View view = viewOf(camera, map, pixels);
  const glm::dvec3 right = view.axes[0];
  const glm::dvec3 ahead(right.z, 0, -right.x);
  const double foreshortening = std::max(view.axes[2].y, 0.35);
  camera.target += ((ahead * (drag.y / foreshortening)) - (right * drag.x)) / pixelsPerRadius(view, camera.target);
  return keptOverMap(camera, map);
}

Camera zoomed(Camera camera, const Map& map, glm::ivec2 pixels, glm::dvec2 pixel, double factor) {
  camera = refocused(camera, map, pixels);
  const Box box = boundsOf(map, map.grid.bounds());
  const double furthest = 40 + (3 * glm::distance(box.min, box.max));
  factor = std::clamp(factor, std::min(1.0, kClosest / camera.distance), std::max(1.0, furthest / camera.distance));
  const Ray ray = rayThrough(viewOf(camera, map, pixels), pixel);
  const std::optional<MapRayHit> ground = pick(map, ray);
  const glm::dvec3 fixed = ground ? ground->point
                                  : glm::clamp(meetPlane(ray, camera.target.y).value_or(camera.target),
                                               boundsOfLaps(map).min, boundsOfLaps(map).max);
  camera.target = glm::mix(fixed, camera.target, factor);
  camera.distance *= factor;
  return keptOverMap(camera, map);
}

std::optional<glm::dvec3> meetPlane(const Ray& ray, double height) {
  constexpr double kGrazing = -1e-3;
  if (ray.direction.y > kGrazing || ray.origin.y < height) return std::nullopt;
  return ray.at((height - ray.origin.y) / ray.direction.y);
}

}  // namespace hexmap
