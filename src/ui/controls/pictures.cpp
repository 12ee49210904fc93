#include "ui/controls/widgets.h"

namespace hexmap {
namespace {

/// Draws a name clipped to `area`. It starts at the left, or is centred if `centred` is true and there is room.
void drawClippedName(const ImRect& area, std::string_view name, bool centred) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  const float spare = centred ? std::max(0.0F, area.GetWidth() - sizeOfName(name).x) : 0;
  list->PushClipRect(area.Min, area.Max, true);
  drawName(list, {area.Min.x + (spare / 2), area.GetCenter().y - em(0.5F)}, ImGui::GetColorU32(ImGuiCol_Text), name);
  list->PopClipRect();
}

bool blankButton(int id, bool on, ImVec2 size) {
  ImGui::PushID(id);
  const bool pressed = toggleButton("##button", on, size);
  ImGui::PopID();
  return pressed;
}

}  // namespace

void drawPicture(const ImRect& area, const std::shared_ptr<const RgbaImage>& picture, bool chequered) {
  const glm::vec2 pixels(picture->size);
  const glm::vec2 size = pixels * std::min(area.GetWidth() / pixels.x, area.GetHeight() / pixels.y);
  const glm::vec2 min = glm::round(glm::vec2(area.GetCenter().x, area.GetCenter().y) - (size / 2.0F));
  const glm::vec2 max = min + glm::round(size);
  ImDrawList* list = ImGui::GetWindowDrawList();
  if (chequered)
    ImGui::RenderColorRectWithAlphaCheckerboard(list, {min.x, min.y}, {max.x, max.y}, IM_COL32(40, 45, 54, 150),
                                                em(0.75F), {});
  list->AddImage(textState().textureOfPicture(picture), {min.x, min.y}, {max.x, max.y});
}

bool pictureButton(int id, const std::shared_ptr<const RgbaImage>& picture, std::string_view name, bool on,
                   ImVec2 size) {
  const bool pressed = blankButton(id, on, size);
  if (!ImGui::IsItemVisible()) return pressed;
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const float rim = std::round(em(0.2F));
  if (picture) drawPicture({min.x + rim, min.y + rim, max.x - rim, max.y - em(1.25F)}, picture);
  drawClippedName({min.x, max.y - em(1.3F), max.x, max.y}, name, true);
  return pressed;
}

bool swatchButton(int id, Colour colour, std::string_view name, bool on, float width) {
  const bool pressed = blankButton(id, on, {width, 0});
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const float rim = std::round(em(0.125F));
  const float side = max.y - min.y;
  ImGui::GetWindowDrawList()->AddRectFilled({min.x + rim, min.y + rim}, {min.x + side - rim, max.y - rim},
                                            packed(colour), em(0.2F));
  drawClippedName({min.x + side + rim, min.y, max.x - rim, max.y}, name, false);
  return pressed;
}

}  // namespace hexmap
