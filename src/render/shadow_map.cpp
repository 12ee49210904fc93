#include "render/shadow_map.h"

#include <glm/gtc/matrix_transform.hpp>

#include "theme/daylight.h"

namespace hexmap {
namespace {

Box transformedBox(const glm::dmat4& matrix, const Box& box) {
  const glm::dvec3 centre(matrix * glm::dvec4(box.centre(), 1));
  glm::dvec3 half(0);
  for (int axis = 0; axis < 3; ++axis)
    half += glm::abs(glm::dvec3(matrix[axis])) * ((box.max[axis] - box.min[axis]) / 2);
  return {centre - half, centre + half};
}

}  // namespace

bool ShadowMapView::touches(const Box& box) const {
  const Box clip = transformedBox(worldToClip, box);
  return std::max(clip.min.x, clip.min.y) <= 1 && std::min(clip.max.x, clip.max.y) >= -1;
}

Box tableUnder(const Map& map) {
  const Box board = boundsOfLaps(map);
  const glm::dvec3 sun = daylightOf(map).sun;
  const double height = baseLevel(map) * map.style.levelHeight();
  const glm::dvec2 shadow = planOf(sun) * ((height - board.max.y) / sun.y);
  const glm::dvec2 min = planOf(board.min) + glm::min(shadow, 0.0) - kTablePenumbra;
  const glm::dvec2 max = planOf(board.max) + glm::max(shadow, 0.0) + kTablePenumbra;
  return {{min.x, height, min.y}, {max.x, height, max.y}};
}

ShadowMapView fitSunView(const Scene& scene, double ceiling) {
  const View& view = scene.view;
  const glm::dmat4 turn = glm::lookAt(daylightOf(scene.map).sun, glm::dvec3(0), glm::dvec3(0, 1, 0));
  Box whole = boundsOfLaps(scene.map);
  whole.max.y = std::max(whole.max.y, ceiling);
  const Box map = transformedBox(turn, whole);

  // The shadow map covers more ground when the camera looks at a shallow angle, since it then sees far beyond the point
  // that it looks at.
  const double aspect = std::max(1.0, 0.6 * view.pixels.x * view.wholeScale.x / (view.pixels.y * view.wholeScale.y));
  double reach = view.focus * aspect * glm::mix(2.6, 1.1, glm::smoothstep(0.15, 0.8, view.axes[2].y));
  glm::dvec3 looked = view.eye - (view.axes[2] * view.focus);
  // An orthographic camera that looks straight down sees a known box of the world, so the shadow map is fitted to that
  // box.
  if (view.orthographic) {
    looked = rayThrough(view, glm::dvec2(view.pixels) / 2.0).origin;
    looked.y = whole.centre().y;
    reach = 0.56 * ((glm::length(glm::dvec2(view.pixels)) / pixelsPerRadius(view, looked)) + whole.max.y - whole.min.y);
  }
  // Shadows fade out near the shadow map's border, so it is made a little larger than the hex map that it covers.
  const glm::dvec2 wanted = glm::min(glm::dvec2(map.max - map.min) * 0.56, reach);
  const glm::dvec2 half = glm::exp2(glm::ceil(glm::log2(wanted) * 4.0) / 4.0);

  const glm::dvec2 focus(turn * glm::dvec4(looked, 1));
  const glm::dvec2 play = glm::max((glm::dvec2(map.max - map.min) / 2.0) - (half * 0.9), 0.0);
  const glm::dvec2 middle(map.centre());
  const glm::dvec2 step = half / 128.0;  // The shadow map's centre moves by whole texels.
  const glm::dvec2 centre = glm::round(glm::clamp(focus, middle - play, middle + play) / step) * step;
  const glm::dmat4 projection =
      glm::ortho(centre.x - half.x, centre.x + half.x, centre.y - half.y, centre.y + half.y, -map.max.z - 4,
                 -std::min(map.min.z, transformedBox(turn, tableUnder(scene.map)).min.z) + 4);
  return {projection * turn, 2 * std::max(half.x, half.y) / scene.quality.shadowPixels};
}

void ShadowMap::begin(int pixels) {
  glBindFramebuffer(GL_FRAMEBUFFER, frame_.name());
  if (pixels != pixels_) {
    pixels_ = pixels;
    bindWithFilter(depth_, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, pixels, pixels, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.name(), 0);
    constexpr GLenum kNoColour = GL_NONE;
    glDrawBuffers(1, &kNoColour);
    glReadBuffer(GL_NONE);
  }
  glViewport(0, 0, pixels, pixels);
  glClear(GL_DEPTH_BUFFER_BIT);
}

}  // namespace hexmap
