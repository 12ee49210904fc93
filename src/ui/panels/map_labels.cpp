#include <cmath>

#include "editor/storage/settings.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {

// What is written on the map itself: numbers, names, pins and measures.

namespace {

constexpr ImU32 kShade = IM_COL32(0, 0, 0, 170);

ImVec2 pointOf(const Interface& ui, glm::dvec2 pixel) {
  const glm::vec2 point(ui.screen.toWindow(pixel));
  return {point.x, point.y};
}

float textSizeOf(const Label& label) { return std::round(em(label.kind == Label::Kind::kNumber ? 0.8F : 1)); }

ImVec2 sizeOfLabel(const Label& label) {
  return ImGui::GetFont()->CalcTextSizeA(textSizeOf(label), FLT_MAX, 0, label.text.c_str());
}

/// In pixels. Figures do not reach the top and the foot of their line.
CellRect boxOf(const Label& label) {
  return boxAround(label.pixel, glm::vec2(sizeOfLabel(label).x, 0.75F * sizeOfLabel(label).y) * pixelRatio());
}

CellRect boxOf(const Interface& ui, const ImRect& area) {
  const glm::ivec2 min(ui.screen.toViewport({area.Min.x, area.Min.y}));
  const glm::ivec2 max(ui.screen.toViewport({area.Max.x, area.Max.y}));
  return {{min.x, min.y}, {max.x, max.y}};
}

void drawArrow(ImDrawList* list, ImVec2 at, float direction) {
  for (const auto& [size, colour] : {std::pair{em(0.4F), kShade}, std::pair{em(0.26F), kInk}}) {
    const float side = size * direction;
    list->AddTriangleFilled({at.x, at.y - side}, {at.x + (side * 0.9F), at.y + (side * 0.55F)},
                            {at.x - (side * 0.9F), at.y + (side * 0.55F)}, colour);
  }
}

void drawFigures(ImDrawList* list, ImVec2 at, const Label& label) {
  const ImVec2 corner(std::round(at.x - (sizeOfLabel(label).x / 2)), std::round(at.y - (sizeOfLabel(label).y / 2)));
  const auto write = [&](ImVec2 shift, ImU32 colour) {
    list->AddText(ImGui::GetFont(), textSizeOf(label), {corner.x + shift.x, corner.y + shift.y}, colour,
                  label.text.c_str());
  };
  const float rim = std::round(em(0.0625F));
  // Hex numbers are everywhere, and should not shout.
  const bool quiet = label.kind == Label::Kind::kNumber;
  for (const ImVec2 shift : {ImVec2(rim, 0), ImVec2(-rim, 0), ImVec2(0, rim), ImVec2(0, -rim)})
    write(shift, quiet ? IM_COL32(0, 0, 0, 105) : kShade);
  write({0, 0}, IM_COL32_WHITE);
}

void drawLabel(ImDrawList* list, ImVec2 at, const Label& label) {
  switch (label.kind) {
    case Label::Kind::kNumber:
    case Label::Kind::kFigures: drawFigures(list, at, label); break;
    case Label::Kind::kRise: drawArrow(list, at, 1); break;
    case Label::Kind::kFall: drawArrow(list, at, -1); break;
    case Label::Kind::kProblem:
      list->AddCircleFilled(at, em(0.7F), kOverlayGround);
      drawText(list, {at.x - (sizeOf(icon::kWarning).x / 2), at.y - em(0.58F)}, kHighlight, icon::kWarning);
      break;
    case Label::Kind::kSymmetryCentre:
      list->AddCircleFilled(at, em(0.42F), kOverlayGround);
      list->AddCircle(at, em(0.26F), kHighlight, 0, em(0.1F));
      break;
  }
}

void drawTrace(ImDrawList* list, const Interface& ui, const Traces::Line& line, ImU32 colour, float width) {
  for (const auto& [ink, extra] : {std::pair{kShade, em(0.16F)}, {colour, 0.0F}}) {
    // A segment at a time, since one long path would pass the 16 bits of a draw list's indices, and spike at its bends.
    for (std::size_t i = 1; i < line.size(); ++i)
      list->AddLine(pointOf(ui, line[i - 1]), pointOf(ui, line[i]), ink, width + extra);
    for (const glm::dvec2 end : {line.front(), line.back()})
      list->AddCircleFilled(pointOf(ui, end), (1.3F * width) + extra, ink);
  }
}

}  // namespace

void layOutLabels(Editor& editor, Interface& ui) {
  const double textPixels = em() * ui.screen.pixelRatio;
  ui.labels = labelsOf(editor, textPixels);
  ui.traces = tracesOf(editor);

  OccupiedBoxes numbers(2 * textPixels);
  LabelRequest request{.textPixels = textPixels * (editor.open.showing == Showing::kPresentation ? 1.2 : 1),
                       .reserved = {boxOf(ui, legendArea(editor, ui)), boxOf(ui, ui.navigatorArea)}};
  // A tool that takes markers by their names needs to see them.
  request.regions = editor.user.settings.view[kViewNamesOption];
  request.markers = request.regions || activeTool(editor).takesMarkers;
  // A ghost has the map's markers first.
  if (!playersWatch(editor.open)) request.chosen = chosenMarkers(editor.open);
  for (const Label& label : ui.labels) {
    if (label.text.empty()) continue;
    numbers.add(boxOf(label));
    request.touchesNumber = [&](CellRect box) { return numbers.touches(box); };
  }
  MapLabels placed = ui.layout.place(shownMap(editor), viewOf(editor), request, textState().typesetter);
  std::erase_if(ui.labels,
                [&](const Label& label) { return !label.text.empty() && placed.taken.touches(boxOf(label)); });
  ui.captions = std::move(placed.captions);

  editor.use.namePlates.clear();
  for (const auto& [caption, box, marker] : ui.captions) {
    if (!marker.empty())
      editor.use.namePlates.push_back({marker, {box.begin.col, box.begin.row}, {box.end.col, box.end.row}});
  }
}

void drawLabels(const Editor& editor, const Interface& ui, ImDrawList* list) {
  for (const Label& label : ui.labels) drawLabel(list, pointOf(ui, label.pixel), label);
  const std::optional<Measure>& measure = editor.use.preview.measure;
  for (const Traces::Line& line : ui.traces.routes) drawTrace(list, ui, line, kHighlight, em(0.2F));
  for (const Traces::Line& line : ui.traces.sights)
    drawTrace(list, ui, line, measure && measure->blocked->empty() ? kInk : kTrouble, em(0.1F));
  for (const auto& [caption, box, marker] : ui.captions)
    drawCaption(list, pointOf(ui, {box.begin.col, box.begin.row}), caption);
}

}  // namespace hexmap
