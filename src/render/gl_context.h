#pragma once

#include <functional>
#include <mutex>

#include <SDL.h>

namespace hexmap {

/// An OpenGL 3.3 core context with its hidden window. The context is current once it is made. Both constructors throw,
/// with a message for the user, if OpenGL 3.3 is not available.
class GlContext {
 public:
  /// Makes an OpenGL context for drawing off screen, with or without a display. It starts and shuts down SDL's video
  /// subsystem itself, so it must be the only context.
  GlContext();
  /// Makes an OpenGL context for the editor's window. SDL's video subsystem must be running.
  GlContext(SDL_Rect place, Uint32 windowFlags);
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext();

  [[nodiscard]] SDL_Window* window() const { return window_; }
  [[nodiscard]] SDL_GLContext handle() const { return context_; }
  /// Runs `draw` with this OpenGL context current on the calling thread, which must have no other current context.
  /// Calls from several threads take turns.
  void use(const std::function<void()>& draw) const;

 private:
  bool open(SDL_Rect place, Uint32 flags);

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  bool ownsVideo_ = false;
  mutable std::mutex inUse_;
};

}  // namespace hexmap
