#include "chart/paper_layout.h"

#include <charconv>

#include "base/numbers.h"
#include "chart/canvas.h"
#include "chart/decorations.h"
#include "chart/land/chart_area.h"
#include "exchange/pictures/picture_frame.h"
#include "map/reframe.h"
#include "text/occupied_boxes.h"

namespace hexmap {
namespace {

std::optional<glm::dvec2> paperSize(std::string_view typed) {
  constexpr std::array<std::pair<std::string_view, glm::dvec2>, 9> kPapers{{{"a5", {148, 210}},
                                                                            {"a4", {210, 297}},
                                                                            {"a3", {297, 420}},
                                                                            {"a2", {420, 594}},
                                                                            {"a1", {594, 841}},
                                                                            {"a0", {841, 1189}},
                                                                            {"letter", {215.9, 279.4}},
                                                                            {"legal", {215.9, 355.6}},
                                                                            {"tabloid", {279.4, 431.8}}}};
  constexpr Interval kSideMm{80, 5000};
  std::string text = lowerCase(typed);
  std::erase(text, ' ');
  for (const auto& [name, size] : kPapers) {
    if (text == name) return size;
  }
  glm::dvec2 size(0);
  std::string_view unit = text;
  size.x = takeLeading<double>(unit).value_or(0);
  if (!unit.starts_with('x')) return std::nullopt;
  unit.remove_prefix(1);
  size.y = takeLeading<double>(unit).value_or(0);
  if (unit == "in") size *= kMillimetresPerInch;
  const bool good = (unit.empty() || unit == "mm" || unit == "in") && size.x >= kSideMm.min && size.y >= kSideMm.min &&
                    size.x <= kSideMm.max && size.y <= kSideMm.max;
  return good ? std::optional(size) : std::nullopt;
}

glm::dvec2 sizeOnPaper(const PictureScaleAndOrigin& frame) {
  return glm::dvec2(frame.size.width, frame.size.height) * (kMillimetresPerInch / frame.pixelsPerInch);
}

PaperLayout cutInto(glm::dvec2 page, const ExportRequest& what, const PictureScaleAndOrigin& frame) {
  constexpr int kMostLookedAt = 10'000;
  PaperLayout sheets{page, frame};
  const glm::dvec2 counts = glm::max(
      glm::ceil(((sizeOnPaper(frame) - PaperLayout::kOverlap) / (sheets.room() - PaperLayout::kOverlap)) - 1e-3), 1.0);
  sheets.counts = glm::min(counts, 1.0 * kMostLookedAt);
  if (counts.x * counts.y > kMostLookedAt) return sheets;
  const double pixels = frame.pixelsPerInch / kMillimetresPerInch;
  forEachIn(CellRect{{}, {sheets.counts.x, sheets.counts.y}}, [&](Offset place) {
    const glm::ivec2 first(sheets.cornerOf(place) * pixels);
    const glm::ivec2 end((sheets.cornerOf(place) + sheets.room()) * pixels);
    const CellRect area{{first.x, first.y}, {end.x, end.y}};
    const ChartedMapArea land = chartAreaIn(what.map, what.region, frame, area);
    bool any = false;
    land.forEachCell([&](Offset at, const HexCell&) {
      any = any || !overlap(area, boxAround(land.pixelOf(at),
                                            glm::ivec2(latticeUnit(what.map.grid.layout()) * land.pixels(2))))
                        .empty();
    });
    if (any) sheets.places.push_back(place);
  });
  return sheets;
}

PaperLayout fittedTo(glm::dvec2 page, const ExportRequest& what, double pixelsPerInch) {
  const Layout layout = what.map.grid.layout();
  const glm::dvec2 hexes = hexesAcross(shapeThrough(layout, what.region));
  const glm::dvec2 room = page - (2 * PaperLayout::kMargin);
  const double hex = std::min(room.x / hexes.x, room.y / hexes.y);
  PictureScaleAndOrigin frame = frameAt(layout, what.region, hex * pixelsPerInch / kMillimetresPerInch);
  frame.pixelsPerInch = pixelsPerInch;
  const glm::dvec2 share = room / sizeOnPaper(decorationsFor(what, frame).frame);
  return {page, frame, true, glm::ivec2(1), {{}}, hex * std::min(share.x, share.y)};
}

}  // namespace

OptionDeclarations paperOptions(bool vector) {
  OptionDeclarations rows{
      {.id = kPaperOption,
       .label = "Paper",
       .help = "A5 to A0, Letter, Legal, Tabloid, or a size such as 500x700 in millimetres or 24x36in",
       .initial = "a4",
       .alternatives = {{"a4", "A4"}, {"letter", "Letter"}, {"a3", "A3"}},
       .unit = "a4|letter|a3|WxH",
       .accepts = [](std::string_view typed) { return paperSize(typed).has_value(); }}};
  for (Option row : hexSizeOptions(OptionAvailability::kEverywhere)) {
    if (row.id == kUnitOption)
      std::tie(row.label, row.initial, row.alternatives) = std::tuple(
          "Size", "sheet", std::vector<OptionChoice>{{"sheet", "One sheet"}, {"inches", "Inches"}, {"mm", "mm"}});
    if (row.id == kDpiOption) row.when = {};
    if (row.id != kHexPixelsOption && (row.id != kDpiOption || !vector)) rows.push_back(row);
  }
  rows.push_back({.id = kKeyOption,
                  .label = "List the places",
                  .help = "Add the places in hex order; for the game master, with their notes"});
  return rows;
}

glm::dvec2 PaperLayout::cornerOf(Offset place) const {
  return counts == glm::ivec2(1) ? (sizeOnPaper(frame) - room()) / 2.0 : pointOf(place) * (room() - kOverlap);
}

std::string PaperLayout::labelOf(Offset place) {
  std::string letters;
  for (int rest = place.row + 1; rest > 0; rest = (rest - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + ((rest - 1) % 26)));
  return letters + std::to_string(place.col + 1);
}

Result<PaperLayout> sheetsFor(const ExportRequest& what) {
  constexpr double kLargestHex = 500;
  constexpr double kSmallestFittedHex = 0.8;
  constexpr int kMostCells = 1 << 20;
  constexpr double kVectorPixelsPerInch = 300;
  constexpr double kMostSheetPixels = 100e6;
  if (what.region.area() > kMostCells)
    return failure("paper can hold at most {} hexes; export a part of the map", kMostCells);
  const Options& options = what.options;
  const glm::dvec2 upright = paperSize(options[kPaperOption]).value();
  const glm::dvec2 across(upright.y, upright.x);
  const double pixelsPerInch = options.find(kDpiOption) != nullptr ? options[kDpiOption] : kVectorPixelsPerInch;
  const double pixels = pixelsPerInch / kMillimetresPerInch;
  if (options.find(kDpiOption) != nullptr && (upright.x * upright.y * pixels * pixels > kMostSheetPixels ||
                                              std::max(upright.x, upright.y) * pixels > Rasterizer::kLongestSide))
    return failure("a sheet would have more than 100 megapixels; use fewer dots an inch");
  // A PDF export has no hex size in pixels. There, `HexSizeUnit::kPixels` means that the map is fitted to one sheet.
  if (options[kUnitOption] == HexSizeUnit::kPixels) {
    PaperLayout one = std::ranges::max({fittedTo(upright, what, pixelsPerInch), fittedTo(across, what, pixelsPerInch)},
                                       {}, &PaperLayout::hex);
    if (one.hex < kSmallestFittedHex)
      return failure(
          "on one sheet a hex would be {:.2g} mm wide, which is too small to read; choose larger paper, give a hex "
          "width to use several sheets, or export a part of the map",
          one.hex);
    return one;
  }

  const double hex = options[kUnitOption] == HexSizeUnit::kMm ? options[kHexMmOption]
                                                              : options[kHexInchesOption] * kMillimetresPerInch;
  if (hex > kLargestHex) return failure("a hex can be at most {} mm wide on paper", kLargestHex);
  PictureScaleAndOrigin frame = frameAt(what.map.grid.layout(), what.region, hex * pixels);
  frame.pixelsPerInch = pixelsPerInch;
  const auto countOf = [](const PaperLayout& each) {
    return each.places.empty() ? std::size_t{1} * each.counts.x * each.counts.y : each.places.size();
  };
  PaperLayout sheets = std::ranges::min({cutInto(upright, what, frame), cutInto(across, what, frame)}, {}, countOf);
  if (countOf(sheets) > PaperLayout::kMost)
    return failure(
        "that would take {} sheets, and the limit is {}; make the hexes smaller, or export a part of the map",
        countOf(sheets), PaperLayout::kMost);
  sheets.hex = hex;
  sheets.overview =
      sheets.counts != glm::ivec2(1) || !decorationsFor(what, fitted(frame, {1000, 1000})).drawing.empty();
  return sheets;
}

}  // namespace hexmap
