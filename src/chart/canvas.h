#pragma once

#include "base/progress.h"
#include "chart/drawing.h"

namespace hexmap {

/// The transform from a 2D drawing to the image or page that it is painted on: each point is multiplied by `scale`, and
/// then moved by `shift`.
struct DrawingToPageTransform {
  glm::dvec2 scale{1};
  glm::dvec2 shift{0};
  /// Two opposite corners of the clipping rectangle, in the coordinates of the output image or page.
  std::optional<std::pair<glm::dvec2, glm::dvec2>> clip;
};

class CairoPainter;

/// Turns drawings into pixels. Only one thread may use a rasterizer at a time.
class Rasterizer {
 public:
  static constexpr int kLongestSide = 32'767;

  Rasterizer();

  /// Renders a vector drawing to a bitmap. Pixels that the drawing does not cover are transparent.
  RgbaImage draw(const Drawing& drawing, glm::ivec2 size, const DrawingToPageTransform& projection);

 private:
  std::shared_ptr<CairoPainter> painter_;
};

/// Writes a PDF, page by page. Positions are in points from the top left corner of the page.
class PdfWriter {
 public:
  /// The output callback `sink` must outlive the PDF writer.
  PdfWriter(const ByteSink& sink, glm::dvec2 page);

  void draw(const Drawing& drawing, const DrawingToPageTransform& projection);
  /// Writes out the current PDF page, which can take seconds. `progress` is called repeatedly with the value 1, only so
  /// that it can cancel the export.
  void endPage(const Progress& progress);
  /// Writes the end of the PDF, without which the file is incomplete.
  void finish();

 private:
  struct CairoPdfState;
  std::shared_ptr<CairoPdfState> state_;
};

}  // namespace hexmap
