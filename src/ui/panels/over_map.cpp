#include <cmath>

#include "base/text.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

// What is drawn over the map and takes no input: labels, messages and statistics.

namespace hexmap {
namespace {

constexpr ImU32 kShade = IM_COL32(0, 0, 0, 170);

ImVec2 pointOf(glm::dvec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

/// Text on a dark plate. `pivot` says which part of the plate goes at `place`, from 0 to 1 each way.
/// Returns where the plate is.
ImRect drawPlate(ImDrawList* list, ImVec2 place, ImVec2 pivot, std::string_view words, ImU32 ink, ImVec2 padding,
                 float wrapWidth = 0) {
  words = headOf(words, kLongestText);
  const ImVec2 inner = ImGui::CalcTextSize(words.begin(), words.end(), false, wrapWidth);
  const ImVec2 size(inner.x + (2 * padding.x), inner.y + (2 * padding.y));
  const ImVec2 corner(std::round(place.x - (size.x * pivot.x)), std::round(place.y - (size.y * pivot.y)));
  list->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, kOverlayGround, em(0.35F));
  drawText(list, {corner.x + padding.x, corner.y + padding.y}, ink, words, wrapWidth);
  return {corner, {corner.x + size.x, corner.y + size.y}};
}

void drawArrow(ImDrawList* list, ImVec2 at, float direction) {
  for (const auto& [size, colour] : {std::pair{em(0.4F), kShade}, std::pair{em(0.26F), kInk}}) {
    const float side = size * direction;
    list->AddTriangleFilled({at.x, at.y - side}, {at.x + (side * 0.9F), at.y + (side * 0.55F)},
                            {at.x - (side * 0.9F), at.y + (side * 0.55F)}, colour);
  }
}

/// Returns where its name is.
std::optional<ImRect> drawMarker(ImDrawList* list, ImVec2 at, std::string_view name, ImU32 ink) {
  const ImVec2 head(at.x, at.y - em(1.1F));
  list->AddLine(at, head, kOverlayGround, em(0.14F));
  list->AddCircleFilled(at, em(0.32F), kOverlayGround);
  list->AddCircleFilled(at, em(0.2F), ink);
  if (name.empty()) return std::nullopt;
  return drawPlate(list, head, {0.5F, 1}, name, ink, {em(0.4F), em(0.15F)}, em(14));
}

/// Returns where a marker's name is.
std::optional<ImRect> drawLabel(ImDrawList* list, ImVec2 at, const Label& label) {
  switch (label.kind) {
    case Label::Kind::kNumber: {
      const ImVec2 corner(at.x - (sizeOf(label.text).x / 2), at.y - em(0.5F));
      const float rim = std::round(em(0.0625F));
      for (const ImVec2 shift : {ImVec2(rim, 0), ImVec2(-rim, 0), ImVec2(0, rim), ImVec2(0, -rim)}) {
        drawText(list, {corner.x + shift.x, corner.y + shift.y}, kShade, label.text);
      }
      drawText(list, corner, IM_COL32_WHITE, label.text);
      break;
    }
    case Label::Kind::kRise: drawArrow(list, at, 1); break;
    case Label::Kind::kFall: drawArrow(list, at, -1); break;
    case Label::Kind::kMarker: return drawMarker(list, at, label.text, kInk);
    case Label::Kind::kChosenMarker: return drawMarker(list, at, label.text, kHighlight);
    case Label::Kind::kMarkerDot:
      // Squares, since there can be tens of thousands.
      for (const auto& [half, colour] : {std::pair{em(0.19F), kOverlayGround}, {em(0.125F), kInk}})
        list->AddRectFilled({at.x - half, at.y - half}, {at.x + half, at.y + half}, colour);
      break;
    case Label::Kind::kProblem:
      list->AddCircleFilled(at, em(0.7F), kOverlayGround);
      drawText(list, {at.x - (sizeOf(icon::kWarning).x / 2), at.y - em(0.58F)}, kHighlight, icon::kWarning);
      break;
    case Label::Kind::kSymmetryCentre:
      list->AddCircleFilled(at, em(0.42F), kOverlayGround);
      list->AddCircle(at, em(0.26F), kHighlight, 0, em(0.1F));
      break;
  }
  return std::nullopt;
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
    show(
        "Drag to paint   \u00b7   Right-drag to orbit   \u00b7   Scroll to zoom   \u00b7   R raises the ground   "
        "\u00b7   F1 lists the keys",
        kInk);
  }
  show(editor.notice.text, kInk);
  show(editor.use.preview.refusal, kTrouble);
}

}  // namespace

void drawOverMap(Editor& editor, const Interface& ui) {
  const ImVec2 min = pointOf(ui.screen.corner);
  const ImVec2 max = pointOf(ui.screen.corner + ui.screen.size);
  ImDrawList* list = ImGui::GetBackgroundDrawList();
  list->PushClipRect(min, max);
  editor.use.namePlates.clear();
  for (const Label& label : ui.labels) {
    if (const std::optional<ImRect> plate = drawLabel(list, pointOf(ui.screen.toWindow(label.pixel)), label))
      editor.use.namePlates.push_back({label.marker, ui.screen.toViewport({plate->Min.x, plate->Min.y}),
                                       ui.screen.toViewport({plate->Max.x, plate->Max.y})});
  }
  drawMessages(editor, list, min, max);
  if (editor.user.showStatistics) {
    drawPlate(list, {min.x + em(0.6F), min.y + em(0.6F)}, {0, 0}, statisticsText(editor, ui.statistics), kInk,
              {em(0.6F), em(0.5F)});
  }
  list->PopClipRect();
}

}  // namespace hexmap
