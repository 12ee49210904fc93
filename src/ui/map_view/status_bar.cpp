#include "editor/hex_words.h"
#include "map/landscape.h"
#include "ui/controls/widgets.h"
#include "ui/map_view/map_view.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawCell(const DisplayedMap& shown, Offset at) {
  const Map& map = shown.withoutPreview;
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
  if (const std::string_view problem = problemAt(map.grid, at); !problem.empty() && !shown.forPlayers()) {
    ImGui::SameLine(0, em());
    colouredText(problem, kHighlight);
  }
}

}  // namespace

void drawStatusBar(const DisplayedMap& shown) {
  const Map& map = shown.withoutPreview;
  ImGui::AlignTextToFramePadding();
  if (shown.hovered) {
    drawCell(shown, *shown.hovered);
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
