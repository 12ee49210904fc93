#include "render/target.h"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "render/gl_limits.h"

namespace hexmap {

void RenderTarget::begin(glm::ivec2 pixels, int samples) {
  if (pixels != pixels_ || samples != samples_) {
    pixels_ = pixels;
    samples_ = samples;
    const auto attach = [&](const GlFramebuffer& frame, GLenum point, const GlRenderbuffer& buffer, GLenum format,
                            int count) {
      glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
      glRenderbufferStorageMultisample(GL_RENDERBUFFER, count, format, pixels.x, pixels.y);
      glBindFramebuffer(GL_FRAMEBUFFER, frame.name());
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer.name());
    };
    if (samples > 0) attach(resolved_, GL_COLOR_ATTACHMENT0, resolvedColour_, GL_RGBA8, 0);
    attach(drawn_, GL_COLOR_ATTACHMENT0, colour_, GL_RGBA8, samples);
    attach(drawn_, GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      pixels_ = {};
      throw RenderError(fmt::format("OpenGL cannot draw a picture of {} x {} pixels", pixels.x, pixels.y));
    }
  }
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_.name());
  glViewport(0, 0, pixels.x, pixels.y);
}

void RenderTarget::end() const {
  if (samples_ > 0) copyTo(drawn_.name(), resolved_.name(), {0, 0});
}

void RenderTarget::beginRetouching() {
  glBindFramebuffer(GL_FRAMEBUFFER, finished());
  bindWithFilter(copy_, GL_LINEAR);
  glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, pixels_.x, pixels_.y, 0);
}

void RenderTarget::clearWindow() {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(0.13F, 0.145F, 0.17F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

void RenderTarget::copyToWindow(glm::ivec2 corner) const {
  // The window is cleared first, since at a fractional display scale a line of pixels can stay uncovered between the 3D
  // view and the editor's panels.
  clearWindow();
  copyTo(finished(), 0, corner);
}

void RenderTarget::copyTo(GLuint from, GLuint to, glm::ivec2 corner) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  const glm::ivec2 end = corner + pixels_;
  glBlitFramebuffer(0, 0, pixels_.x, pixels_.y, corner.x, corner.y, end.x, end.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, to);
}

std::vector<std::uint8_t> RenderTarget::readPixels(int channels) const {
  // WebGL can read pixels only as RGBA, so if RGB is wanted the alpha channel is dropped afterwards.
  std::vector<std::uint8_t> bytes(std::size_t{4} * pixels_.x * pixels_.y);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, finished());
  glReadPixels(0, 0, pixels_.x, pixels_.y, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
  if (channels == 3) {
    for (std::size_t pixel = 1; pixel < bytes.size() / 4; ++pixel)
      std::memmove(&bytes[3 * pixel], &bytes[4 * pixel], 3);
    bytes.resize(bytes.size() / 4 * 3);
    return bytes;
  }
  for (std::size_t at = 0; at < bytes.size(); at += 4) {
    if (bytes[at + 3] == 255) continue;
    for (std::uint8_t& channel : std::span(&bytes[at], 3))
      channel = static_cast<std::uint8_t>(std::min(255, channel * 255 / std::max<int>(bytes[at + 3], 1)));
  }
  return bytes;
}

}  // namespace hexmap
