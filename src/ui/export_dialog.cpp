#include <charconv>

#include "editor/dialog_commands.h"
#include "editor/export_commands.h"
#include "ui/modal.h"
#include "ui/widgets.h"

namespace hexmap {
namespace {

/// With `automatic`, an empty field stands for 0, which lets the format choose.
template <class Number>
void sizeRow(const char* name, Number& value, Interval range, bool automatic) {
  rowLabel(name);
  std::string typed = value > 0 ? fmt::format("{:g}", static_cast<double>(value)) : "";
  ImGui::PushID(name);
  if (textField("##size", typed, "automatic", ImGuiInputTextFlags_AutoSelectAll)) {
    std::ranges::replace(typed, ',', '.');
    double number = 0;
    std::from_chars(typed.data(), typed.data() + typed.size(), number);
    value = static_cast<Number>(
        number > 0 || !automatic ? std::clamp(std::isnan(number) ? 0 : number, range.min, range.max) : 0);
  }
  ImGui::PopID();
}

void drawParts(ExportSettings& settings) {
  constexpr std::array kLabels{"Terrain", "Skirt", "Water", "Roads", "Props"};
  for (std::size_t part = 0; part < kLabels.size(); ++part) {
    if (part % 3 > 0) ImGui::SameLine(em(6.5F) * static_cast<float>(part % 3));
    ImGui::Checkbox(kLabels[part], &settings.parts[part]);
  }
}

void drawBattleMapOptions(ExportOptions& options) {
  rowLabel("Measure in");
  if (segmented(options.unit, {"Pixels", "Inches", "Millimetres"}))
    options.hexLength = options.unit == HexUnit::kMillimetres ? 25 : 1;
  if (options.unit == HexUnit::kPixels) {
    sizeRow("Hex size", options.hexPixels, ExportOptions::kHexPixels, true);
  } else {
    sizeRow("Hex size", options.hexLength, ExportOptions::kLengths, false);
    sizeRow("Dots an inch", options.dotsPerInch, ExportOptions::kDotsPerInch, false);
  }
  ImGui::Checkbox("Grid", &options.grid);
  ImGui::SameLine(em(9));
  ImGui::Checkbox("Coordinates", &options.coordinates);
  ImGui::Checkbox("Elevations", &options.elevations);
  ImGui::SameLine(em(9));
  ImGui::Checkbox("Marker names", &options.markerNames);
}

void drawOptions(const Format& format, ExportSettings& settings) {
  ExportOptions& options = settings.options;
  if (format.extension == ".glb") {
    dimText("For Godot, three.js, Unity and Blender.");
    drawParts(settings);
    ImGui::Checkbox("Colours as a texture", &options.texture);
    tooltip("For engines whose default material ignores vertex colours, such as Unity");
    ImGui::Checkbox("Collision in Godot", &options.collision);
    tooltip("Ends the terrain's node names in -col");
  } else if (format.extension == ".obj") {
    dimText("Plain triangles with vertex colours.");
    drawParts(settings);
  } else if (format.image == ImageKind::kBattleMap) {
    dimText("From above, for a virtual tabletop or paper.");
    drawBattleMapOptions(options);
  } else if (format.image == ImageKind::kHeightmap) {
    dimText("The ground as 16-bit grey, for terrain tools.");
    sizeRow("Hex pixels", settings.heightmapPixels, ExportOptions::kHexPixels, true);
  } else if (format.extension == ".stl") {
    dimText("The ground as one solid. Sizes are in millimetres.");
    sizeRow("Hex", options.printHex, ExportOptions::kLengths, true);
    sizeRow("Level", options.printLevel, ExportOptions::kLengths, true);
    sizeRow("Base", options.printBase, ExportOptions::kLengths, false);
  } else {
    dimText(format.sideFile ? "Terrain, elevation and markers, with a picture of the tiles beside it."
                            : "A row for each cell, with its place and every layer.");
  }
}

}  // namespace

void drawDialog(Editor& editor, Modal& modal, ExportForm& /*form*/) {
  if (!beginModal("Export", 38)) return;
  ExportSettings& settings = editor.settings.exporting;
  const std::vector<const Format*> formats = exportFormats(editor);
  const int move = (modal.key == "Down" ? 1 : 0) - (modal.key == "Up" ? 1 : 0);
  settings.format = std::clamp(settings.format + move, 0, static_cast<int>(formats.size()) - 1);
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(8.5F), em(6), em(19));
  if (ImGui::BeginChild("formats", {em(12), height}, kBordered)) {
    for (int index = 0; index < std::ssize(formats); ++index) {
      if (listRow(index, formats[index]->name, index == settings.format, formats[index]->extension))
        settings.format = index;
    }
  }
  ImGui::EndChild();
  ImGui::SameLine(0, em());
  Result<std::string> description;
  if (ImGui::BeginChild("options", {0, height})) {
    drawOptions(chosenExportFormat(editor), settings);
    ImGui::BeginDisabled(selectionOf(editor)->empty());
    bool selectionOnly = settings.selectionOnly && !selectionOf(editor)->empty();
    if (ImGui::Checkbox("Only the rectangle around the selection", &selectionOnly))
      settings.selectionOnly = selectionOnly;
    ImGui::EndDisabled();
    description = describeExport(editor);
    ImGui::Separator();
    description ? wrappedText(*description) : problemText(description.error());
  }
  ImGui::EndChild();
  acceptOrCancel(modal, "Export...", applyForm, description.has_value());
  ImGui::EndPopup();
}

}  // namespace hexmap
