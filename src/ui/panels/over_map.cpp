#include <cmath>

#include "base/text.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

// What is drawn over the map and takes no input: labels, the legend, messages and statistics.

namespace hexmap {
namespace {

ImVec2 pointOf(glm::dvec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

/// Text on a dark plate. `pivot` says which part of the plate goes at `place`, from 0 to 1 each way.
/// Returns where the plate is.
ImRect drawPlate(ImDrawList* list, ImVec2 place, ImVec2 pivot, std::string_view words, ImU32 ink, ImVec2 padding,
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

/// Beside its cell, on the side that has room, or else at the top of the map.
void drawMeasureText(const Measure& measure, const Interface& ui, ImDrawList* list, ImVec2 min, ImVec2 max) {
  ImVec2 place((min.x + max.x) / 2, min.y + em(0.6F));
  ImVec2 pivot(0.5F, 0);
  if (ui.traces.textAt) {
    const ImVec2 cell = pointOf(ui.screen.toWindow(*ui.traces.textAt));
    const ImVec2 size = sizeOf(measure.text);
    pivot = {cell.x + size.x + em(3) > max.x ? 1.0F : 0.0F, cell.y + size.y + em(2.5F) > max.y ? 1.0F : 0.0F};
    place = {cell.x + em(1.4F - (2.8F * pivot.x)), cell.y + em(1 - (2 * pivot.y))};
  }
  drawPlate(list, place, pivot, measure.text, kInk, {em(0.6F), em(0.4F)});
}

std::string statisticsText(const Editor& editor, const Statistics& statistics) {
  const auto megabytes = [](std::size_t bytes) { return static_cast<double>(bytes) / 1e6; };
  return fmt::format(
      "Frame {:.1f} ms\nTriangles {}\nDraw calls {}\nMeshes {:.1f} MB\nHistory {:.1f} MB\nProcess {:.0f} MB\n{}",
      statistics.frameSeconds * 1000, statistics.counts.triangles, statistics.counts.calls,
      megabytes(statistics.meshBytes), megabytes(editor.open.document.history().bytes()),
      megabytes(statistics.processBytes), statistics.renderer);
}

/// Stacked up from the bottom of the map.
void drawMessages(const Editor& editor, ImDrawList* list, ImVec2 min, ImVec2 max) {
  ImVec2 place((min.x + max.x) / 2, max.y - em(0.8F));
  const auto show = [&](std::string_view words, ImU32 ink) {
    if (!words.empty())
      place.y -=
          drawPlate(list, place, {0.5F, 1}, words, ink, {em(0.8F), em(0.45F)}, max.x - min.x - em(3)).GetHeight() +
          em(0.3F);
  };
  if (const Result<Path>& autosaved = editor.autosave.outcome(); !autosaved) {
    show(fmt::format("{}  Autosave failed, so save by hand. {}", icon::kWarning, autosaved.error()), kTrouble);
  }
  if (editor.user.showHint && editor.open.document.history().size() == 0 && editor.dialogs.empty()) {
    show("Try any tool on this island, or begin a map of your own with New, at the top right", kInk);
  }
  show(editor.notice.text, kInk);
  show(editor.use.preview.refusal, kTrouble);
  show(editor.use.preview.advice, kHighlight);
}

}  // namespace

void drawOverMap(Editor& editor, const Interface& ui) {
  const ImVec2 min = pointOf(ui.screen.corner);
  const ImVec2 max = pointOf(ui.screen.corner + ui.screen.size);
  ImDrawList* list = ImGui::GetBackgroundDrawList();
  list->PushClipRect(min, max);
  drawLabels(editor, ui, list);
  drawLegend(editor, ui, list);
  if (const std::optional<Measure>& measure = editor.use.preview.measure) drawMeasureText(*measure, ui, list, min, max);
  drawMessages(editor, list, min, max);
  if (editor.user.showStatistics) {
    drawPlate(list, {min.x + em(0.6F), min.y + em(2.6F)}, {0, 0}, statisticsText(editor, ui.statistics), kInk,
              {em(0.6F), em(0.5F)});
  }
  list->PopClipRect();
}

}  // namespace hexmap
