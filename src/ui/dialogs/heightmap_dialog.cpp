#include "editor/dialogs/import_heightmap.h"
#include "ui/controls/form_rows.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"

namespace hexmap {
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

void drawDialog(Tab& /*tab*/, DialogDrawContext& modal, HeightmapForm& form) {
  if (!beginModal(modal, "Import heightmap", 45)) return;
  const auto choices = [&] { return std::tuple(form.plan.shape, form.plan.levels, form.options, form.theme); };
  const auto before = choices();
  // The height of the heightmap dialog's panes is given in lines of controls, so that no control is cut off at any font
  // size.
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
  OptionDeclarations rows = form.options.rows();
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

}  // namespace hexmap
