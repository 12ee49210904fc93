#include "ui/controls/widgets.h"

namespace hexmap {
namespace {

bool swatch(const char* id, Colour colour, float side) {
  return ImGui::ColorButton(id, ImGui::ColorConvertU32ToFloat4(packed(colour)),
                            ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop, {side, side});
}

}  // namespace

bool colourPicker(Colour& colour) {
  glm::vec3 channels = glm::vec3(colour.r, colour.g, colour.b) / 255.0F;
  ImGui::SetNextItemWidth(em(10.5F));
  const bool changed = ImGui::ColorPicker3(
      "##picker", &channels.x,
      ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions);
  const glm::vec<3, std::uint8_t> bytes(glm::round(glm::clamp(channels, 0.0F, 1.0F) * 255.0F));
  colour = {bytes.r, bytes.g, bytes.b};
  return changed;
}

bool hexField(Colour& colour) {
  std::string typed = formatColour(colour);
  if (!textField("##hex", typed, "#rrggbb", ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CharsNoBlank))
    return false;
  const std::optional<Colour> parsed = parseColour(typed.starts_with('#') ? typed : "#" + typed);
  if (!parsed) ImGui::SetTooltip("Six hexadecimal digits, such as #7fb052");
  return parsed && std::exchange(colour, *parsed) != *parsed;
}

bool colourButton(const char* id, Colour& colour) {
  constexpr int kReady = 10;
  constexpr int kPerRow = 5;
  if (swatch(id, colour, ImGui::GetFrameHeight())) ImGui::OpenPopup(id);
  tooltip("Colour");
  if (!ImGui::BeginPopup(id)) return false;
  const Colour before = colour;
  for (int i = 0; i < kReady; ++i) {
    if (i % kPerRow != 0) ImGui::SameLine();
    ImGui::PushID(i);
    if (swatch("##ready", distinctColour(i), em(1.8F))) {
      colour = distinctColour(i);
      ImGui::CloseCurrentPopup();
    }
    ImGui::PopID();
  }
  colourPicker(colour);
  ImGui::SetNextItemWidth(em(10.5F));
  hexField(colour);
  ImGui::EndPopup();
  return colour != before;
}

}  // namespace hexmap
