#pragma once

#include <string>

#include "base/options.h"
#include "render/gl_context.h"
#include "ui/controls/widgets.h"

namespace hexmap {

/// The editor's window. It starts hidden, with its last size and position or with a default that suits the display. The
/// constructor throws, with a message for the user, if there is no display or no OpenGL 3.3.
class Window {
 public:
  /// Creates the window. `place` holds its saved position and size, as the options of `windowOptions()`.
  explicit Window(const Options& place);

  [[nodiscard]] SDL_Window* window() const { return main_.window(); }
  [[nodiscard]] SDL_GLContext context() const { return main_.handle(); }
  /// Returns the device pixel ratio: the number of physical pixels per logical point of the window.
  [[nodiscard]] float pixelRatio() const {
    int points = 0;
    int pixels = 0;
    SDL_GetWindowSize(window(), &points, nullptr);
    SDL_GL_GetDrawableSize(window(), &pixels, nullptr);
    return points > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(points) : 1;
  }
  /// Returns the desktop's text scale factor, which applies on top of the device pixel ratio.
  [[nodiscard]] float displayScale() const { return scale_; }
  void fillScreen(bool on) const;

  /// Stores the window's size and position in the options `place`. While the window is maximised or full screen, the
  /// previously stored size and position are kept.
  void remember(Options& place) const;

 private:
  struct SdlVideo {
    SdlVideo();
    SdlVideo(const SdlVideo&) = delete;
    SdlVideo& operator=(const SdlVideo&) = delete;
    ~SdlVideo() { SDL_Quit(); }
  };

  SdlVideo video_;
  float scale_ = 1;
  GlContext main_;
};

/// Puts `text` on the system's clipboard.
void copyText(const std::string& text);

}  // namespace hexmap
