#include "chart/paper.h"

#include <iterator>

#include "chart/paper_layout.h"
#include "chart/picture_kind.h"
#include "chart/place_list.h"

namespace hexmap {
namespace {

/// The text and marks in a PDF page's margins are laid out at this many pixels per millimetre.
constexpr double kDots = 10;
constexpr double kPointsPerMillimetre = 72 / kMillimetresPerInch;
constexpr double kKeyMargin = 1.5 * PaperLayout::kMargin;
constexpr double kKeyMillimetresPerPixel = kMillimetresPerInch / kKeyPixelsPerInch;
constexpr Colour kPaperWhite = rgb(0xffffff);
constexpr Colour kMarkRed = rgb(0xb01818);
constexpr double kSmallTextMm = 2.6;
constexpr double kHeadingBaseMm = PaperLayout::kMargin - kSmallTextMm;

/// The drawings on one page, each with its placement in millimetres.
using DrawingsOnPage = std::vector<std::pair<Drawing, DrawingToPageTransform>>;

Caption smallWords(std::string text, double millimetres = kSmallTextMm) {
  return {std::move(text), CaptionStyle::kSans, static_cast<int>(millimetres * kDots), INT_MAX, kPrintersBlack, {}};
}

void addRule(VectorPath& path, glm::dvec2 from, glm::dvec2 to) { path.addLine(std::array{from * kDots, to * kDots}); }

/// Draws a printed page's margins: a heading above the map, and under it a ruler in centimetres and inches for checking
/// the print scale.
Drawing marginsOf(const PaperLayout& sheets, const std::string& heading) {
  // The dimensions of the printed ruler and its text, in millimetres.
  constexpr double kRoomForLongRuler = 170;
  constexpr double kRoomForAdvice = 100;
  constexpr double kGap = 3;
  constexpr double kLongTick = 2;
  constexpr double kShortTick = 1.2;
  constexpr double kInchTick = 1.6;
  constexpr double kLineWidth = 0.15;
  constexpr double kAdviceHeight = 2.3;
  Typesetter typesetter;
  Drawing drawing{textStartingAt(typesetter, smallWords(heading),
                                 glm::dvec2(PaperLayout::kMargin + PaperLayout::kOverlap, kHeadingBaseMm) * kDots)};
  const int centimetres = sheets.room().x > kRoomForLongRuler ? 10 : 5;
  const int inches = centimetres * 2 / 5;
  const double length = inches * kMillimetresPerInch;
  const glm::dvec2 start(PaperLayout::kMargin + PaperLayout::kOverlap, sheets.page.y - PaperLayout::kMargin + kGap);
  VectorPath ruler;
  addRule(ruler, start, start + glm::dvec2(length, 0));
  for (int i = 0; i <= centimetres; ++i)
    addRule(ruler, start + glm::dvec2(10 * i, 0), start + glm::dvec2(10 * i, i % 5 == 0 ? -kLongTick : -kShortTick));
  for (int i = 0; i <= inches; ++i)
    addRule(ruler, start + glm::dvec2(kMillimetresPerInch * i, 0),
            start + glm::dvec2(kMillimetresPerInch * i, kInchTick));
  stroke(drawing, ruler, kPrintersBlack, kLineWidth * kDots);
  const std::string check =
      sheets.room().x > kRoomForAdvice ? "Print at actual size. Centimetres above, inches below." : "";
  drawing.emplace_back(
      textStartingAt(typesetter, smallWords(check, kAdviceHeight), (start + glm::dvec2(length + kGap, 0)) * kDots));
  return drawing;
}

/// Adds a warning at the top right of a printed page if it shows secrets that only the game master should see.
DrawingsOnPage withAudienceMark(DrawingsOnPage layers, const ExportRequest& what, const PaperLayout& sheets) {
  if (!what.showsSecrets) return layers;
  Caption mark = smallWords(std::string(kGameMastersMark));
  mark.ink = opaque(kMarkRed);
  const double width = Typesetter().sizeOf(mark).x;
  const glm::dvec2 right = glm::dvec2(sheets.page.x - PaperLayout::kMargin, kHeadingBaseMm) * kDots;
  layers.emplace_back(Drawing{PlacedText{mark, right - glm::dvec2(width / 2, 0)}},
                      DrawingToPageTransform{glm::dvec2(1 / kDots)});
  return layers;
}

/// Draws cut marks on each side of a printed sheet that adjoins another sheet. They mark the middle of the strip where
/// the two sheets overlap.
void addCutMarks(Drawing& drawing, const PaperLayout& sheets, Offset place) {
  // The dimensions of a printed sheet's cut marks, in millimetres.
  constexpr double kInMargin = 4;
  constexpr double kOverMap = 2;
  constexpr double kLineWidth = 0.2;
  constexpr double kHaloWidth = 0.6;
  VectorPath marks;
  for (const Offset step : {Offset{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    if (std::ranges::count(sheets.places, Offset{place.col + step.col, place.row + step.row}) == 0) continue;
    const int axis = step.col != 0 ? 0 : 1;
    glm::dvec2 from(0);
    from[axis] = PaperLayout::kMargin + (PaperLayout::kOverlap / 2);
    if (step.col + step.row > 0) from[axis] = sheets.page[axis] - from[axis];
    for (const double end :
         {PaperLayout::kMargin - kInMargin, sheets.page[1 - axis] - PaperLayout::kMargin - kOverMap}) {
      from[1 - axis] = end;
      glm::dvec2 to = from;
      to[1 - axis] += kInMargin + kOverMap;
      addRule(marks, from, to);
    }
  }
  stroke(drawing, marks, opaque(kPaperWhite), kHaloWidth * kDots);
  stroke(drawing, marks, kPrintersBlack, kLineWidth * kDots);
}

std::string headingOf(const PaperLayout& sheets, Offset place) {
  if (sheets.counts == glm::ivec2(1)) return fmt::format("Hexes of {:.1f} mm", sheets.hex);
  std::string text = "Sheet " + PaperLayout::labelOf(place);
  for (const auto& [step, side] :
       {std::pair{Offset{0, -1}, "above"}, {{-1, 0}, "left"}, {{1, 0}, "right"}, {{0, 1}, "below"}}) {
    if (const Offset next{place.col + step.col, place.row + step.row}; std::ranges::count(sheets.places, next) > 0)
      text += fmt::format("   ·   {} {}", side, PaperLayout::labelOf(next));
  }
  return text;
}

/// Returns a PDF page with the whole map and its title, legend, scale bar and compass, as large as they fit. If the map
/// is printed on several sheets, this page also outlines the area of each.
DrawingsOnPage wholePage(const TopViewRenderer& kind, ExportRequest what, const PaperLayout& sheets,
                         const Progress& progress = {}) {
  constexpr double kVectorPixelsPerMm = 11;
  constexpr double kRasterPixelsPerMm = 5;
  constexpr double kMostRasterPixels = 2500;
  // The overview page of a map that is printed on several sheets outlines and names each sheet. These lengths are in
  // millimetres.
  constexpr double kOutlineWidth = 0.35;
  constexpr double kHaloWidth = 0.8;
  constexpr Interval kNameHeight{1.5, 9};
  constexpr double kHaloOpacity = 0.8;
  constexpr double kNameShareOfSheet = 0.2;
  PictureScaleAndOrigin frame = sheets.frame;
  if (sheets.overview) {
    frame = fitted(
        frame,
        glm::ivec2(sheets.room() * (kind.vector ? kVectorPixelsPerMm
                                                : std::min(kRasterPixelsPerMm, kMostRasterPixels / sheets.room().x))));
    for (const auto key : {kCoordinatesOption, kElevationsOption}) what.options.set(key, false);
  }
  const ChartDecorations decorations = decorationsFor(what, frame);
  const glm::dvec2 size(decorations.frame.size.width, decorations.frame.size.height);
  const double scale = std::min(sheets.room().x / size.x, sheets.room().y / size.y);
  const glm::dvec2 corner = (sheets.page - (size * scale)) / 2.0;
  DrawingsOnPage layers;
  withMapDrawer(kind, what, decorations, [&](const TopViewDrawFunction& drawer) {
    layers.emplace_back(drawer(boundsOf(decorations.frame.size), progress),
                        DrawingToPageTransform{glm::dvec2(scale), corner, {{corner, corner + (size * scale)}}});
  });
  Drawing margins = marginsOf(
      sheets,
      !sheets.overview
          ? headingOf(sheets, {})
          : fmt::format("Overview. Hexes of {:.1f} mm{}", sheets.hex,
                        sheets.places.size() > 1
                            ? ". Cut each sheet along its marks on the left and above, and lay it over the last."
                            : ""));
  const double shrunk = scale * frame.hexPixels / sheets.hex;
  const glm::dvec2 first = corner + (decorations.frame.pixelOf(frame.corner) * scale);
  const glm::dvec2 last = first + (glm::dvec2(frame.size.width, frame.size.height) * scale);
  for (const Offset place : sheets.counts != glm::ivec2(1) ? sheets.places : std::vector<Offset>()) {
    const glm::dvec2 least =
        first + ((sheets.cornerOf(place) + (glm::min(pointOf(place), 1.0) * (PaperLayout::kOverlap / 2))) * shrunk);
    const glm::dvec2 most =
        glm::min(last, first + ((sheets.cornerOf(place) + sheets.room() - (PaperLayout::kOverlap / 2)) * shrunk));
    VectorPath box;
    box.addBox(least * kDots, most * kDots);
    stroke(margins, box, opaque(kPaperWhite, kHaloOpacity), kHaloWidth * kDots);
    stroke(margins, box, opaque(kMarkRed), kOutlineWidth * kDots);
    Caption name = smallWords(PaperLayout::labelOf(place), std::clamp(kNameShareOfSheet * shrunk * sheets.room().x,
                                                                      kNameHeight.min, kNameHeight.max));
    std::tie(name.ink, name.halo) = std::pair(opaque(kMarkRed), opaque(kPaperWhite));
    margins.emplace_back(PlacedText{name, (least + most) * (kDots / 2)});
  }
  layers.emplace_back(std::move(margins), DrawingToPageTransform{glm::dvec2(1 / kDots)});
  return layers;
}

DrawingsOnPage sheetPage(const TopViewDrawFunction& drawer, const PaperLayout& sheets, Offset place) {
  const double scale = kMillimetresPerInch / sheets.frame.pixelsPerInch;
  const glm::dvec2 corner = sheets.cornerOf(place);
  const glm::ivec2 first(glm::floor(corner / scale));
  const glm::ivec2 end(glm::ceil((corner + sheets.room()) / scale));
  Drawing margins = marginsOf(sheets, headingOf(sheets, place));
  addCutMarks(margins, sheets, place);
  return {{drawer({{first.x, first.y}, {end.x, end.y}}, {}),
           {glm::dvec2(scale),
            PaperLayout::kMargin - corner,
            {{glm::dvec2(PaperLayout::kMargin), sheets.page - PaperLayout::kMargin}}}},
          {margins, {glm::dvec2(1 / kDots)}}};
}

/// Returns the size of the area that the printed list of places may fill on a page, in pixels at `kKeyPixelsPerInch`.
glm::dvec2 keyRoomOf(const PaperLayout& sheets) { return (sheets.page - (2 * kKeyMargin)) / kKeyMillimetresPerPixel; }

DrawingToPageTransform scaledBy(DrawingToPageTransform projection, double scale) {
  if (projection.clip) projection.clip = {projection.clip->first * scale, projection.clip->second * scale};
  return {projection.scale * scale, projection.shift * scale, projection.clip};
}

/// Writes one PDF page. It may hold a million hex numbers, so it is drawn in batches, and progress is reported before
/// each.
void writePage(PdfWriter& pdf, DrawingsOnPage layers, const Progress& progress) {
  constexpr std::ptrdiff_t kBatch = 2000;
  std::size_t total = 0;
  for (const auto& layer : layers) total += layer.first.size();
  std::size_t done = 0;
  for (auto& [drawing, projection] : layers) {
    for (auto first = drawing.begin(); first != drawing.end();) {
      report(progress, done, total);
      const auto end = first + std::min(kBatch, drawing.end() - first);
      const Drawing batch(std::make_move_iterator(first), std::make_move_iterator(end));
      pdf.draw(batch, scaledBy(projection, kPointsPerMillimetre));
      done += batch.size();
      first = end;
    }
  }
  pdf.endPage(progress);
  report(progress, 1, 1);
}

}  // namespace

Result<std::string> describePaper(const ExportRequest& what) {
  const Result<PaperLayout> sheets = sheetsFor(what);
  if (!sheets) return std::unexpected(sheets.error());
  const std::size_t mapSheets = sheets->places.size();
  const bool listed = what.options[kKeyOption];
  const std::size_t keySheets =
      listed ? countPlaceListPages(what, keyRoomOf(*sheets), PaperLayout::kMost - mapSheets) : 0;
  const std::size_t count = mapSheets + keySheets;
  if (count > PaperLayout::kMost)
    return failure(
        "with the list of places, that would take more than the limit of {} sheets; leave the list out, choose larger "
        "paper, or export a part of the map",
        PaperLayout::kMost);
  std::string aboutKey = listed ? "\nThere are no places to list." : "";
  if (keySheets > 0)
    aboutKey = fmt::format("\nThe map takes {} of them, and the list of places {}.", mapSheets, keySheets);
  return fmt::format("{} of {:g} x {:g} mm{}, with hexes of {:.1f} mm ({:.2f} inches). Print at actual size.{}",
                     count == 1 ? "One sheet" : fmt::format("{} sheets", count), sheets->page.x, sheets->page.y,
                     sheets->overview ? " after an overview" : "", sheets->hex, sheets->hex / kMillimetresPerInch,
                     aboutKey);
}

void writePaper(const TopViewRenderer& kind, const ExportRequest& what, const ByteSink& sink,
                const Progress& progress) {
  const PaperLayout sheets = sheetsFor(what).value();
  PdfWriter pdf(sink, sheets.page * kPointsPerMillimetre);
  // The page count of the printed list of places is not known in advance, so each of its pages takes half of what
  // remains of the progress bar.
  const std::size_t pages = sheets.places.size() + (sheets.overview ? 1 : 0) + (what.options[kKeyOption] ? 1 : 0);
  const double step = 1.0 / static_cast<double>(std::max<std::size_t>(pages, 1));
  double done = 0;
  const auto addPage = [&](DrawingsOnPage layers, double share) {
    const double from = std::exchange(done, std::min(done + share, 1.0));
    writePage(pdf, withAudienceMark(std::move(layers), what, sheets), partOf(progress, from, done));
  };
  if (sheets.fitted || sheets.overview) {
    done = step / 2;
    addPage(wholePage(kind, what, sheets, partOf(progress, 0, done)), step / 2);
  }
  if (!sheets.fitted) {
    withMapDrawer(kind, what, {sheets.frame}, [&](const TopViewDrawFunction& drawer) {
      for (const Offset place : sheets.places) addPage(sheetPage(drawer, sheets, place), step);
    });
  }
  if (what.options[kKeyOption])
    typesetPlaceList(what, keyRoomOf(sheets), [&](const Drawing& page) {
      addPage({{page, {glm::dvec2(kKeyMillimetresPerPixel), glm::dvec2(kKeyMargin)}}}, (1 - done) / 2);
    });
  pdf.finish();
  report(progress, 1, 1);
}

RgbaImage previewOfPaper(const TopViewRenderer& kind, const ExportRequest& what, glm::ivec2 most) {
  PaperLayout sheets = sheetsFor(what).value();
  const double scale = std::min(most.x / sheets.page.x, most.y / sheets.page.y);
  if (!kind.vector && !sheets.overview) sheets.frame = fitted(sheets.frame, most);
  RgbaImage page(glm::max(glm::ivec2(sheets.page * scale), 1));
  std::ranges::fill(page.pixels, opaque(kPaperWhite));
  for (const auto& [drawing, projection] : withAudienceMark(wholePage(kind, what, sheets), what, sheets)) {
    const RgbaImage layer = Rasterizer().draw(drawing, page.size, scaledBy(projection, scale));
    forEachIn(page.bounds(), [&](Offset at) { page.paint(at, layer.pixels[(at.row * page.size.x) + at.col], 255); });
  }
  return page;
}

}  // namespace hexmap
