#include "ui/controls/widgets.h"

#include <cmath>

#include "base/text.h"
#include "editor/commands/actions.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

/// Truncates a string to the maximum length that is displayed, and requests font glyphs for its characters.
std::string_view prepared(std::string_view words) {
  words = headOf(words, kLongestText);
  textState().fonts.require(words);
  return words;
}

}  // namespace

void text(std::string_view words) {
  words = prepared(words);
  if (words.empty()) words = "";
  ImGui::TextUnformatted(std::to_address(words.begin()), std::to_address(words.end()));
}

void colouredText(std::string_view words, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  text(words);
  ImGui::PopStyleColor();
}

std::string asSentence(std::string words) {
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] -= 'a' - 'A';
  return words;
}

void wrappedText(std::string_view words, ImU32 colour) {
  ImGui::PushTextWrapPos(0);
  // The text is word-wrapped before Dear ImGui gets it, because ImGui would also break a line at a number's decimal
  // point.
  colouredText(brokenToFit(std::string(prepared(words)), ImGui::GetContentRegionAvail().x),
               colour == 0 ? kInk : colour);
  ImGui::PopTextWrapPos();
}

void problemText(std::string words) { wrappedText(asSentence(std::move(words)), kTrouble); }

void dimText(std::string_view words) { wrappedText(words, ImGui::GetColorU32(ImGuiCol_TextDisabled)); }

void heading(std::string_view words) {
  ImGui::Spacing();
  dimText(words);
  ImGui::Separator();
}

ImVec2 sizeOf(std::string_view words) {
  words = headOf(words, kLongestText);
  return words.empty() ? ImVec2(0, em())
                       : ImGui::CalcTextSize(std::to_address(words.begin()), std::to_address(words.end()));
}

void drawText(ImDrawList* list, ImVec2 corner, ImU32 colour, std::string_view words, float wrapWidth) {
  words = prepared(words);
  if (!words.empty())
    list->AddText(nullptr, 0, {std::round(corner.x), std::round(corner.y)}, colour, std::to_address(words.begin()),
                  std::to_address(words.end()), wrapWidth);
}

void drawSmallText(ImDrawList* list, ImVec2 middle, ImU32 colour, std::string_view words, float room) {
  const float shrink = std::min(kSmallText, room / sizeOf(words).x);
  list->AddText(ImGui::GetFont(), em(shrink),
                {std::round(middle.x - (sizeOf(words).x * shrink / 2)), std::round(middle.y)}, colour,
                std::to_address(words.begin()), std::to_address(words.end()));
}

bool advanced() {
  bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("advanced"));
  const bool was = open;
  ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  if (ImGui::Selectable(fmt::format("{}  Advanced###advanced", was ? icon::kOpen : icon::kFolded).c_str(), false,
                        ImGuiSelectableFlags_DontClosePopups))
    open = !was;
  ImGui::PopStyleColor();
  return was;
}

bool iconButton(const char* glyph, std::string_view help, bool on) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  const bool pressed = toggleButton(glyph, on, {ImGui::GetFrameHeight(), 0});
  ImGui::PopStyleVar();
  tooltip(help);
  return pressed;
}

