#pragma once

#include <string>

#include "base/options.h"
#include "render/gl_context.h"
#include "ui/controls/widgets.h"

namespace hexmap {

/// The editor's window. It is hidden until it is shown, at the size and place that it had, or at a default that suits
/// the display. Making it throws, with a message for the user, if there is no display or no OpenGL 3.3.
class Window {
 public:
  /// `place` has `windowOptions()`.
  explicit Window(const Options& place);

  [[nodiscard]] SDL_Window* window() const { return main_.window(); }
  [[nodiscard]] SDL_GLContext context() const { return main_.handle(); }
  /// Pixels per point.
  [[nodiscard]] float pixelRatio() const {
    int points = 0;
    int pixels = 0;
    SDL_GetWindowSize(window(), &points, nullptr);
    SDL_GL_GetDrawableSize(window(), &pixels, nullptr);
    return points > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(points) : 1;
  }
  /// How much larger than usual the desktop wants text, beyond the pixel ratio.
  [[nodiscard]] float displayScale() const { return scale_; }
  void fillScreen(bool on) const;

  /// Keeps the size and place of an ordinary window while it is maximised or fills the screen.
  void remember(Options& place) const;

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  Video video_;
  float scale_ = 1;
  GlContext main_;
};

/// Puts `text` on the system's clipboard.
void copyText(const std::string& text);

}  // namespace hexmap
