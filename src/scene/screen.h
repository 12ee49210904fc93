#pragma once

#include <glm/glm.hpp>

namespace hexmap {

/// Says where the map's viewport lies in the window. The mouse and the UI use logical units called points, and OpenGL
/// uses physical pixels.
struct ViewportPlacement {
  glm::dvec2 corner{};  ///< The viewport's top left corner, in logical points from the top left of the window.
  glm::dvec2 size{1};
  double pixelRatio = 1;  ///< The number of physical pixels per logical point of the window.

  [[nodiscard]] glm::ivec2 cornerPixel() const { return glm::round(corner * pixelRatio); }
  [[nodiscard]] glm::ivec2 pixels() const {
    return glm::max(glm::ivec2(glm::round((corner + size) * pixelRatio)) - cornerPixel(), 1);
  }

  /// Converts a mouse position from the window's logical points to the viewport's pixels. It uses the centre of the
  /// logical point.
  [[nodiscard]] glm::dvec2 toViewport(glm::ivec2 mouse) const {
    return ((glm::dvec2(mouse) + 0.5) * pixelRatio) - glm::dvec2(cornerPixel());
  }
  [[nodiscard]] glm::dvec2 toWindow(glm::dvec2 pixel) const { return (pixel + glm::dvec2(cornerPixel())) / pixelRatio; }

  [[nodiscard]] bool contains(glm::ivec2 mouse) const {
    const glm::dvec2 pixel = toViewport(mouse);
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < pixels().x && pixel.y < pixels().y;
  }
};

}  // namespace hexmap
