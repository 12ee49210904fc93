#include "editor/actions.h"
#include "ui/interface.h"
#include "ui/widgets.h"

namespace hexmap {
namespace {

/// In the order of `Tool`.
constexpr std::array kToolIcons{icon::kBrush,   icon::kFill,  icon::kRaise,   icon::kLevel,  icon::kSmooth,
                                icon::kRoughen, icon::kRamp,  icon::kSelect,  icon::kMarker, icon::kEyedropper,
                                icon::kWater,   icon::kRiver, icon::kRoad,    icon::kPlants, icon::kFarms,
                                icon::kHome,    icon::kWalls, icon::kLandmark};

void drawToolButtons(Editor& editor) {
  constexpr int kPerRow = 6;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), em(0.2F)});
  const ImVec2 size(shareOfRow(kPerRow), em(2.5F));
  for (const ToolInfo& info : allTools()) {
    const auto index = static_cast<int>(info.tool);
    if (index % kPerRow != 0) ImGui::SameLine();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Action& action = actionNamed(info.name);
    ImGui::PushID(index);
    if (toggleButton("##tool", action.checked(editor), size)) runAction(editor, action);
    ImGui::PopID();
    tooltip(info.key.empty() ? std::string(info.name) : fmt::format("{}  ({})", info.name, info.key), info.hint);

    ImDrawList* list = ImGui::GetWindowDrawList();
    drawText(list, {corner.x + ((size.x - sizeOf(kToolIcons[index]).x) / 2), corner.y + em(0.3F)}, kInk,
             kToolIcons[index]);
    const std::string_view caption = info.tool == Tool::kEyedropper ? "Dropper" : info.name;
    const float shrink = std::min(0.78F, (size.x - em(0.1F)) / sizeOf(caption).x);
    const ImVec2 captionCorner(corner.x + ((size.x - (sizeOf(caption).x * shrink)) / 2),
                               corner.y + em(1.85F - (shrink / 2)));
    list->AddText(ImGui::GetFont(), em(shrink), captionCorner, kInk, caption.begin(), caption.end());
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void switchLabel(const char* name, bool& on) {
  ImGui::Checkbox(name, &on);
  ImGui::SameLine(ImGui::GetCursorStartPos().x + em(6));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void drawPaintRows(Editor& editor) {
  ToolSettings& tools = editor.settings.tools;
  const PaletteEntry& entry = (*editor.document.map().palette)[chosenTerrain(editor)];
  switchLabel("Colour", tools.paintColour);
  colourChip(entry.colour);
  ImGui::SameLine();
  text(entry.name);
  switchLabel("Elevation", tools.paintElevation);
  if (numberField("##elevation", tools.elevation, kMinElevation, kMaxElevation)) tools.paintElevation = true;
}

void drawRadiusRow(ToolSettings& tools) {
  rowLabel("Radius");
  ImGui::SliderInt("##radius", &tools.radius, 0, kMaxBrushRadius, "%d", ImGuiSliderFlags_AlwaysClamp);
  tooltip("Cells around the middle one", "[ and ] change it");
}

void drawSimilarRows(ToolSettings& tools) {
  rowLabel("Same");
  segmented(tools.likeness, {"Colour", "Elevation", "Both"});
  rowLabel("Reach");
  segmented(tools.everywhere, {"Connected", "Everywhere"});
}

void drawSelectRows(ToolSettings& tools) {
  rowLabel("Shape");
  segmented(tools.selectShape, {"Brush", "Rectangle", "Similar"});
  rowLabel("Mode");
  segmented(tools.selectMode, {"New", "Add", "Subtract"});
  if (tools.selectShape == SelectShape::kBrush) drawRadiusRow(tools);
  if (tools.selectShape == SelectShape::kSimilar) drawSimilarRows(tools);
}

void drawWaterRows(Editor& editor) {
  ToolSettings& tools = editor.settings.tools;
  segmented(tools.waterMode, {"Paint", "Fill one level", "Fill to level"});
  if (tools.waterMode == WaterMode::kPaint) {
    rowLabel("Depth");
    numberField("##depth", tools.waterDepth, 1, 255);
    drawRadiusRow(tools);
  } else if (tools.waterMode == WaterMode::kToLevel) {
    rowLabel("Level");
    numberField("##level", tools.waterLevel, kMinElevation, kMaxElevation);
  } else {
    dimText("Each click raises the water in a basin by one level.");
  }
  actionButton(editor, "Sea level...", "Set a sea level...", {-FLT_MIN, 0});
}

void drawButtonRow(Editor& editor, std::initializer_list<std::pair<const char*, const char*>> actionsAndLabels) {
  const ImVec2 size(shareOfRow(static_cast<int>(actionsAndLabels.size())), 0);
  for (const auto& entry : actionsAndLabels) {
    if (&entry != actionsAndLabels.begin()) ImGui::SameLine();
    actionButton(editor, entry.first, entry.second, size);
  }
}

void drawToolOptions(Editor& editor) {
  ToolSettings& tools = editor.settings.tools;
  if (editor.mode == Mode::kPaste) {
    dimText("Click the map to paste, as often as you like.");
    drawButtonRow(editor, {{"Turn paste left", icon::kTurnLeft},
                           {"Turn paste right", icon::kTurnRight},
                           {"Flip paste east-west", icon::kFlipAcross},
                           {"Flip paste north-south", icon::kFlipDown}});
    actionButton(editor, "Cancel", "Done", {-FLT_MIN, 0});
    return;
  }
  switch (tools.tool) {
    case Tool::kBrush:
      drawPaintRows(editor);
      drawRadiusRow(tools);
      break;
    case Tool::kFill:
      drawPaintRows(editor);
      drawSimilarRows(tools);
      break;
    case Tool::kRaise:
      rowLabel("Direction");
      segmented(tools.lower, {"Raise", "Lower"});
      drawRadiusRow(tools);
      break;
    case Tool::kSelect:
      drawSelectRows(tools);
      if (tools.selectShape == SelectShape::kSimilar) break;
      drawButtonRow(editor, {{"Select all", "All"},
                             {"Invert selection", "Invert"},
                             {"Deselect", "None"},
                             {"Copy", "Copy"},
                             {"Paste", "Paste"}});
      break;
    case Tool::kWater: drawWaterRows(editor); break;
    case Tool::kPlants:
    case Tool::kFarms:
    case Tool::kBuildings:
      rowLabel("Density");
      segmented(tools.density, {"None", "Low", "Medium", "High"});
      drawRadiusRow(tools);
      break;
    case Tool::kLandmark: segmented(tools.landmark, {"None", "Castle", "Temple", "Great tree"}); break;
    case Tool::kRiver:
    case Tool::kRoad:
    case Tool::kMarker:
    case Tool::kEyedropper: dimText(infoOf(tools.tool).hint); break;
    default: drawRadiusRow(tools); dimText(infoOf(tools.tool).hint);
  }
}

void drawSymmetryRow(Editor& editor) {
  SymmetryKind& kind = editor.settings.tools.symmetry;
  rowLabel("Symmetry");
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
  if (ImGui::BeginCombo("##symmetry", std::string(kSymmetryNames[static_cast<std::size_t>(kind)]).c_str())) {
    for (int index = 0; index < std::ssize(kSymmetryNames); ++index) {
      if (ImGui::Selectable(std::string(kSymmetryNames[index]).c_str(), index == static_cast<int>(kind)))
        kind = static_cast<SymmetryKind>(index);
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  actionButton(editor, "Choose the centre", icon::kCentre, {ImGui::GetFrameHeight(), 0});
}

}  // namespace

void drawToolPanel(Editor& editor) {
  constexpr float kOptionRows = 4;
  drawToolButtons(editor);
  // The options always take the same room, so that what is below stays where the hand expects it.
  const float below = ImGui::GetCursorPosY() + (kOptionRows * ImGui::GetFrameHeightWithSpacing());
  drawToolOptions(editor);
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
  drawSymmetryRow(editor);
}

}  // namespace hexmap
