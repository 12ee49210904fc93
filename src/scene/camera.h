#pragma once

#include "scene/view.h"

namespace hexmap {

/// Returns what a camera sees. The eye is lifted wherever it would be in or near the ground, so no edit or undo can
/// bury it.
View viewOf(const Camera& camera, const Map& map, glm::ivec2 pixels);

/// Moves the camera so that the whole map fits the picture, and keeps its direction.
Camera framed(Camera camera, const Map& map, glm::ivec2 pixels);

/// Moves the camera's target along the line of sight onto the ground. The picture stays the same, and the camera then
/// orbits around the ground in the middle of the picture.
Camera refocused(Camera camera, const Map& map, glm::ivec2 pixels);

/// Switches the camera into the top view, facing north, or out of it. A camera that showed the whole map still does.
Camera withTopView(Camera camera, bool top, const Map& map, glm::ivec2 pixels);

/// Returns the part of a picture that the map covers, with a margin, as shares of the picture's sides: left, top, right
/// and bottom.
glm::dvec4 partWithMap(const Map& map, const View& view);

/// Turns and tilts the camera by angles in degrees. Tilting leaves the top view.
Camera orbited(Camera camera, double yaw, double pitch);

/// Drags the ground by `drag` pixels. The camera's target stays over the map, and on a wrapped map over its first copy.
Camera panned(Camera camera, const Map& map, glm::ivec2 pixels, glm::dvec2 drag);

/// Multiplies the camera's distance by `factor`, within limits. The ground under `pixel` stays under that pixel.
Camera zoomed(Camera camera, const Map& map, glm::ivec2 pixels, glm::dvec2 pixel, double factor);

/// Returns where a ray crosses the level plane at `height`, if it does so going down.
std::optional<glm::dvec3> meetPlane(const Ray& ray, double height);

}  // namespace hexmap
