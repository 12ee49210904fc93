#pragma once

#include "base/progress.h"
#include "chart/drawing.h"

namespace hexmap {

/// Where a drawing goes: each of its points is multiplied by `scale`, and moved by `shift`.
struct Projection {
  glm::dvec2 scale{1};
  glm::dvec2 shift{0};
  std::optional<std::pair<glm::dvec2, glm::dvec2>> clip;  ///< The corners, once placed, of all that shows.
};

class Painter;

/// Turns drawings into pixels. One thread at a time.
class Rasterizer {
 public:
  static constexpr int kLongestSide = 32'767;

  Rasterizer();

  /// What it leaves bare is transparent.
  Sprite draw(const Drawing& drawing, glm::ivec2 size, const Projection& projection);

 private:
  std::shared_ptr<Painter> painter_;
};

/// Writes a PDF, page by page. Its unit is the point, from the top left corner.
class PdfWriter {
 public:
  /// `sink` must outlive it.
  PdfWriter(const Sink& sink, glm::dvec2 page);

  void draw(const Drawing& drawing, const Projection& projection);
  /// A crowded page takes seconds. `progress` is told only that it is all drawn, again and again, so that it can
  /// cancel.
  void endPage(const Progress& progress);
  /// Without this, the file is not whole.
  void finish();

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace hexmap
