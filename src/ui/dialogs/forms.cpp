#include "exchange/heights/heightmap.h"
#include "theme/terrain_meaning.h"
#include "ui/controls/checked_fields.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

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

namespace {

void seaRow(Options& options, Interval values) {
  rowLabel("");
  double sea = options.automatic(kImportSeaOption) ? values.min : options[kImportSeaOption];
  if (!ImGui::SliderScalar("##sea", ImGuiDataType_Double, &sea, &values.min, &values.max,
                           options.automatic(kImportSeaOption) ? "Drag for a sea" : "",
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat))
    return;
  const double step = std::pow(10, std::floor(std::log10(std::max(values.max - values.min, 1e-9))) - 2);
  std::ignore =
      options.parse(kImportSeaOption, sea <= values.min ? "" : fmt::format("{:g}", std::round(sea / step) * step));
}

}  // namespace

void drawDialog(Editor& /*editor*/, Modal& modal, HeightmapForm& form) {
  if (!beginModal("Import heightmap", 45)) return;
  const auto choices = [&] { return std::tuple(form.plan.shape, form.plan.levels, form.options, form.theme); };
  const auto before = choices();
  // The panels are measured in rows, so that no row is cut off at any size of text.
  constexpr float kRows = 13;
  const ImVec2 half(em(21), kRows * ImGui::GetFrameHeightWithSpacing());
  ImGui::BeginChild("choices", half);
  dimText(fmt::format("{}, {} x {} pixels", form.path.filename().string(), form.picture.width, form.picture.height));
  auto& [shape, levels] = form.plan;
  sideRow("Columns", shape.width, modal.appearing);
  if (sideRow("Rows", shape.height)) form.keepProportions = false;
  rowLabel("");
  ImGui::Checkbox("Keep the proportions", &form.keepProportions);
  orientationRow(shape.layout);
  staggerRow(shape.layout);
  form.followSize();
  heading("The height of its pixels");
  const Interval range = form.options.row(kImportLevelsOption).range;
  numberRow("Darkest", levels.low, static_cast<int>(range.min), static_cast<int>(range.max));
  numberRow("Brightest", levels.high, static_cast<int>(range.min), static_cast<int>(range.max));
  OptionRows rows = form.options.rows();
  std::erase_if(rows, [&](const Option& row) { return row.id == kImportHeightsOption && form.sample.numbers; });
  optionControls(form.options, rows);
  seaRow(form.options, form.values);
  segmented(form.theme, kThemeLabels);
  ImGui::EndChild();
  if (choices() != before) modal.then = previewForm;
  ImGui::SameLine(0, em());
  ImGui::BeginChild("result", half);
  ImGui::Dummy({});
  form.result ? drawPicture(ImGui::GetCurrentWindow()->Rect(), *form.result) : problemText(form.result.error());
  ImGui::EndChild();
  acceptOrCancel(modal, "Import", applyForm, !showSizeProblem(shape));
  ImGui::EndPopup();
}

void drawDialog(Editor& /*editor*/, Modal& modal, EditForm& form) {
  if (!beginModal(form.title, kBesideMap)) return;
  dimText(form.introduction);
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  if (optionControls(form.options)) modal.then = previewForm;
  const EditPlan plan = form.plan(form.options);
  if (!plan.summary.empty()) text(plan.summary);
  if (!plan.warning.empty()) wrappedText(plan.warning, kHighlight);
  if (!plan.problem.empty()) problemText(plan.problem);
  acceptOrCancel(modal, std::string(form.verb), applyForm, plan.problem.empty());
  ImGui::EndPopup();
}

void drawDialog(Editor& /*editor*/, Modal& modal, KeepForm& form) {
  if (!beginModal(form.title, 24)) return;
  dimText(form.introduction);
  rowLabel("Name");
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  textField("##name", form.name, "", ImGuiInputTextFlags_AutoSelectAll);
  optionControls(form.options);
  acceptOrCancel(modal, "Keep", applyForm, !form.name.empty());
  ImGui::EndPopup();
}

void drawDialog(Editor& /*editor*/, Modal& modal, ModelForm& form) {
  if (!beginModal("Add to your theme", 22)) return;
  const std::string first = form.files.front().filename().string();
  nameText(form.files.size() == 1 ? first : fmt::format("{} and {} more", first, form.files.size() - 1));
  optionControls(form.options);
  dimText("It gets a size that suits that use. The Look tab changes both.");
  acceptOrCancel(modal, "Add", applyForm);
  ImGui::EndPopup();
}

namespace {

/// `shown` is `entry` as the map would have it, with the material that a renamed terrain keeps.
bool materialRow(const Theme& theme, const PaletteEntry& shown, PaletteEntry& entry) {
  rowLabel("Material");
  const std::string own = entry.material;
  const Material& current = *meaningOf(theme, shown).material;
  const bool open = ImGui::BeginCombo("##material", "");
  if (!open)
    drawName(ImGui::GetWindowDrawList(),
             {ImGui::GetItemRectMin().x + em(0.4F), ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y}, kInk,
             current.name);
  if (!open) return false;
  if (listRow(-1, "As its name suggests", false)) entry.material = meaningOf(theme, {entry.name}).word;
  for (int index = 0; index < std::ssize(theme.materials); ++index) {
    const Material& material = theme.materials[index];
    if (listRow(index, material.name, &material == &current, {}, material.colour)) entry.material = material.name;
  }
  ImGui::EndCombo();
  return entry.material != own;
}

}  // namespace

void drawDialog(Editor& editor, Modal& modal, EditTerrainForm& form) {
  const int terrains = static_cast<int>(editor.open.document.committed().palette->size());
  const bool adding = form.index == terrains;
  if (!beginModal(adding ? "Add a terrain" : "Edit the terrain", kBesideMap)) return;
  PaletteEntry& entry = form.entry;
  if (form.cells > 0) {
    wrappedText(fmt::format("This changes every hex that has it: {} in all.", form.cells), kHighlight);
  } else {
    dimText("No hex has it yet.");
  }
  rowLabel("Name");
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  bool changed = textField("##name", entry.name, "", ImGuiInputTextFlags_AutoSelectAll);
  const Map& map = editor.open.document.committed();
  const bool keepsMaterial = !adding && entry.material.empty();
  changed = materialRow(themeOf(map), keepsMaterial ? (*map.palette)[form.index] : entry, entry) || changed;
  rowLabel("Colour");
  ImGui::BeginGroup();
  changed = hexField(entry.colour) || changed;
  changed = colourPicker(entry.colour) || changed;
  ImGui::EndGroup();
  if (auto properties = advanced() ? propertiesEditor(entry.data.properties) : std::nullopt)
    entry.data.properties = std::move(*properties);
  if (changed) modal.then = previewForm;
  if (!adding && terrains > 1 && ImGui::Button("Delete this terrain...", {-FLT_MIN, 0})) {
    modal.then = [index = form.index](Editor& asked) {
      closeDialog(asked);
      openDialog(asked, DeleteTerrainForm{index});
    };
  }
  acceptOrCancel(modal, adding ? "Add" : "Change", applyForm);
  ImGui::EndPopup();
}

void drawDialog(Editor& editor, Modal& modal, DeleteTerrainForm& form) {
  if (!beginModal("Delete the terrain", kBesideMap)) return;
  const Palette& palette = *editor.open.document.committed().palette;
  wrappedText(fmt::format("Hexes that are {} become:", palette[form.index].name));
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
