#include "editor/input/input.h"
#include "map/landscape.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawCell(const Editor& editor, const Map& map, Offset at) {
  const HexCell& cell = map.grid.at(at);
  const PaletteEntry& terrain = (*map.palette)[cell.terrain];
  text(map.numbering == Numbering::kFromZero ? fmt::format("Column {}, row {}", at.col, at.row)
                                             : "Hex " + placeName(map, at));
  ImGui::SameLine(0, em());
  if (isFog(map, cell)) {
    text("Unexplored");
    return;
  }
  colourChip(terrain.colour);
  ImGui::SameLine();
  nameText(terrain.name);
  ImGui::SameLine(0, em());
  text(fmt::format("Elevation {}{}{}", cell.level(),
                   cell.water > 0 ? fmt::format(", under {} of water", cell.water) : "",
                   cell.hidden != 0 ? ", hidden" : ""));
  for (const Field& field : *map.fields) {
    if (field.at(at) == 0) continue;
    ImGui::SameLine(0, em());
    nameText(valueText(field, field.at(at)));
  }
  if (const std::string_view problem = problemAt(map.grid, at); !problem.empty() && !playersWatch(editor.open)) {
    ImGui::SameLine(0, em());
    colouredText(problem, kHighlight);
  }
}

}  // namespace

void drawStatusBar(const Editor& editor) {
  const Map& map = visibleMap(editor.open);
  ImGui::AlignTextToFramePadding();
  if (const std::optional<Offset> at = hoveredCell(editor)) {
    drawCell(editor, map, *at);
  } else {
    text(fmt::format("{} x {} cells", map.grid.shape().width, map.grid.shape().height));
  }
  if (const Shared<CellSet> selection = selectionOf(editor.open); !selection->empty()) {
    ImGui::SameLine(0, em());
    colouredText(fmt::format("{} selected", selection->size()), kHighlight);
  }

  ImGui::SameLine();
  if (const std::string_view hint = activeTool(editor).hint; sizeOf(hint).x + em() < ImGui::GetContentRegionAvail().x) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - sizeOf(hint).x);
    colouredText(hint, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  }
}

}  // namespace hexmap
