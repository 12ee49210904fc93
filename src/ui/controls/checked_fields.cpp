#include "ui/controls/checked_fields.h"

#include "base/numbers.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

/// Draws an error message under the previous control. The message overlaps later controls, so no layout has to leave
/// room for it.
void drawRefusal(const std::string& message) {
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), kTrouble,
                                      ImGui::GetStyle().FrameRounding, 0, 2);
  const ImGuiWindow* modal = ImGui::GetTopMostPopupModal();
  if (!ImGui::IsItemVisible() || (modal != nullptr && modal != ImGui::GetCurrentWindow()->RootWindow)) return;
  const std::string lines = brokenToFit(message, em(18));
  const ImVec2 padding(em(0.4F), em(0.2F));
  const ImVec2 size(sizeOf(lines).x + (2 * padding.x), sizeOf(lines).y + (2 * padding.y));
  const ImVec2 corner(std::min(ImGui::GetItemRectMin().x, ImGui::GetIO().DisplaySize.x - size.x),
                      ImGui::GetItemRectMax().y + 2);
  ImDrawList* list = ImGui::GetForegroundDrawList();
  const ImVec2 end(corner.x + size.x, corner.y + size.y);
  list->AddRectFilled(corner, end, ImGui::GetColorU32(ImGuiCol_PopupBg) | IM_COL32_A_MASK, padding.y);
  list->AddRect(corner, end, kTrouble, padding.y);
  drawText(list, {corner.x + padding.x, corner.y + padding.y}, kTrouble, lines);
}

}  // namespace

bool checkedField(const char* id, const std::string& value, const char* hint,
                  const std::function<Result<>(const std::string&)>& take) {
  std::map<ImGuiID, InvalidFieldText>& unusable = textState().unusable;
  const ImGuiID key = ImGui::GetID(id);
  const int frame = ImGui::GetFrameCount();
  // Invalid input is discarded when its text field is no longer drawn, or when something else changes the field's
  // value.
  std::erase_if(unusable, [&](const auto& entry) {
    return entry.second.frame < frame - 1 || (entry.first == key && entry.second.value != value);
  });
  std::string typed = unusable.contains(key) ? unusable[key].typed : value;
  bool taken = false;
  if (textField(id, typed, hint, ImGuiInputTextFlags_AutoSelectAll)) {
    const Result<> result = take(typed);
    taken = result.has_value();
    if (taken) {
      unusable.erase(key);
    } else {
      unusable[key] = {typed, asSentence(result.error()), value, ImGui::GetCurrentWindow()->RootWindow->ID};
    }
  }
  if (const auto found = unusable.find(key); found != unusable.end()) {
    found->second.frame = frame;
    drawRefusal(found->second.message);
  }
  return taken;
}

bool dialogHasUnusableText() {
  return std::ranges::any_of(textState().unusable, [](const auto& entry) {
    return entry.second.frame == ImGui::GetFrameCount() &&
           entry.second.window == ImGui::GetCurrentWindow()->RootWindow->ID;
  });
}

std::string plainNumber(std::string typed) {
  std::ranges::replace(typed, ',', '.');
  std::erase(typed, ' ');
  if (typed.starts_with('+')) typed.erase(0, 1);
  return typed;
}

bool typedNumber(const char* id, std::optional<double>& value, Interval range, const char* unset) {
  const auto take = [&](const std::string& typed) -> Result<> {
    const std::optional<double> number = parseNumber<double>(plainNumber(typed));
    const bool usable =
        number ? *number >= range.min && *number <= range.max : unset != nullptr && plainNumber(typed).empty();
    if (!usable) return failure("expected a number from {} to {}", range.min, range.max);
    value = number;
    return {};
  };
  return checkedField(id, value ? fmt::format("{}", *value) : "", unset != nullptr ? unset : "", take);
}

bool numberField(const char* id, int& value, int least, int greatest) {
  constexpr int kLongStep = 10;
  const int before = value;
  const float side = ImGui::GetFrameHeight();
  const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
  const float width = std::max(1.0F, ImGui::CalcItemWidth() - (2 * (side + gap)));
  ImGui::BeginGroup();
  ImGui::PushID(id);
  ImGui::SetNextItemWidth(width);
  checkedField("", std::to_string(value), "", [&](const std::string& typed) -> Result<> {
    const std::optional<int> number = parseNumber<int>(plainNumber(typed));
    if (!number || *number < least || *number > greatest)
      return failure("expected a whole number from {} to {}", least, greatest);
    value = *number;
    return {};
  });
  ImGui::PushButtonRepeat(true);
  for (const auto& [label, step] : {std::pair{"-", -1}, {"+", 1}}) {
    ImGui::SameLine(0, gap);
    if (ImGui::Button(label, {side, side}))
      value = std::clamp(value + (step * (ImGui::GetIO().KeyCtrl ? kLongStep : 1)), least, greatest);
  }
  ImGui::PopButtonRepeat();
  ImGui::PopID();
  ImGui::EndGroup();
  return value != before;
}

}  // namespace hexmap
