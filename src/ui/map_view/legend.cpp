#include <cmath>
#include <ranges>

#include "ui/controls/widgets.h"
#include "ui/map_view/map_view.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

constexpr std::size_t kMostRegions = 8;
constexpr float kLine = 1.25F;  ///< The height of one line of the map's legend, in ems.
constexpr float kPadding = 0.6F;

std::size_t linesFor(const Field& field) {
  return 1 + (field.numeric() ? 2 : std::min(field.regions->size(), kMostRegions + 1));
}

void drawScale(ImDrawList* list, ImVec2 corner, float width, const Field& field) {
  constexpr int kSteps = 24;
  const FieldSummary& extent = field.cells.extent();
  const int low = extent.low < 0 ? extent.low : 1;
  const int high = extent.high > 0 ? extent.high : -1;
  for (int step = 0; step < kSteps; ++step) {
    const auto value = static_cast<int>(std::lround(glm::mix(1.0 * low, 1.0 * high, step / (kSteps - 1.0))));
    const auto edge = [&](int at) { return std::round(corner.x + (width * static_cast<float>(at) / kSteps)); };
    list->AddRectFilled({edge(step), corner.y + em(0.15F)}, {edge(step + 1), corner.y + em(0.95F)},
                        packed(tintOf(field, value == 0 ? 1 : value).colour));
  }
  const std::string last = std::to_string(high);
  drawText(list, {corner.x, corner.y + em(1.1F)}, kInk, std::to_string(low));
  drawText(list, {corner.x + width - sizeOf(last).x, corner.y + em(1.1F)}, kInk, last);
}

void drawRegions(ImDrawList* list, ImVec2 corner, const Regions& regions) {
  for (std::size_t i = 0; i < std::min(regions.size(), kMostRegions + 1); ++i, corner.y += em(kLine)) {
    if (i == kMostRegions && regions.size() > kMostRegions + 1) {
      drawText(list, corner, kInk, fmt::format("and {} more", regions.size() - kMostRegions));
      return;
    }
    list->AddRectFilled({corner.x, corner.y + em(0.1F)}, {corner.x + em(0.85F), corner.y + em(0.95F)},
                        packed(regions[i].colour), em(0.2F));
    drawName(list, {corner.x + em(1.25F), corner.y}, kInk, regions[i].name);
  }
}

/// Returns the user's data layers (fields) that are displayed on the map, limited to those that fit in the legend.
Fields fieldsInLegend(const MapView& view) {
  Fields fields = view.shown->settings[kViewLegendOption] ? drawnFields(*view.shown->map.fields) : Fields();
  double room = (view.screen.size.y / em(kLine) * 0.7);
  std::erase_if(fields, [&](const Field& field) { return (room -= static_cast<double>(linesFor(field))) < 0; });
  return fields;
}

}  // namespace

ImRect legendArea(const MapView& view) {
  float width = em(6);
  float height = 0;
  for (const Field& field : fieldsInLegend(view)) {
    height += em(kLine) * static_cast<float>(linesFor(field));
    width = std::max(width, sizeOfName(field.name).x);
    for (const Region& region : *field.regions | std::views::take(kMostRegions + 1))
      width = std::max(width, sizeOfName(region.name).x + em(1.25F));
  }
  if (height == 0) return {};
  const glm::vec2 foot = glm::vec2(view.screen.corner) + glm::vec2(em(kPadding), view.screen.size.y - em(kPadding));
  return {foot.x, foot.y - height - em(1.4F * kPadding), foot.x + std::min(width, em(13)) + em(2 * kPadding), foot.y};
}

void drawLegend(const MapView& view, ImDrawList* list) {
  const ImRect area = legendArea(view);
  if (area.GetHeight() == 0) return;
  list->AddRectFilled(area.Min, area.Max, kOverlayGround, em(0.35F));
  list->PushClipRect(area.Min, {area.Max.x - em(kPadding / 2), area.Max.y}, true);
  ImVec2 corner(area.Min.x + em(kPadding), area.Min.y + em(0.8F * kPadding));
  for (const Field& field : fieldsInLegend(view)) {
    drawName(list, corner, ImGui::GetColorU32(ImGuiCol_TextDisabled), field.name);
    const ImVec2 below(corner.x, corner.y + em(kLine));
    field.numeric() ? drawScale(list, below, area.GetWidth() - em(2 * kPadding), field)
                    : drawRegions(list, below, *field.regions);
    corner.y += em(kLine) * static_cast<float>(linesFor(field));
  }
  list->PopClipRect();
}

}  // namespace hexmap
