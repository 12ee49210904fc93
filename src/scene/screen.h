#pragma once

#include <glm/glm.hpp>

namespace hexmap {

/// Where the map lies in the window. The mouse and the panels count in points, and OpenGL in pixels.
struct Screen {
  glm::dvec2 corner{};  ///< In points, from the top left of the window.
  glm::dvec2 size{1};
  double pixelRatio = 1;  ///< Pixels per point.

  [[nodiscard]] glm::ivec2 cornerPixel() const { return glm::round(corner * pixelRatio); }
  [[nodiscard]] glm::ivec2 pixels() const {
    return glm::max(glm::ivec2(glm::round((corner + size) * pixelRatio)) - cornerPixel(), 1);
  }

  /// From the middle of the point that the mouse reports to the viewport's pixels.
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
