#include <cmath>

#include "editor/commands/view_commands.h"
#include "text/map_icons.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {
namespace {

/// Returns the indices of the place markers, filtered and sorted. The cached list is rebuilt only if the markers, the
/// search text or the sort order have changed.
const std::vector<int>& listed(const Map& map, MarkerListCache& list) {
  const auto key = std::tuple(list.query, list.order, map.numbering);
  if (!std::exchange(list.markers, map.markers).sameAs(map.markers) || list.listedFor != key)
    list.indices = listMarkers(map, list.query, list.order);
  list.listedFor = key;
  return list.indices;
}

void drawSearchRow(Tab& tab, const Map& map, MarkerListCache& list) {
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - em(9));
  textField("##search", list.query, "Search");
  tooltip(R"(In names, icons, notes and hex numbers, or for "secret" or "start")");
  ImGui::SameLine();
  leaveRoomForButtons(1);
  if (int order = static_cast<int>(list.order); ImGui::Combo("##order", &order, "As added\0By name\0By hex\0By icon\0"))
    list.order = static_cast<MarkerOrder>(order);
  ImGui::SameLine();
  const Shared<CellSet> selection = selectionOf(tab.open);
  if (!iconButton(icon::kAll, selection->empty() ? "Choose all that are listed, to edit them at once"
                                                 : "Choose those in the selection, to edit them at once"))
    return;
  std::vector<int> indices = listed(map, list);
  std::erase_if(indices,
                [&](int index) { return !selection->empty() && !selection->contains((*map.markers)[index].cell); });
  chooseMarkers(tab.open, indices);
}

void clickRow(Tab& tab, const Map& map, std::span<const int> indices, int row) {
  const Marker& marker = (*map.markers)[indices[row]];
  const auto anchor =
      static_cast<int>(std::ranges::find(indices, chosenMarker(tab.open).value_or(-1)) - indices.begin());
  if (ImGui::GetIO().KeyCtrl) {
    toggleMarker(tab.open, marker.uid);
  } else if (ImGui::GetIO().KeyShift && anchor < std::ssize(indices)) {
    std::vector<int> run(indices.begin() + std::min(anchor, row), indices.begin() + std::max(anchor, row) + 1);
    if (row < anchor) std::ranges::reverse(run);
    chooseMarkers(tab.open, run);
  } else {
    chooseMarker(tab.open, marker.uid);
    lookAt(tab, cellCentre(map.grid.layout(), marker.cell));
  }
}

void drawRow(Tab& tab, const Map& map, std::span<const int> indices, int row) {
  const Marker& marker = (*map.markers)[indices[row]];
  const bool chosen =
      tab.open.markers.first == marker.uid || std::ranges::binary_search(tab.open.markers.others, marker.uid);
  const bool pictured = iconNamed(marker.details.icon) != nullptr && !marker.details.lettering;
  Caption badge = badgeOf(marker, static_cast<int>(std::lround(em(pictured ? 1.3F : 0.7F) * pixelRatio())));
  if (marker.details.lettering)
    badge = {.text = "A", .style = CaptionStyle::kItalic, .pixels = static_cast<int>(em() * pixelRatio()), .halo = {}};
  const std::string note = fmt::format("{} {}  {}", marker.details.note.empty() ? "" : icon::kNote,
                                       isSecret(marker) ? icon::kSecret : "", placeName(map, marker.cell));
  if (listRow(row, marker.name, chosen, note, {}, badge)) clickRow(tab, map, indices, row);
}

}  // namespace

void drawMarkerPanel(Tab& tab, InterfaceState& ui) {
  if (const std::optional<int> index = chosenMarker(tab.open)) {
    drawMarkerForm(tab, ui, *index);
    ImGui::Separator();
  }
  const Map map = tab.open.document.map();
  if (map.markers->empty()) {
    dimText(
        "Towns, ruins, lairs and players' starts are listed here. Choose the Town or the Place tool, and click a hex.");
    return;
  }
  drawSearchRow(tab, map, ui.markerList);
  const std::vector<int>& indices = listed(map, ui.markerList);
  if (ImGui::BeginChild("markers", {0, std::max(em(4), ImGui::GetContentRegionAvail().y)})) {
    ImGui::SetCursorPosY(em(0.2F));
    forEachVisibleRow(indices.size(), [&](int row) { drawRow(tab, map, indices, row); });
  }
  ImGui::EndChild();
}

}  // namespace hexmap
