#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

// These sizes of the toolbar are in ems.
constexpr float kMargin = 0.4F;
constexpr float kBetweenGroups = 0.7F;
constexpr float kLeastWidth = 2.2F;

std::vector<const Tool*> offeredTools(const Tab& tab) {
  std::vector<const Tool*> tools;
  for (const Tool& tool : tab.editor.environment.tools) {
    if (tool.forPlayers || !playersWatch(tab.open)) tools.push_back(&tool);
  }
  return tools;
}

float naturalWidth(const Tool& tool) {
  return std::max(em(kLeastWidth), (kSmallText * sizeOf(tool.name).x) + em(0.35F));
}

/// Returns the ratio of the toolbar's available width to the width that its buttons need when they show the tools'
/// names.
float stretchOf(const std::vector<const Tool*>& tools) {
  float room = ImGui::GetIO().DisplaySize.x - em(2 * kMargin);
  float wanted = 0;
  for (std::size_t i = 0; i < tools.size(); ++i) {
    wanted += naturalWidth(*tools[i]);
    if (i > 0 && tools[i]->group != tools[i - 1]->group) room -= em(kBetweenGroups);
  }
  return room / wanted;
}

/// Returns whether the toolbar is wide enough for its buttons to show the tools' names.
bool isNamed(float stretch) { return stretch > 0.8F; }

void drawToolButton(Tab& tab, const Tool& tool, const ImRect& area, bool named) {
  const Action& action = actionWithId(tab.editor.actions, fmt::format("tool.{}", tool.id));
  ImGui::SetCursorScreenPos(area.Min);
  ImGui::PushID(action.id.c_str());
  ImGui::PushStyleColor(ImGuiCol_Button, 0U);
  if (toggleButton("##tool", action.checked(tab), area.GetSize())) runAction(tab, action);
  ImGui::PopStyleColor();
  ImGui::PopID();
  // A tool button's tooltip goes below the toolbar, where it covers no other button.
  if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive())
    ImGui::SetNextWindowPos({std::min(area.Min.x, ImGui::GetIO().DisplaySize.x - em(22)), area.Max.y + em(0.5F)});
  tooltip(action.labels.empty() ? action.name : fmt::format("{}  ({})", action.name, shortcutText(action)), tool.hint);
  ImDrawList* list = ImGui::GetWindowDrawList();
  const float middle = area.GetCenter().x;
  drawText(list, {middle - (sizeOf(tool.icon).x / 2), area.Min.y + em(0.25F)}, kInk, tool.icon);
  if (named) drawSmallText(list, {middle, area.Min.y + em(1.35F)}, kInk, tool.name, area.GetWidth() - em(0.15F));
}

}  // namespace

float toolbarHeight(const Tab& tab) { return std::round(em(isNamed(stretchOf(offeredTools(tab))) ? 3.75F : 2.1F)); }

void drawToolbar(Tab& tab) {
  constexpr float kMostStretch = 1.25F;
  const std::vector<const Tool*> tools = offeredTools(tab);
  const float stretch = std::min(stretchOf(tools), kMostStretch);
  const bool named = isNamed(stretch);
  float evenWidth = 0;
  for (const Tool* tool : tools) evenWidth += naturalWidth(*tool) * stretch / static_cast<float>(tools.size());

  const ImRect bar = ImGui::GetCurrentWindow()->Rect();
  ImDrawList* list = ImGui::GetWindowDrawList();
  ImGui::PushClipRect(bar.Min, bar.Max, false);
  const ImU32 line = ImGui::GetColorU32(ImGuiCol_Separator);
  float x = bar.Min.x + em(kMargin);
  float groupStart = x;
  for (std::size_t i = 0; i < tools.size(); ++i) {
    const float left = std::exchange(x, x + (named ? naturalWidth(*tools[i]) * stretch : evenWidth));
    drawToolButton(tab, *tools[i],
                   {std::round(left), bar.Max.y - em(named ? 2.625F : 1.75F), std::round(x), bar.Max.y - em(0.25F)},
                   named);
    if (i + 1 < tools.size() && tools[i + 1]->group == tools[i]->group) continue;
    if (named)
      drawSmallText(list, {(groupStart + x) / 2, bar.Min.y + em(0.2F)}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                    tools[i]->group);
    const float between = std::round(x + em(kBetweenGroups / 2));
    if (i + 1 < tools.size()) list->AddLine({between, bar.Min.y + em(0.4F)}, {between, bar.Max.y - em(0.4F)}, line);
    groupStart = x += em(kBetweenGroups);
  }
  list->AddLine({bar.Min.x, bar.Max.y - 1}, {bar.Max.x, bar.Max.y - 1}, line);
  ImGui::PopClipRect();
}

}  // namespace hexmap
