#pragma once

#include "scene/view.h"

namespace hexmap {

/// Returns the view and projection for a camera. The viewpoint is raised if it would be in or near the ground, so no
/// edit or undo can leave it underground.
View viewOf(const Camera& camera, const Map& map, glm::ivec2 pixels);

/// Moves the camera so that the whole map fits the viewport, without changing the direction in which it looks.
Camera framed(Camera camera, const Map& map, glm::ivec2 pixels);

/// Moves the camera's target along the line of sight onto the ground. The picture stays the same, and the camera then
/// orbits around the ground in the middle of the picture.
Camera refocused(Camera camera, const Map& map, glm::ivec2 pixels);

/// Switches the camera into the top-down view, with north up, or back to perspective. If the whole map was in view
/// before, it stays in view.
Camera withTopView(Camera camera, bool top, const Map& map, glm::ivec2 pixels);

/// Returns the bounding box of the map in a rendered picture, plus a margin, as fractions of the picture's size: left,
/// top, right and bottom.
glm::dvec4 partWithMap(const Map& map, const View& view);

/// Turns and tilts the camera by angles in degrees. Tilting switches from the top-down view to perspective.
Camera orbited(Camera camera, double yaw, double pitch);

/// Pans the camera so that the ground moves by `drag` pixels on screen. The camera's target stays within the map's
/// bounds, and wraps around if the map does.
Camera panned(Camera camera, const Map& map, glm::ivec2 pixels, glm::dvec2 drag);

/// Zooms by multiplying the camera's distance from its target by `factor`, within limits. The ground under `pixel`
/// stays under that pixel.
Camera zoomed(Camera camera, const Map& map, glm::ivec2 pixels, glm::dvec2 pixel, double factor);

/// Returns where a ray crosses the horizontal plane at `height`, if it does so going down.
std::optional<glm::dvec3> meetPlane(const Ray& ray, double height);

}  // namespace hexmap
