#pragma once

#include "scene/view.h"

namespace hexmap {

/// The eye is lifted wherever it would be in or too near the ground, so no edit or undo can bury it.
View viewOf(const Camera& camera, const Map& map, glm::ivec2 pixels);

/// Keeps the direction, and fits the whole map into the picture.
Camera framed(Camera camera, const Map& map, glm::ivec2 pixels);

/// Moves the target along the line of sight onto the ground. The picture stays the same, and orbits then turn about
/// what is in its middle.
Camera refocused(Camera camera, const Map& map, glm::ivec2 pixels);

/// Into the top view, facing north, or out of it. A view of the whole map stays one.
Camera withTopView(Camera camera, bool top, const Map& map, glm::ivec2 pixels);

/// The part of a picture that the map lies in, with a margin, as shares of its sides: left, top, right and bottom.
glm::dvec4 partWithMap(const Map& map, const View& view);

/// Tilting leaves the top view.
Camera orbited(Camera camera, double yaw, double pitch);

/// Drags the ground by `drag` pixels. The target stays over the map; on one that wraps, in its first lap.
Camera panned(Camera camera, const Map& map, glm::ivec2 pixels, glm::dvec2 drag);

/// Multiplies the distance by `factor`, within limits, keeping what is under `pixel` there.
Camera zoomed(Camera camera, const Map& map, glm::ivec2 pixels, glm::dvec2 pixel, double factor);

/// Where a ray crosses the level plane at `height`, if it does so going down.
std::optional<glm::dvec3> meetPlane(const Ray& ray, double height);

}  // namespace hexmap
