#include <cmath>

#include "text/map_icons.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

int pixelsOf(float points) { return static_cast<int>(std::lround(points * pixelRatio())); }

bool badgeButton(const char* id, const Marker& marker, float side) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool pressed = ImGui::Button(id, {side, side});
  const float badge = side * (iconNamed(marker.details.icon) != nullptr ? 0.92F : 0.5F);
  drawCaption(ImGui::GetWindowDrawList(), {corner.x + ((side - badge) / 2), corner.y + ((side - badge) / 2)},
              badgeOf(marker, pixelsOf(badge)));
  return pressed;
}

/// Draws a button that opens an icon picker for a place marker. If the user picks an icon, returns its id, which is
/// empty for the default pin.
std::optional<std::string> chosenIcon(const Marker& marker, InterfaceState& ui) {
  constexpr std::size_t kPerRow = 7;
  if (badgeButton("##icon", marker, ImGui::GetFrameHeight())) {
    ui.iconQuery.clear();
    ImGui::OpenPopup("icons");
  }
  tooltip("Choose an icon");
  if (!ImGui::BeginPopup("icons")) return std::nullopt;
  const float side = em(2.2F);
  ImGui::SetNextItemWidth((kPerRow * side) + ((kPerRow - 1) * ImGui::GetStyle().ItemSpacing.x));
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  textField("##query", ui.iconQuery, "Search: town, ruin, lair, resource...");

  std::vector<std::string> ids(ui.iconQuery.empty() ? 1 : 0);
  for (const MapIcon* icon : searchIcons(ui.iconQuery)) ids.emplace_back(icon->id);
  std::optional<std::string> chosen;
  if (ids.empty()) dimText("No icon has that name");
  if (!ids.empty() && isEnter(ui.key)) chosen = ids.front();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (i % kPerRow != 0) ImGui::SameLine();
    if (badgeButton(("##icon " + ids[i]).c_str(), {.details = {.icon = ids[i]}}, side)) chosen = ids[i];
    tooltip(ids[i].empty() ? "plain pin" : ids[i]);
  }
  if (chosen) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return chosen;
}

bool letteringRows(LabelLettering& lettering) {
  const LabelLettering before = lettering;
  segmented(lettering.style, {"Land", "Water", "Wild", "Plain"});
  int size = lettering.size - 1;
  segmented(size, {"Small", "Medium", "Large", "Huge"});
  lettering.size = size + 1;
  return lettering != before;
}

}  // namespace

void drawMarkerForm(Tab& tab, InterfaceState& ui, int index) {
  const Map map = tab.open.document.map();
  const Marker& marker = (*map.markers)[index];
  const MarkerDetails& details = marker.details;
  const std::vector<int> edited = editedMarkers(tab);

  ImGui::PushID(marker.uid.text.c_str());
  if (!details.lettering) {
    if (const auto icon = chosenIcon(marker, ui))
      editEveryChosenMarker(tab, "Change icon", [&](Marker& each) { each.details.icon = *icon; });
    ImGui::SameLine();
  }
  if (Colour colour = badgeOf(marker, 0).ink.colour; colourButton("##colour", colour))
    editEveryChosenMarker(tab, "Change colour", [&](Marker& each) { each.details.colour = colour; });
  ImGui::SameLine();
  leaveRoomForButtons(1);
  if (const auto name = editedText("##name", marker.name, "name", ImGuiInputTextFlags_AutoSelectAll))
    editChosenMarker(tab, "Rename place", [&](Marker& changed) { changed.name = *name; });
  ImGui::SameLine();
  const bool deleted = iconButton(icon::kDelete, edited.size() == 1 ? "Delete this place" : "Delete these places");

  if (bool secret = isSecret(marker); ImGui::Checkbox("Secret", &secret))
    editEveryChosenMarker(tab, "Secret", [&](Marker& each) { setSecret(each, secret); });
  tooltip("The players' map has no trace of it");
  ImGui::SameLine(em(6.5F));
  if (bool start = isStart(marker); ImGui::Checkbox("Start", &start)) setChosenMarkersAsStarts(tab, start);
  tooltip("A player starts here", "It gets the property \"player\", and the check compares it with the other starts");
  ImGui::SameLine(em(12));
  if (bool lettered = details.lettering.has_value(); ImGui::Checkbox("Lettering", &lettered))
    editEveryChosenMarker(tab, "Lettering", [&](Marker& each) {
      each.details.lettering =
          lettered ? std::optional(each.details.lettering.value_or(LabelLettering())) : std::nullopt;
    });
  tooltip("A name across the map, without a pin");
  if (LabelLettering lettering = details.lettering.value_or(LabelLettering());
      details.lettering && letteringRows(lettering))
    editEveryChosenMarker(tab, "Lettering", [&](Marker& each) { each.details.lettering = lettering; });

  if (!details.model.empty()) {
    if (double turn = details.turn; sliderRow("Turn", turn, MapAppearance::kBearings, details.model))
      editChosenMarker(tab, "Turn model", [&](Marker& changed) { changed.details.turn = turn; });
    if (double size = details.scale; sliderRow("Size", size, {0.1, 4}, details.model))
      editEveryChosenMarker(tab, "Size model", [&](Marker& each) { each.details.scale = size; });
  }
  if (const auto note = editedNote("##note", details.note, "A note for the game master", details.lettering ? 2 : 4))
    editChosenMarker(tab, "Edit note", [&](Marker& changed) { changed.details.note = *note; });
  if (const auto properties = advanced() ? propertiesEditor(marker.data.properties) : std::nullopt)
    editChosenMarker(tab, "Edit place properties", [&](Marker& changed) { changed.data.properties = *properties; });
  if (!tab.open.markers.others.empty()) {
    wrappedText(
        fmt::format("Each change goes to {} places, but a place with a different note keeps its own.", edited.size()),
        kHighlight);
  } else if (edited.size() > 1) {
    dimText("Its twins change with it. Switch symmetry off to change it alone.");
  }
  ImGui::PopID();
  if (deleted) deleteChosenMarkers(tab);
}

}  // namespace hexmap
