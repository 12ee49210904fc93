#pragma once

#include <optional>

#include <glm/glm.hpp>

#include "map/map.h"
#include "support/images.h"
#include "support/system.h"

struct _XDisplay;  // NOLINT: Xlib's name for a display, declared here to keep its macros out of the tests.

namespace hexmap::test {

/// A virtual X display of 1280 x 720 points with the real program on it, worked by real input events.
class Desktop {
 public:
  explicit Desktop(int scale = 1);
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  /// Starts the editor in place of any other, and waits until its window has drawn and has the keyboard.
  void start(const std::vector<std::string>& arguments = {});
  /// The words that run a command on this display, with its home.
  [[nodiscard]] std::vector<std::string> command(const std::vector<std::string>& words) const;

  /// From words for xdotool, such as "mousemove 10 20 click 1".
  [[nodiscard]] std::vector<std::string> xdotool(const std::string& words) const;
  void input(const std::string& words) const;
  void type(const std::string& text) const;
  void click(glm::ivec2 pixel) const;
  void drag(glm::ivec2 from, glm::ivec2 to, int button = 1) const;
  /// Runs a command through the command search.
  void runCommand(const std::string& name) const;
  void removeFocus() const;
  /// Ends the X server under the editor.
  void endDisplay();
  /// Does what a file manager does when a file is dragged onto the window.
  void dropFile(const Path& path) const;

  [[nodiscard]] Image screenshot() const;
  /// Paints over the top left corner of the editor's window, which the next frame that it draws will undo.
  void scribble(Colour colour) const;
  [[nodiscard]] std::string title() const;
  [[nodiscard]] bool waitForTitle(const std::string& wanted) const;
  [[nodiscard]] bool waitForColour(glm::ivec2 pixel, Colour colour) const;

  /// The middle of the first square of exactly that colour in the side panel below the tool's options.
  [[nodiscard]] glm::ivec2 swatch(Colour colour) const;
  /// Where a cell is in the view that the editor opens `opened` with. `map` may have been edited since.
  [[nodiscard]] glm::ivec2 cell(const Map& opened, Offset at) const;

  /// The maps of all recovery copies.
  [[nodiscard]] std::vector<Map> recoveryCopies() const;

  [[nodiscard]] unsigned long window() const { return window_; }

  Scratch home;
  std::vector<std::string> wrapper;  ///< Words that go before the editor's own.
  std::vector<std::string> program{HEXMAP_PROGRAM};
  std::optional<Process> editor;

 private:
  int scale_;
  Process server_;
  std::string name_;
  _XDisplay* display_ = nullptr;
  unsigned long window_ = 0;
};

}  // namespace hexmap::test
