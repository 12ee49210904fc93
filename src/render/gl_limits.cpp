#include "render/gl_limits.h"

#include <glad/gl.h>

#include "art/photo.h"
#include "base/text.h"

namespace hexmap {
namespace {

int driverLimit(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

}  // namespace

int largestTextureSide() {
  constexpr int kGuaranteed = 2048;
  // A lost WebGL context reports a maximum texture size of 0, so the result is at least the size that WebGL 2
  // guarantees.
  return std::max(driverLimit(GL_MAX_TEXTURE_SIZE), kGuaranteed);
}

RenderQuality withinDriverLimits(RenderQuality quality) {
  quality.shadowPixels = std::min(quality.shadowPixels, largestTextureSide());
  quality.samples = std::min(quality.samples, driverLimit(GL_MAX_SAMPLES));
  return quality;
}

void uploadPicture(const RgbaImage& picture) {
  const glm::ivec2 size = glm::min(picture.size, largestTextureSide());
  const RgbaImage shrunk = size == picture.size ? RgbaImage() : resized(picture, size);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               (size == picture.size ? picture : shrunk).pixels.data());
}

bool isSoftwareRenderer(std::string_view name) {
  static constexpr std::array<std::string_view, 6> kWords{
      "llvmpipe", "softpipe", "swiftshader", "basic render driver", "software renderer", "software rasterizer"};
  return std::ranges::any_of(kWords, [lower = lowerCase(name)](std::string_view word) { return lower.contains(word); });
}

}  // namespace hexmap
