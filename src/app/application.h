#pragma once

#include "app/map_display.h"
#include "app/panel_host.h"
#include "editor/editor.h"

namespace hexmap {

/// Asks the main loop to run a frame soon. Any thread may call this, `redrawApplication` and `requestTermination`.
void wakeApplication();
/// Asks the main loop to run a frame soon and to redraw the window in it.
void redrawApplication();
/// Asks the main loop to quit the editor soon, without asking the user to confirm.
void requestTermination();

/// Connects the editor to its window, handling input and drawing. It has no main loop and never blocks: its owner calls
/// `frame` repeatedly.
class Application {
 public:
  /// An `Application` holds all OpenGL objects and none of the user's work, so it can be recreated at any time.
  Application(const Window& window, Editor& editor);

  /// Shows the window, offers to recover any unsaved maps, and opens `file` if there is one.
  void begin(const std::optional<Path>& file);

  /// Runs one iteration of the main loop: handles queued events and timers, and redraws if anything has changed.
  /// Returns when it should next be called, on the clock of `secondsNow`, or nothing if it can wait for the next event.
  std::optional<double> frame();
  // The web build calls `drop` and `moveFingers` for input that SDL has no event for. Positions are in window points.
  void drop(const Path& file, glm::ivec2 place);
  /// Moves the camera for a two-finger gesture centred on the window position `place`. The fingers have moved by
  /// `drag`, spread by a factor, and rotated clockwise by an angle in degrees.
  void moveFingers(glm::dvec2 place, glm::dvec2 drag, double spread, double turn);

  /// Returns whether the user has quit, or the operating system has asked the program to terminate.
  [[nodiscard]] bool over() const { return terminated_ || editor_.finished; }

 private:
  [[nodiscard]] Tab& tab() const { return *editor_.workspace.active; }
  void handle(const SDL_Event& event);
  void deliver(const SDL_Event& event);
  [[nodiscard]] std::optional<glm::dvec2> mouseOnMap() const;
  void handleMotion(const SDL_Event& event);
  void handleButton(const SDL_Event& event);
  void handleKey(const SDL_Event& event);
  void handleWindow(const SDL_Event& event);
  void handlePinch(const SDL_MultiGestureEvent& pinch);
  void followKeyboard();
  void handleDrop(const SDL_DropEvent& event);
  /// Renders the map into its render target and lays out its labels. Returns whether rendering succeeded.
  bool drawMap();
  void draw();

  const Window& window_;
  Editor& editor_;
  ImGuiHost panels_;
  MapDisplay display_;
  std::deque<SDL_Event> pending_;  ///< Queued input events, held back for the first 0.1 s of a background job.
  bool changed_ = true;
  bool terminated_ = false;
  double lastMoveSeconds_ = 0;
  FrameStatistics statistics_;
};

}  // namespace hexmap
