#include "editor/hex_words.h"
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
  text("Hex " + placeName(map, at));
  ImGui::SameLine(0, em());
  if (isFog(map, cell)) {
    text("Unexplored");
    return;
  }
  colourChip(terrain.colour);
  ImGui::SameLine();
  nameText(terrain.name);
  for (const std::string& words : wordsForHex(map, at)) {
    ImGui::SameLine();
    colouredText("\u00b7", ImGui::GetColorU32(ImGuiCol_TextDisabled));
    ImGui::SameLine();
    nameText(words);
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
    text(fmt::format("{} x {} hexes", map.grid.shape().width, map.grid.shape().height));
  }

  ImGui::SameLine();
  if (const std::string_view hint = "Right drag turns the view, and with Shift moves it. Scroll to zoom";
      sizeOf(hint).x + em() < ImGui::GetContentRegionAvail().x) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - sizeOf(hint).x);
    colouredText(hint, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  }
}

}  // namespace hexmap
