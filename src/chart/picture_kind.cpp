#include "chart/picture_kind.h"

#include <cstring>
#include <iterator>

#include "chart/land/ground.h"
#include "chart/land/inks.h"
#include "chart/land/lettering.h"
#include "chart/land/relief.h"
#include "map/reframe.h"

namespace hexmap {

OptionDeclarations pictureKindOptions(bool full) {
  const std::string_view initial = full ? "true" : "";
  return {{.id = kGridOption, .label = "Grid", .help = "Draw the grid", .initial = initial, .initialInWindow = "true"},
          {.id = kCoordinatesOption, .label = "Hex numbers", .help = "Write each hex's place, in the map's numbering"},
          {.id = kElevationsOption,
           .label = "Captions",
           .help = "Write levels, depths, heights and woods, where they change"},
          {.id = kMarkersOption,
           .label = "Places",
           .help = "Draw the markers with their names, and lettering",
           .initial = initial,
           .initialInWindow = "true"}};
}

TopViewRenderer chartKind() {
  const Option style{.id = kStyleOption,
                     .help = "How a chart is inked",
                     .initial = "colour",
                     .alternatives = {{"colour", "Colour"}, {"parchment", "Parchment"}, {"low-ink", "Low ink"}}};
  const auto with = [](ExportRequest what, const PictureScaleAndOrigin& frame,
                       const std::function<void(const TopViewDrawFunction&)>& use) {
    what.map = withWrap(what.map, false).value();
    const ChartColours inks = inksOf(what.options);
    const ElevationBrightness tones(what.map);
    const MapTextLayer words(what, frame, inks);
    use([&](CellRect pixels, const Progress& progress) {
      Drawing drawing;
      addChartLand(drawing, chartAreaIn(what.map, what.region, frame, pixels), inks, tones, what.options[kGridOption]);
      report(progress, 1, 2);
      words.addTo(drawing, pixels);
      return drawing;
    });
  };
  return {"chart", "Chart", true, OptionDeclarations{style} + pictureKindOptions(true) + decorationOptions(), with};
}

bool isTransparent(const Options& options) {
  return options.find(kTransparentOption) != nullptr && options[kTransparentOption] &&
         options.holds(options.row(kTransparentOption).when);
}

void withMapDrawer(const TopViewRenderer& kind, const ExportRequest& what, const ChartDecorations& decorations,
                   const std::function<void(const TopViewDrawFunction&)>& use) {
  kind.with(what, decorations.frame, [&](const TopViewDrawFunction& drawer) {
    use([&](CellRect pixels, const Progress& progress) {
      VectorPath paper;
      const CellRect area = grown(overlap(pixels, boundsOf(decorations.frame.size)), 2);
      if (!isTransparent(what.options)) paper.addBox(pointOf(area.begin), pointOf(area.end));
      Drawing drawing;
      fill(drawing, paper, opaque(inksOf(what.options).paper));
      std::ranges::move(drawer(pixels, progress), std::back_inserter(drawing));
      std::ranges::copy(decorations.drawing, std::back_inserter(drawing));
      return drawing;
    });
  });
}

std::span<const std::uint8_t> PictureRowReader::operator()(int y) {
  constexpr int kPieceSide = 2048;
  constexpr int kMostBandPixels = 32 << 20;
  if (y >= band_.end) {
    // Stretching a piece of the picture interpolates between neighbouring pixels, so each piece is then drawn with a
    // margin.
    const int margin = stretch_ == glm::dvec2(1) ? 0 : 2;
    const int side = kPieceSide - (4 * margin);
    const int rows = std::min({size_.height - y, side, std::max(1, kMostBandPixels / size_.width)});
    band_ = {size_.width, y, y + rows, band_.channels, std::move(band_.bytes)};
    band_.bytes.resize(static_cast<std::size_t>(band_.channels) * rows * size_.width);
    for (int left = 0; left < size_.width; left += side) {
      report(progress_, y + (1.0 * rows * left / size_.width), size_.height);
      const glm::ivec2 size(std::min(side, size_.width - left), rows);
      const glm::ivec2 first(glm::dvec2(left, y) / stretch_);
      const glm::ivec2 end(glm::ceil(glm::dvec2(left + size.x, y + rows) / stretch_));
      const RgbaImage piece = rasterizer_.draw(plate_(grown({{first.x, first.y}, {end.x, end.y}}, margin), {}), size,
                                               {stretch_, {-left, -y}});
      for (int row = 0; row < rows; ++row) {
        std::uint8_t* out = band_.at(left, y + row);
        for (const OverlayColour& pixel :
             std::span(piece.pixels).subspan(static_cast<std::size_t>(row) * size.x, size.x)) {
          band_.channels == 4 ? std::memcpy(out, &pixel, 4) : std::memcpy(out, &pixel, 3);
          out += band_.channels;
        }
      }
    }
  }
  if (y + 1 == size_.height) report(progress_, 1, 1);
  return {band_.at(0, y), static_cast<std::size_t>(band_.channels) * band_.width};
}

RgbaImage previewOfPicture(const TopViewRenderer& kind, const ExportRequest& what, const PictureScaleAndOrigin& frame,
                           glm::ivec2 most) {
  // The preview of a vector picture is laid out at twice its size and then shrunk, so that minimum font sizes do not
  // make its text look too large.
  PictureScaleAndOrigin small = fitted(frame, kind.vector ? 2 * most : most);
  small.pixelsPerInch *= small.hexPixels / frame.hexPixels;
  const ChartDecorations decorations = decorationsFor(what, small);
  const PictureScaleAndOrigin whole = fitted(decorations.frame, most);
  RgbaImage sprite;
  withMapDrawer(kind, what, decorations, [&](const TopViewDrawFunction& drawer) {
    sprite = Rasterizer().draw(drawer(boundsOf(decorations.frame.size), {}), {whole.size.width, whole.size.height},
                               {glm::dvec2(whole.hexPixels / small.hexPixels)});
  });
  return sprite;
}

}  // namespace hexmap
