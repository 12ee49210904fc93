#include <cmath>

#include "ui/controls/widgets.h"
#include "ui/map_view/map_view.h"
#include "ui/theme.h"

namespace hexmap {

// This file draws the annotations on the map: hex numbers, names, place pins and measurements.

namespace {

constexpr ImU32 kShade = IM_COL32(0, 0, 0, 170);

ImVec2 pointOf(const MapView& view, glm::dvec2 pixel) {
  const glm::vec2 point(view.screen.toWindow(pixel));
  return {point.x, point.y};
}

float textSizeOf(const CellLabel& label) {
  return std::round(em(label.kind == CellLabel::CellLabelKind::kNumber ? 0.8F : 1));
}

ImVec2 sizeOfLabel(const CellLabel& label) {
  return ImGui::GetFont()->CalcTextSizeA(textSizeOf(label), FLT_MAX, 0, label.text.c_str());
}

/// Returns a hex label's bounding box in pixels. The box is shorter than a line of text, since digits do not fill the
/// line height.
CellRect boxOf(const CellLabel& label) {
  return boxAround(label.pixel, glm::vec2(sizeOfLabel(label).x, 0.75F * sizeOfLabel(label).y) * pixelRatio());
}

CellRect boxOf(const MapView& view, const ImRect& area) {
  const glm::ivec2 min(view.screen.toViewport({area.Min.x, area.Min.y}));
  const glm::ivec2 max(view.screen.toViewport({area.Max.x, area.Max.y}));
  return {{min.x, min.y}, {max.x, max.y}};
}

void drawArrow(ImDrawList* list, ImVec2 at, float direction) {
  for (const auto& [size, colour] : {std::pair{em(0.4F), kShade}, std::pair{em(0.26F), kInk}}) {
    const float side = size * direction;
    list->AddTriangleFilled({at.x, at.y - side}, {at.x + (side * 0.9F), at.y + (side * 0.55F)},
                            {at.x - (side * 0.9F), at.y + (side * 0.55F)}, colour);
  }
}

void drawFigures(ImDrawList* list, ImVec2 at, const CellLabel& label) {
  const ImVec2 corner(std::round(at.x - (sizeOfLabel(label).x / 2)), std::round(at.y - (sizeOfLabel(label).y / 2)));
  const auto write = [&](ImVec2 shift, ImU32 colour) {
    list->AddText(ImGui::GetFont(), textSizeOf(label), {corner.x + shift.x, corner.y + shift.y}, colour,
                  label.text.c_str());
  };
  const float rim = std::round(em(0.0625F));
  // Hex numbers get a fainter outline, because they are on every hex.
  const bool quiet = label.kind == CellLabel::CellLabelKind::kNumber;
  for (const ImVec2 shift : {ImVec2(rim, 0), ImVec2(-rim, 0), ImVec2(0, rim), ImVec2(0, -rim)})
    write(shift, quiet ? IM_COL32(0, 0, 0, 105) : kShade);
  write({0, 0}, IM_COL32_WHITE);
}

void drawLabel(ImDrawList* list, ImVec2 at, const CellLabel& label) {
  switch (label.kind) {
    case CellLabel::CellLabelKind::kNumber:
    case CellLabel::CellLabelKind::kFigures: drawFigures(list, at, label); break;
    case CellLabel::CellLabelKind::kRise: drawArrow(list, at, 1); break;
    case CellLabel::CellLabelKind::kFall: drawArrow(list, at, -1); break;
    case CellLabel::CellLabelKind::kProblem:
      list->AddCircleFilled(at, em(0.7F), kOverlayGround);
      drawText(list, {at.x - (sizeOf(icon::kWarning).x / 2), at.y - em(0.58F)}, kHighlight, icon::kWarning);
      break;
    case CellLabel::CellLabelKind::kSymmetryCentre:
      list->AddCircleFilled(at, em(0.42F), kOverlayGround);
      list->AddCircle(at, em(0.26F), kHighlight, 0, em(0.1F));
      break;
  }
}

void drawMeasurementLine(ImDrawList* list, const MapView& view, const MeasurementLines::ScreenPolyline& line,
                         ImU32 colour, float width) {
  for (const auto& [ink, extra] : {std::pair{kShade, em(0.16F)}, {colour, 0.0F}}) {
    // The measurement line is drawn one segment at a time, since one long path would overflow ImGui's 16-bit indices
    // and have spikes at its bends.
    for (std::size_t i = 1; i < line.size(); ++i)
      list->AddLine(pointOf(view, line[i - 1]), pointOf(view, line[i]), ink, width + extra);
    for (const glm::dvec2 end : {line.front(), line.back()})
      list->AddCircleFilled(pointOf(view, end), (1.3F * width) + extra, ink);
  }
}

}  // namespace

std::vector<MarkerNameArea> layOutLabels(MapView& view, DisplayedMap shown) {
  view.shown = std::move(shown);
  const double textPixels = em() * view.screen.pixelRatio;
  view.labels = labelsOf(*view.shown, textPixels);
  view.measurementLines = measurementLinesOf(*view.shown);

  OccupiedLabelBoxes numbers(2 * textPixels);
  LabelRequest request{.textPixels = textPixels * (view.shown->mode == ViewMode::kPresentation ? 1.2 : 1),
                       .reserved = {boxOf(view, legendArea(view)), boxOf(view, view.navigatorArea)}};
  // Place names are shown even if the user has turned names off, as long as the current tool lets the user click on
  // them.
  request.regions = view.shown->settings[kViewNamesOption];
  request.markers = request.regions || view.shown->toolTakesMarkers;
  request.chosen = view.shown->chosenMarkers;
  for (const CellLabel& label : view.labels) {
    if (label.text.empty()) continue;
    numbers.add(boxOf(label));
    request.touchesNumber = [&](CellRect box) { return numbers.touches(box); };
  }
  MapLabels placed = view.layout.place(view.shown->map, view.shown->view, request, textState().typesetter);
  std::erase_if(view.labels,
                [&](const CellLabel& label) { return !label.text.empty() && placed.taken.touches(boxOf(label)); });
  view.captions = std::move(placed.captions);

  std::vector<MarkerNameArea> names;
  for (const auto& [caption, box, marker] : view.captions) {
    if (!marker.empty()) names.push_back({marker, {box.begin.col, box.begin.row}, {box.end.col, box.end.row}});
  }
  return names;
}

void drawLabels(const MapView& view, ImDrawList* list) {
  for (const CellLabel& label : view.labels) drawLabel(list, pointOf(view, label.pixel), label);
  const std::optional<Measurement>& measure = view.shown->measurement;
  for (const MeasurementLines::ScreenPolyline& line : view.measurementLines.routes)
    drawMeasurementLine(list, view, line, kHighlight, em(0.2F));
  for (const MeasurementLines::ScreenPolyline& line : view.measurementLines.sights)
    drawMeasurementLine(list, view, line, measure && measure->blocked->empty() ? kInk : kTrouble, em(0.1F));
  for (const auto& [caption, box, marker] : view.captions)
    drawCaption(list, pointOf(view, {box.begin.col, box.begin.row}), caption);
}

}  // namespace hexmap
