#include "edit/marker_edit.h"
#include "editor/commands/edit_commands.h"
#include "editor/tools/shared_options.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {
namespace {

void drawChosenMarker(Editor& editor, int index) {
  const Map map = editor.open.document.map();
  const Marker& marker = (*map.markers)[index];
  const auto stage = [&](const char* label, const std::string& name, const Properties& properties) {
    stageEdit(editor, label,
              replaceMarker(map, index, {marker.cell, name, {properties, marker.data.unknownKeys}},
                            symmetryOf(toolView(editor))));
  };
  ImGui::PushID(static_cast<int>(marker.id));
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
  if (editor.open.nameMarker) ImGui::SetKeyboardFocusHere();
  if (const auto name = editedText("##name", marker.name, "name", ImGuiInputTextFlags_AutoSelectAll))
    stage("Rename marker", *name, marker.data.properties);
  ImGui::SameLine();
  const bool deleted = ImGui::Button(icon::kDelete, {ImGui::GetFrameHeight(), 0});
  tooltip("Delete this marker", "Delete");
  if (const auto properties = propertiesEditor(marker.data.properties))
    stage("Edit marker properties", marker.name, *properties);
  if (!twinsOf(map, index, symmetryOf(toolView(editor))).empty())
    dimText("Its twins change with it. Switch symmetry off to change it alone.");
  ImGui::PopID();
  if (deleted) deleteChosenMarker(editor);
  ImGui::Separator();
}

}  // namespace

void drawMarkerPanel(Editor& editor) {
  if (const std::optional<int> index = chosenMarker(editor.open)) drawChosenMarker(editor, *index);
  editor.open.nameMarker = false;
  const Map map = editor.open.document.map();
  if (map.markers->empty())
    dimText("Markers name places: spawn points, towns, notes. Choose the Marker tool (K) and click a cell.");
  if (ImGui::BeginChild("markers", {0, std::max(em(6), ImGui::GetContentRegionAvail().y)})) {
    forEachVisibleRow(map.markers->size(), [&](int index) {
      const Marker& marker = (*map.markers)[index];
      if (listRow(index, marker.name, editor.open.marker == marker.id,
                  fmt::format("{}, {}", marker.cell.col, marker.cell.row))) {
        editor.open.marker = marker.id;
        lookAt(editor, cellCentre(map.grid.layout(), marker.cell));
      }
    });
  }
  ImGui::EndChild();
}

}  // namespace hexmap
