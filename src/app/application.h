#pragma once

#include "app/map_display.h"
#include "app/panel_host.h"
#include "editor/editor.h"

namespace hexmap {

/// Makes the next frame run soon. Any thread may call this function and the two below.
void wakeApplication();
/// Makes the next frame run soon, and redraw the window.
void redrawApplication();
/// Makes the next frame run soon, and end the editor without asking.
void requestTermination();

/// The editor in its window. It has no loop of its own and never waits: whoever owns it calls `frame`.
class Application {
 public:
  /// An application holds all OpenGL objects and none of the user's work, so it can be recreated at any time.
  Application(const Window& window, Editor& editor);

  /// Shows the window, offers to recover any unsaved maps, and opens `file` if there is one.
  void begin(const std::optional<Path>& file);

  /// Handles the events that have come, does what is due, and draws if anything has changed. Returns when it next wants
  /// to run, on the clock of `secondsNow`, or nothing if it can wait for the next event.
  std::optional<double> frame();
  // The browser calls the next two functions for input that SDL has no event for. Positions are in the window's points.
  void drop(const Path& file, glm::ivec2 place);
  /// Moves the camera for two fingers around `place`, which have moved by `drag`, spread by a factor and turned
  /// clockwise by degrees.
  void moveFingers(glm::dvec2 place, glm::dvec2 drag, double spread, double turn);

  /// Whether the user has quit, or the system has asked for the end.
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
  /// Draws the map into its render target and lays out its labels. Returns whether there is a picture.
  bool drawMap();
  void draw();

  const Window& window_;
  Editor& editor_;
  PanelHost panels_;
  MapDisplay display_;
  std::deque<SDL_Event> pending_;  ///< Events wait here during a job's first tenth of a second.
  bool changed_ = true;
  bool terminated_ = false;
  double lastMoveSeconds_ = 0;
  FrameStatistics statistics_;
};

}  // namespace hexmap
