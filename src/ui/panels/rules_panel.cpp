#include "analysis/movement.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/view_commands.h"
#include "ui/controls/checked_fields.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

/// Draws a label and a short number field for one game rule. Two such fields share a line.
bool ruleField(std::string_view label, std::string_view help, std::optional<double>& value, int place,
               const char* unset = nullptr) {
  const float left = ImGui::GetCursorStartPos().x + (place % 2 == 0 ? 0 : em(10));
  if (place % 2 == 1) ImGui::SameLine(left);
  ImGui::AlignTextToFramePadding();
  text(label);
  ImGui::SameLine(left + em(5.4F));
  ImGui::SetNextItemWidth(em(3.5F));
  ImGui::PushID(place);
  const bool changed = typedNumber("##rule", value, GameRules::kRange, unset);
  ImGui::PopID();
  tooltip(help);
  return changed;
}

void drawRules(Tab& tab, GameRules rules) {
  int place = 0;
  for (const RuleDefinition& row : kRuleRows) {
    if (std::optional value = rules.*row.value; ruleField(row.label, row.help, value, place++)) {
      rules.*row.value = *value;
      editMapSetting(tab, "Rules", &Map::rules, rules);
    }
  }
  if (ruleField("Water", "Added to a step into water. If it is empty, nobody can go there", rules.water, place,
                "never"))
    editMapSetting(tab, "Rules", &Map::rules, rules);
}

void drawTerrainCosts(Tab& tab, const Map& map) {
  constexpr double kCheapest = 0.001;
  forEachVisibleRow(map.palette->size(), [&](int index) {
    const PaletteEntry& entry = (*map.palette)[index];
    ImGui::PushID(index);
    ImGui::SetNextItemWidth(em(3.5F));
    std::optional<double> cost = costOf(entry) == kNoStep ? std::nullopt : std::optional(costOf(entry));
    if (typedNumber("##cost", cost, {kCheapest, GameRules::kRange.max}, "never")) editTerrainCost(tab, index, cost);
    tooltip("What a step onto it costs. If it is empty, nobody can go there");
    ImGui::SameLine();
    colourChip(entry.colour);
    ImGui::SameLine();
    nameText(entry.name);
    ImGui::PopID();
  });
}

void drawShares(Tab& tab, const CheckedMapAndReport& checked) {
  constexpr double kFair = 0.8;
  constexpr std::size_t kMostShown = 64;
  const MapCheckReport& findings = checked.findings;
  const int amounts = 1 + static_cast<int>(std::min<std::size_t>(findings.numberFields.size(), 60));
  const auto amountOf = [](const StartTerritory& share, int column) {
    return column == 0 ? share.cells : share.sums[column - 1];
  };
  const float rows = static_cast<float>(std::min<std::size_t>(findings.shares.size(), 8) + 2);
  const float height = (rows * (em() + (2 * ImGui::GetStyle().CellPadding.y))) + ImGui::GetStyle().ScrollbarSize;
  if (!ImGui::BeginTable("shares", 1 + amounts,
                         ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingFixedFit,
                         {0, height}))
    return;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, em(9.5F));
  for (int column = -1; column < amounts; ++column) {
    ImGui::TableNextColumn();
    if (column >= 0) nameText(column == 0 ? "hexes" : findings.numberFields[column - 1]);
  }
  for (int row = 0; row < static_cast<int>(std::min(findings.shares.size(), kMostShown)); ++row) {
    const StartTerritory& share = findings.shares[row];
    const Marker& start = (*checked.map.markers)[share.marker];
    ImGui::TableNextColumn();
    if (listRow(row, start.name, false, placeName(checked.map, start.cell),
                (*findings.territories.regions)[row].colour))
      lookAt(tab, cellCentre(checked.map.grid.layout(), start.cell));
    for (int column = 0; column < amounts; ++column) {
      ImGui::TableNextColumn();
      text(std::to_string(amountOf(share, column)));
    }
  }
  ImGui::TableNextColumn();
  colouredText("smallest of largest", ImGui::GetColorU32(ImGuiCol_TextDisabled));
  for (int column = 0; column < amounts; ++column) {
    const double even = evenness(findings.shares, [&](const StartTerritory& share) { return amountOf(share, column); });
    ImGui::TableNextColumn();
    colouredText(fmt::format("{:.0f}%", std::floor(100 * even)), even >= kFair ? kGood : kHighlight);
  }
  ImGui::EndTable();
}

void drawFaults(Tab& tab, const CheckedMapAndReport& checked) {
  constexpr float kMostRows = 6;
  constexpr double kCloseUp = 22;
  const std::vector<MapFault>& faults = checked.findings.faults;
  if (faults.empty()) {
    colouredText("Nothing is broken.", kGood);
    return;
  }
  wrappedText(fmt::format("{} to mend. Click one to go there.", checked.findings.faultCount), kHighlight);
  if (ImGui::BeginChild("faults", {0, std::min(kMostRows, static_cast<float>(faults.size())) *
                                          ImGui::GetTextLineHeightWithSpacing()})) {
    forEachVisibleRow(faults.size(), [&](int row) {
      const std::optional<Offset> cell = faults[row].cell;
      const bool clicked =
          listRow(row, asSentence(faults[row].message), false, cell ? placeName(checked.map, *cell) : "");
      tooltip(faults[row].message);
      if (!clicked || !cell) return;
      lookAt(tab, cellCentre(checked.map.grid.layout(), *cell));
      tab.camera.distance = std::min(tab.camera.distance, kCloseUp);
      if (faults[row].marker) chooseMarker(tab.open, (*checked.map.markers)[*faults[row].marker].uid);
    });
  }
  ImGui::EndChild();
}

void drawCheck(Tab& tab) {
  const std::shared_ptr<const CheckedMapAndReport> checked = tab.open.checked;
  if (!checked || (!checkIsCurrent(tab.open) && !tab.open.document.staging()))
    actionButton(tab, "check", checked ? "The map has changed: check it again" : "Check the map", {-FLT_MIN, 0});
  if (!checked) return;
  drawFaults(tab, *checked);
  if (checked->findings.shares.empty()) {
    dimText("To compare the players' starts, tick Start on their places.");
  } else {
    drawShares(tab, *checked);
    Options& view = tab.editor.settings.view;
    optionControls(view, {*view.find("territories")});
    ImGui::SameLine();
    actionButton(tab, "check.keep", "Keep", {shareOfRow(2), 0});
    ImGui::SameLine();
  }
  if (ImGui::Button("Close", {-FLT_MIN, 0})) closeCheck(tab.open);
}

}  // namespace

void drawRulesPanel(Tab& tab) {
  drawCheck(tab);
  heading("Movement and sight");
  drawRules(tab, tab.open.document.map().rules);
  heading("What a step costs");
  drawTerrainCosts(tab, Map(tab.open.document.map()));
}

}  // namespace hexmap
