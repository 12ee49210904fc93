#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {

void drawNameBox(Tab& tab, InterfaceState& ui) {
  // The text box for naming a new place marker needs this many frames to find its size and get the keyboard focus.
  constexpr int kFramesToOpen = 3;
  const bool opening = tab.open.panelRequest == UiShowRequest::kMarker;
  if (opening) {
    const glm::vec2 inner = glm::vec2(ui.map.screen.corner) + glm::vec2(em(8), em(3.5F));
    const glm::vec2 place(ui.map.screen.toWindow(tab.input.pixel.value_or(glm::dvec2(tab.editor.viewport) / 2.0)));
    ui.nameBox = {tab.open.markers.first,
                  {std::min(std::max(place.x, inner.x), ImGui::GetIO().DisplaySize.x - em(8)),
                   std::max(place.y, inner.y) - em(1.2F)}};
  }
  const std::optional<int> index = chosenMarker(tab.open);
  if (!index || tab.open.markers.first != ui.nameBox.marker) return;

  const Map map = tab.open.document.map();
  beginFloating("name", ui.nameBox.foot, {0.5F, 1});
  ImGui::PushID(ui.nameBox.marker.text.c_str());
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 end(corner.x + em(15), corner.y + ImGui::GetFrameHeight());
  ImGui::GetWindowDrawList()->AddRectFilled({corner.x - 1, corner.y - 1}, {end.x + 1, end.y + 1}, kAccent, em(0.3F));
  ImGui::AlignTextToFramePadding();
  text(" Name");
  ImGui::SameLine(em(3.4F));
  ImGui::SetNextItemWidth(end.x - ImGui::GetCursorScreenPos().x);
  if (opening) ImGui::SetKeyboardFocusHere();
  if (const auto name = editedText("##name", (*map.markers)[*index].name, "", ImGuiInputTextFlags_AutoSelectAll))
    editChosenMarker(tab, "Rename place", [&](Marker& changed) { changed.name = *name; });
  const bool saving = ui.interruptedField == ImGui::GetItemID();
  if (++ui.nameBox.frames > kFramesToOpen && !ImGui::IsItemActive() && !saving) ui.nameBox = {};
  if (saving) ui.nameBox.frames = 0;
  ImGui::PopID();
  ImGui::End();
}

}  // namespace hexmap
