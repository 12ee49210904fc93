#include "editor/input/input.h"
#include "map/landscape.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {

void drawStatusBar(const Editor& editor) {
  const Map& map = editor.open.document.map();
  ImGui::AlignTextToFramePadding();
  if (const std::optional<Offset> at = hoveredCell(editor)) {
    const HexCell& cell = map.grid.at(*at);
    const PaletteEntry& terrain = (*map.palette)[cell.terrain];
    text(fmt::format("Column {}, row {}", at->col, at->row));
    ImGui::SameLine(0, em());
    colourChip(terrain.colour);
    ImGui::SameLine();
    text(terrain.name);
    ImGui::SameLine(0, em());
    text(fmt::format("Elevation {}{}", cell.level(),
                     cell.water > 0 ? fmt::format(", under {} of water", cell.water) : ""));
    if (const std::string_view problem = problemAt(map.grid, *at); !problem.empty()) {
      ImGui::SameLine(0, em());
      colouredText(problem, kHighlight);
    }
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
