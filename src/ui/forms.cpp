#include "editor/dialog_commands.h"
#include "ui/modal.h"
#include "ui/option_controls.h"
#include "ui/widgets.h"

namespace hexmap {

bool numberRow(const char* name, int& value, int least, int greatest, bool focus) {
  rowLabel(name);
  if (focus) ImGui::SetKeyboardFocusHere();
  ImGui::PushID(name);
  const bool changed = numberField("##number", value, least, greatest);
  ImGui::PopID();
  return changed;
}

bool sideRow(const char* name, int& cells, bool focus) { return numberRow(name, cells, -999'999, 999'999, focus); }

bool showSizeProblem(int width, int height) {
  const Result<> size = checkMapSize(width, height);
  if (!size) problemText(size.error());
  return !size;
}

bool layoutRows(Layout& layout) {
  rowLabel("Hexes");
  const bool turned = segmented(layout.orientation, {"Pointy top", "Flat top"});
  rowLabel("Shifted");
  return (layout.pointy() ? segmented(layout.stagger, {"Odd rows", "Even rows"})
                          : segmented(layout.stagger, {"Odd columns", "Even columns"})) ||
         turned;
}

void drawDialog(Editor& /*editor*/, Modal& modal, HeightmapForm& form) {
  if (!beginModal("Import heightmap", 23)) return;
  dimText(fmt::format("{}, {} x {} pixels", form.path.filename().string(), form.picture.width, form.picture.height));
  auto& [shape, levels] = form.plan;
  sideRow("Columns", shape.width, modal.appearing);
  if (sideRow("Rows", shape.height)) form.keepProportions = false;
  rowLabel("");
  ImGui::Checkbox("Keep the proportions", &form.keepProportions);
  layoutRows(shape.layout);
  if (form.keepProportions) shape.height = proportionalHeight(form.picture, shape.width, shape.layout);
  heading("The elevation of its pixels");
  const Interval range = form.options.find("levels")->range;
  numberRow("Darkest", levels.low, static_cast<int>(range.min), static_cast<int>(range.max));
  numberRow("Brightest", levels.high, static_cast<int>(range.min), static_cast<int>(range.max));
  optionControls(form.options);
  acceptOrCancel(modal, "Import", applyForm, !showSizeProblem(shape.width, shape.height));
  ImGui::EndPopup();
}

void drawDialog(Editor& editor, Modal& modal, ResizeForm& form) {
  if (!beginModal("Resize", kBesideMap)) return;
  const ResizeForm before = form;
  dimText("Cells to add on each side. A negative number crops.");
  sideRow("North", form.north, modal.appearing);
  sideRow("South", form.south);
  sideRow("West", form.west);
  sideRow("East", form.east);
  heading("New cells, in the chosen colour");
  numberRow("Elevation", form.elevation, kMinElevation, kMaxElevation);
  if (form != before) modal.then = previewForm;
  const GridShape shape = editor.document.committed().grid.shape();
  const CellRect frame = frameOf(form, shape);
  text(fmt::format("{} x {} becomes {} x {}", shape.width, shape.height, frame.width(), frame.height()));
  const auto lost = std::ranges::count_if(*editor.document.committed().markers,
                                          [&](const Marker& marker) { return !frame.contains(marker.cell); });
  if (lost > 0) wrappedText(fmt::format("Markers that will be cropped: {}", lost), kHighlight);
  acceptOrCancel(modal, "Resize", applyForm, !showSizeProblem(frame.width(), frame.height()));
  ImGui::EndPopup();
}

void drawDialog(Editor& editor, Modal& modal, ShiftForm& form) {
  constexpr int kSpan = kMaxElevation - kMinElevation;
  if (!beginModal("Shift heights", kBesideMap)) return;
  dimText(fmt::format("Moves {} up, or down for a negative number.",
                      selectionOf(editor)->empty() ? "the whole map" : "the selection"));
  if (numberRow("Levels", form.levels, -kSpan, kSpan, modal.appearing)) modal.then = previewForm;
  acceptOrCancel(modal, "Shift", applyForm);
  ImGui::EndPopup();
}

void drawDialog(Editor& editor, Modal& modal, SeaLevelForm& form) {
  if (!beginModal("Sea level", kBesideMap)) return;
  dimText(fmt::format("Floods all ground {}below this level. No lake is drained.",
                      selectionOf(editor)->empty() ? "" : "of the selection "));
  if (numberRow("Level", form.level, kMinElevation, kMaxElevation + 1, modal.appearing)) modal.then = previewForm;
  acceptOrCancel(modal, "Set", applyForm);
  ImGui::EndPopup();
}

void drawDialog(Editor& editor, Modal& modal, DeleteColourForm& form) {
  if (!beginModal("Delete colour", kBesideMap)) return;
  const Palette& palette = *editor.document.committed().palette;
  wrappedText(fmt::format("Cells that are {} become:", palette[form.index].name));
  const float rows = std::min(9.0F, static_cast<float>(palette.size() - 1));
  if (ImGui::BeginChild("colours", {0, rows * ImGui::GetTextLineHeightWithSpacing()})) {
    for (int index = 0; index < std::ssize(palette); ++index) {
      if (index == form.index ||
          !listRow(index, palette[index].name, index == form.replacement, {}, palette[index].colour))
        continue;
      form.replacement = index;
      modal.then = previewForm;
    }
  }
  ImGui::EndChild();
  acceptOrCancel(modal, "Delete", applyForm);
  ImGui::EndPopup();
}

}  // namespace hexmap
