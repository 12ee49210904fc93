#pragma once

#include <functional>
#include <mutex>

#include <SDL.h>

namespace hexmap {

/// An OpenGL 3.3 core context with its hidden window. The context is current once it is made. Both constructors throw,
/// with a message for the user, if there is no such OpenGL.
class GlContext {
 public:
  /// Makes a context for drawing off screen, with or without a display. It starts and ends SDL's video itself, so it
  /// must be the only context.
  GlContext();
  /// Makes a context for the editor's window. SDL's video must be running.
  GlContext(SDL_Rect place, Uint32 windowFlags);
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext();

  [[nodiscard]] SDL_Window* window() const { return window_; }
  [[nodiscard]] SDL_GLContext handle() const { return context_; }
  /// Runs `draw` with this context current on the calling thread, which must have no other. Calls from several threads
  /// take turns.
  void use(const std::function<void()>& draw) const;

 private:
  bool open(SDL_Rect place, Uint32 flags);

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  bool ownsVideo_ = false;
  mutable std::mutex inUse_;
};

}  // namespace hexmap
