#include <cmath>

#include "base/text.h"
#include "ui/controls/widgets.h"
#include "ui/map_view/map_view.h"
#include "ui/theme.h"

// This file draws the non-interactive overlays on the map: labels, the legend, messages and statistics.

namespace hexmap {
namespace {

ImVec2 pointOf(glm::dvec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

/// Draws text in a dark box, and returns the box's rectangle. `pivot`, from 0 to 1 on each axis, is the point of the
/// box that is put at the screen position `place`.
ImRect drawTextBox(ImDrawList* list, ImVec2 place, ImVec2 pivot, std::string_view words, ImU32 ink, ImVec2 padding,
                   float wrapWidth = 0) {
  words = headOf(words, kLongestText);
  const ImVec2 inner =
      ImGui::CalcTextSize(std::to_address(words.begin()), std::to_address(words.end()), false, wrapWidth);
  const ImVec2 size(inner.x + (2 * padding.x), inner.y + (2 * padding.y));
  const ImVec2 corner(std::round(place.x - (size.x * pivot.x)), std::round(place.y - (size.y * pivot.y)));
  list->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, kOverlayGround, em(0.35F));
  drawText(list, {corner.x + padding.x, corner.y + padding.y}, ink, words, wrapWidth);
  return {corner, {corner.x + size.x, corner.y + size.y}};
}

/// Draws a measurement's text beside the measured hex, on the side that has room. If that hex is off screen, the text
/// goes at the top of the viewport.
void drawMeasureText(const Measurement& measure, const MapView& view, ImDrawList* list, ImVec2 min, ImVec2 max) {
  ImVec2 place((min.x + max.x) / 2, min.y + em(0.6F));
  ImVec2 pivot(0.5F, 0);
  if (view.measurementLines.textAt) {
    const ImVec2 cell = pointOf(view.screen.toWindow(*view.measurementLines.textAt));
    const ImVec2 size = sizeOf(measure.text);
    pivot = {cell.x + size.x + em(3) > max.x ? 1.0F : 0.0F, cell.y + size.y + em(2.5F) > max.y ? 1.0F : 0.0F};
    place = {cell.x + em(1.4F - (2.8F * pivot.x)), cell.y + em(1 - (2 * pivot.y))};
  }
  drawTextBox(list, place, pivot, measure.text, kInk, {em(0.6F), em(0.4F)});
}

std::string statisticsText(const FrameStatistics& statistics) {
  const auto megabytes = [](std::size_t bytes) { return static_cast<double>(bytes) / 1e6; };
  return fmt::format(
      "Frame {:.1f} ms\nTriangles {}\nDraw calls {}\nMeshes {:.1f} MB\nHistory {:.1f} MB\nProcess {:.0f} MB\n{}",
      statistics.frameSeconds * 1000, statistics.counts.triangles, statistics.counts.calls,
      megabytes(statistics.meshBytes), megabytes(statistics.historyBytes), megabytes(statistics.processBytes),
      statistics.renderer);
}

/// Draws notification messages in a stack that grows up from the bottom of the map's viewport.
void drawMessages(const std::vector<ViewportMessage>& messages, ImDrawList* list, ImVec2 min, ImVec2 max) {
  using enum ViewportMessage::MapMessageKind;
  ImVec2 place((min.x + max.x) / 2, max.y - em(0.8F));
  for (const auto& [kind, words] : messages) {
    const ImU32 warningInk = kind == kAdvice ? kHighlight : kTrouble;
    const ImRect box =
        drawTextBox(list, place, {0.5F, 1}, kind == kDanger ? fmt::format("{}  {}", icon::kWarning, words) : words,
                    kind == kNews ? kInk : warningInk, {em(0.8F), em(0.45F)}, max.x - min.x - em(3));
    place.y -= box.GetHeight() + em(0.3F);
  }
}

}  // namespace

void drawOverMap(const MapView& view) {
  const ImVec2 min = pointOf(view.screen.corner);
  const ImVec2 max = pointOf(view.screen.corner + view.screen.size);
  ImDrawList* list = ImGui::GetBackgroundDrawList();
  list->PushClipRect(min, max);
  drawLabels(view, list);
  drawLegend(view, list);
  if (const std::optional<Measurement>& measure = view.shown->measurement)
    drawMeasureText(*measure, view, list, min, max);
  drawMessages(view.shown->messages, list, min, max);
  if (view.statistics) {
    drawTextBox(list, {min.x + em(0.6F), min.y + em(2.6F)}, {0, 0}, statisticsText(*view.statistics), kInk,
                {em(0.6F), em(0.5F)});
  }
  list->PopClipRect();
}

}  // namespace hexmap