void tooltip(std::string_view words, std::string_view detail) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(20));
  text(words);
  if (!detail.empty()) colouredText(detail, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

void rowLabel(std::string_view name) {
  ImGui::AlignTextToFramePadding();
  text(name);
  ImGui::SameLine(ImGui::GetCursorStartPos().x + em(6));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

float shareOfRow(int count) {
  const auto parts = static_cast<float>(count);
  return std::floor((ImGui::GetContentRegionAvail().x - ((parts - 1) * ImGui::GetStyle().ItemSpacing.x)) / parts);
}

bool toggleButton(const char* label, bool on, ImVec2 size) {
  ImGui::PushStyleColor(ImGuiCol_Button, on ? kAccent : ImGui::GetColorU32(ImGuiCol_Button));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? kAccent : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
  const bool pressed = ImGui::Button(label, size);
  ImGui::PopStyleColor(2);
  return pressed;
}

bool segmented(int& choice, std::span<const char* const> names) {
  const float gap = std::round(em(0.125F));
  const auto count = static_cast<float>(names.size());
  float spare = ImGui::GetContentRegionAvail().x - ((count - 1) * gap);
  for (const char* name : names) spare -= sizeOf(name).x;
  const int before = choice;
  ImGui::PushID(names.front());
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (int i = 0; i < std::ssize(names); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    if (toggleButton(names[i], i == before, {std::floor(sizeOf(names[i]).x + (spare / count)), 0})) choice = i;
  }
  ImGui::PopStyleVar();
  ImGui::PopID();
  return choice != before;
}

void actionButton(Tab& tab, std::string_view action, const char* label, ImVec2 size) {
  const Action& found = actionWithId(tab.editor.actions, action);
  ImGui::PushID(found.name.c_str());
  ImGui::BeginDisabled(!isAvailable(tab, found));
  if (toggleButton(label, found.checked && found.checked(tab), size)) runAction(tab, found);
  ImGui::EndDisabled();
  tooltip(found.name, shortcutText(found));
  ImGui::PopID();
}

bool listRow(int id, std::string_view words, bool selected, std::string_view note, std::optional<Colour> swatch,
             const std::optional<Caption>& badge) {
  ImVec2 corner = ImGui::GetCursorScreenPos();
  corner.y += ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset;
  const float right = corner.x + ImGui::GetContentRegionAvail().x - sizeOf(note).x;
  ImGui::PushID(id);
  const bool pressed = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_DontClosePopups);
  ImGui::PopID();
  ImDrawList* list = ImGui::GetWindowDrawList();
  if (swatch) {
    list->AddRectFilled(corner, {corner.x + em(), corner.y + em()}, packed(*swatch), em(0.2F));
  }
  if (badge) {
    const float inset = (em() - (static_cast<float>(badge->pixels) / pixelRatio())) / 2;
    drawCaption(list, {corner.x + em(0.15F) + inset, corner.y + inset}, *badge);
  }
  if (swatch || badge) corner.x += em(badge ? 1.7F : 1.4F);
  drawText(list, {right, corner.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled), note);
  list->PushClipRect({corner.x, corner.y - em(0.2F)}, {right - em(0.4F), corner.y + em(1.2F)}, true);
  drawName(list, corner, ImGui::GetColorU32(ImGuiCol_Text), words);
  list->PopClipRect();
  return pressed;
}

ImGuiInputTextFlags keepingPastedTabs(const char* id) {
  const bool typing = ImGui::GetActiveID() == ImGui::GetID(id);
  return typing && !isTabDown() ? ImGuiInputTextFlags_AllowTabInput : 0;
}

std::optional<std::string> editedText(const char* id, std::string_view value, const char* hint,
                                      ImGuiInputTextFlags flags) {
  EmojiSubstitutes& substitutes = textState().substitutes;
  std::optional<std::string> typed = value.size() <= kLongestText ? substitutes.hide(value) : std::nullopt;
  if (!typed) {
    constexpr std::size_t kShown = 100;
    std::string start(prepared(headOf(value, kShown)));
    ImGui::BeginDisabled();
    ImGui::InputText(id, &start, ImGuiInputTextFlags_ReadOnly);
    ImGui::EndDisabled();
    tooltip(fmt::format("{} bytes, which is too long to edit here", value.size()), "It is kept as it is");
    return std::nullopt;
  }
  const bool reported = ImGui::InputTextWithHint(id, hint, &*typed, flags | keepingPastedTabs(id));
  typed->resize(std::min(typed->size(), typed->find('\0')));
  prepared(*typed);
  if (!reported) return std::nullopt;
  std::string real = substitutes.restore(*typed);
  return real == value ? std::nullopt : std::optional(std::move(real));
}

bool textField(const char* id, std::string& value, const char* hint, ImGuiInputTextFlags flags) {
  std::optional<std::string> typed = editedText(id, value, hint, flags);
  if (typed) value = std::move(*typed);
  return typed.has_value();
}

bool sliderRow(const char* name, double& value, Interval range, std::string_view help) {
  rowLabel(name);
  ImGui::PushID(name);
  const bool changed = slider(value, range);
  ImGui::PopID();
  tooltip(help);
  return changed;
}

bool slider(double& value, Interval range) {
  const bool wide = range.max - range.min > 10;
  const double steps = wide ? 1 : 100;
  const bool changed = ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &range.min, &range.max,
                                           wide ? "%.0f" : "%.2f", ImGuiSliderFlags_AlwaysClamp);
  if (changed)
    value = std::isfinite(value) ? std::clamp(std::round(value * steps) / steps, range.min, range.max) : range.min;
  return changed;
}

void colourChip(Colour colour) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float top = corner.y + ImGui::GetStyle().FramePadding.y;
  ImGui::GetWindowDrawList()->AddRectFilled({corner.x, top}, {corner.x + em(), top + em()}, packed(colour), em(0.2F));
  ImGui::Dummy({em(), ImGui::GetFrameHeight()});
}

void forEachVisibleRow(std::size_t count, const std::function<void(int)>& row) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) row(index);
  }
}

void beginFloating(const char* id, ImVec2 corner, ImVec2 pivot) {
  ImGui::SetNextWindowPos(corner, ImGuiCond_Always, pivot);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {2, 2});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
}

}  // namespace hexmap
