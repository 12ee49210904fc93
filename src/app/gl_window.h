#pragma once

#include <memory>

#include <SDL.h>

#include "editor/settings.h"

namespace hexmap {

/// A window with a current OpenGL 3.3 core context. There is one at a time. Both ways to make one throw, with a
/// message for the user, if there is no display or no such OpenGL.
class GlWindow {
 public:
  /// Hidden until it is shown, at the size and place that it had, or at a default that suits the display.
  explicit GlWindow(const WindowSettings& settings);
  /// For drawing off screen, with or without a display.
  GlWindow();
  GlWindow(const GlWindow&) = delete;
  GlWindow& operator=(const GlWindow&) = delete;
  ~GlWindow();

  [[nodiscard]] SDL_Window* window() const { return window_; }
  [[nodiscard]] SDL_GLContext context() const { return context_; }

  /// Runs `draw` in a second context, which another thread may use while this one goes on. One thread at a time.
  void drawAside(const std::function<void()>& draw) const;

  /// Pixels per point.
  [[nodiscard]] float pixelRatio() const;
  /// How much larger than usual the desktop wants text, beyond the pixel ratio.
  [[nodiscard]] float displayScale() const { return scale_; }

  /// Keeps the size and place of an ordinary window while it is maximised.
  void remember(WindowSettings& settings) const;

 private:
  bool open(SDL_Rect place, Uint32 flags);

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;

  SDL_Window* asideWindow_ = nullptr;
  SDL_GLContext asideContext_ = nullptr;
  float scale_ = 1;
};

}  // namespace hexmap
