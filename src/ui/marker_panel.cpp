#include "edit/marker_edit.h"
#include "editor/edit_commands.h"
#include "editor/job.h"
#include "ui/interface.h"
#include "ui/widgets.h"

namespace hexmap {
namespace {

void drawChosenMarker(Editor& editor, int index) {
  Marker marker = (*editor.document.map().markers)[index];
  const auto stage = [&](const char* label) {
    stageEdit(editor, label, replaceMarker(editor.document.map(), index, marker));
  };
  ImGui::PushID(index);
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
  if (editor.nameMarker) ImGui::SetKeyboardFocusHere();
  if (textField("##name", marker.name, "name", ImGuiInputTextFlags_AutoSelectAll)) stage("Rename marker");
  ImGui::SameLine();
  const bool deleted = ImGui::Button(icon::kDelete, {ImGui::GetFrameHeight(), 0});
  tooltip("Delete this marker", "Delete");
  if (propertiesEditor(marker.data.properties)) stage("Edit marker properties");
  ImGui::PopID();
  if (deleted) deleteChosenMarker(editor);
  ImGui::Separator();
}

}  // namespace

void drawMarkerPanel(Editor& editor) {
  if (const std::optional<int> index = chosenMarker(editor)) drawChosenMarker(editor, *index);
  editor.nameMarker = false;
  const Map map = editor.document.map();
  if (map.markers->empty())
    dimText("Markers name places: spawn points, towns, notes. Choose the Marker tool (K) and click a cell.");
  if (ImGui::BeginChild("markers", {0, std::max(em(6), ImGui::GetContentRegionAvail().y)})) {
    forEachVisibleRow(map.markers->size(), [&](int index) {
      const Marker& marker = (*map.markers)[index];
      if (listRow(index, marker.name, chosenMarker(editor) == index,
                  fmt::format("{}, {}", marker.cell.col, marker.cell.row))) {
        editor.marker = index;
        lookAt(editor, cellCentre(map.grid.layout(), marker.cell));
      }
    });
  }
  ImGui::EndChild();
}

}  // namespace hexmap
