#include "ui/controls/form_rows.h"

#include "ui/controls/checked_fields.h"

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

bool showSizeProblem(const GridShape& shape) {
  const Result<> size = checkShape(shape);
  if (!size) problemText(size.error());
  return !size;
}

bool orientationRow(Layout& layout) {
  rowLabel("Hexes");
  return segmented(layout.orientation, {"Pointy top", "Flat top"});
}

bool staggerRow(Layout& layout) {
  rowLabel("Shifted");
  return layout.pointy() ? segmented(layout.stagger, {"Odd rows", "Even rows"})
                         : segmented(layout.stagger, {"Odd columns", "Even columns"});
}

}  // namespace hexmap
