#include <tuple>

#include "editor/commands/file_commands.h"
#include "map/builtin.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawWorldRows(Options& world) {
  const int preset = world.whole("preset");
  optionControls(world);
  if (world.whole("preset") != preset) world.set("land", usualLand(world.as<Preset>("preset")));
}

void drawStarts(Modal& modal, NewMapForm& form) {
  constexpr int kPerRow = 3;
  std::vector<std::shared_ptr<const Sprite>>& pictures = modal.ui->startPictures;
  if (pictures.empty()) pictures = picturesOfStarts();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {std::round(em(0.2F)), std::round(em(0.2F))});
  const ImVec2 size(shareOfRow(kPerRow), std::round(em(4.9F)));
  int index = 0;
  const auto card = [&](std::string_view name, std::string_view summary, bool on) {
    if (index % kPerRow != 0) ImGui::SameLine();
    const bool pressed = pictureButton(index, pictures[index], name, on, size);
    tooltip(summary);
    ++index;
    return pressed;
  };
  for (const StartRow& row : allStarts()) {
    if (card(row.name, row.summary, row.start == form.start)) form.choose(row.start);
  }
  if (card("Heightmap...", "Land from a grey picture of its heights.", false)) {
    modal.then = [](Editor& editor) {
      closeDialog(editor);
      browseToImportHeightmap(editor);
    };
  }
  if (card("Trace...", "A level map of this size, with a PNG or a JPEG over it.", false)) modal.then = startTracing;
  ImGui::PopStyleVar();
  ImGui::Spacing();
  dimText(std::ranges::find(allStarts(), form.start, &StartRow::start)->summary);
}

void drawStartRows(Modal& modal, NewMapForm& form) {
  const Start start = form.start;
  if (start == Start::kHexagon) {
    numberRow("Radius", form.radius, 0, 999'999);
    tooltip("The hexes from the middle one to the edge");
    rowLabel("Outline");
    segmented(form.round, {"Hexagon", "Circle"});
  } else {
    sideRow("Columns", form.shape.width, modal.appearing);
    sideRow("Rows", form.shape.height);
  }
  orientationRow(form.shape.layout);
  if (isGenerated(start)) {
    drawWorldRows(form.world);
  } else if (start == Start::kIsland) {
    optionControls(form.world, {*form.world.find("seed")});
  }
  segmented(form.theme, kThemeLabels);
  if (!advanced()) return;
  staggerRow(form.shape.layout);
  if (start == Start::kOcean || start == Start::kPlain) ImGui::Checkbox("East meets west", &form.shape.wrap);
}

}  // namespace

void drawDialog(Editor& /*editor*/, Modal& modal, NewMapForm& form) {
  if (!beginModal("New map", kBesideMap)) return;
  const auto choices = [&] {
    return std::tuple(form.shape, form.world, form.start, form.theme, form.radius, form.round);
  };
  const auto before = choices();
  beginScrolling();
  drawStarts(modal, form);
  showSizeProblem(form.chosenShape());
  drawStartRows(modal, form);
  ImGui::EndChild();
  if (form.making) {
    const ImRect body(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    ImGui::GetWindowDrawList()->AddLine(
        body.GetBL(), {body.Min.x + (body.GetWidth() * static_cast<float>(form.making->share())), body.Max.y}, kAccent,
        em(0.2F));
  }
  if (choices() != before) modal.then = previewForm;
  acceptOrCancel(modal, "Create", applyForm, checkShape(form.chosenShape()).has_value());
  ImGui::EndPopup();
}

}  // namespace hexmap
