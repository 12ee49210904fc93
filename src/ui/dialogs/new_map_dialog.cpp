#include <tuple>

#include "editor/commands/file_commands.h"
#include "editor/dialogs/generator_form.h"
#include "editor/dialogs/new_map.h"
#include "generate/recipe.h"
#include "map/builtin.h"
#include "ui/controls/form_rows.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawVariants(NewMapForm& form) {
  constexpr int kPerRow = 3;
  const SeedThumbnails& variants = form.variants;
  ImGui::PushID("variants");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {std::round(em(0.2F)), std::round(em(0.2F))});
  const ImVec2 size(shareOfRow(kPerRow), std::round(em(5.4F)));
  for (std::uint32_t i = 0; i < SeedThumbnails::kCount; ++i) {
    if (i % kPerRow != 0) ImGui::SameLine();
    const std::uint32_t seed = variants.first.seed + i;
    if (pictureButton(static_cast<int>(i), i < variants.pictures.size() ? variants.pictures[i] : nullptr,
                      std::to_string(seed), seed == form.world[kWorldSeedOption], size))
      form.world.set(kWorldSeedOption, seed);
  }
  ImGui::PopStyleVar();
  ImGui::PopID();
}

void drawStarts(DialogDrawContext& modal, NewMapForm& form) {
  constexpr int kPerRow = 3;
  std::vector<std::shared_ptr<const RgbaImage>>& pictures = modal.ui->startPictures;
  if (pictures.empty()) pictures = picturesOfTemplates();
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
  for (const MapTemplateInfo& row : allMapTemplates()) {
    if (card(row.name, row.summary, row.start == form.start)) form.choose(row.start);
  }
  if (card("Heightmap...", "Land from a grey picture of its heights.", false)) {
    modal.then = [](Tab& tab) {
      closeDialog(tab);
      browseToImportHeightmap(tab);
    };
  }
  if (card("Trace...", "A level map of this size, with a picture over it.", false)) modal.then = startTracing;
  ImGui::PopStyleVar();
  ImGui::Spacing();
  dimText(std::ranges::find(allMapTemplates(), form.start, &MapTemplateInfo::start)->summary);
}

void drawStartRows(DialogDrawContext& modal, NewMapForm& form) {
  const MapTemplate start = form.start;
  // The world generator's options are split, so that those that choose the kind of world appear above the map size
  // controls.
  OptionDeclarations rest = form.world.rows();
  const auto sliders = std::ranges::find(rest, kWorldLandOption, &Option::id);
  if (isGenerated(start)) {
    drawVariants(form);
    optionControls(form.world, {rest.begin(), sliders});
  }
  if (start == MapTemplate::kHexagon) {
    numberRow("Radius", form.radius, 0, 999'999);
    tooltip("The hexes from the middle one to the edge");
    rowLabel("Outline");
    segmented(form.round, {"Hexagon", "Circle"});
  } else {
    sideRow("Columns", form.shape.width, modal.appearing && !form.onlyWorld);
    sideRow("Rows", form.shape.height);
  }
  orientationRow(form.shape.layout);
  rest.erase(rest.begin(), sliders);
  const auto folded = std::ranges::find(rest, true, &Option::advanced);
  if (isGenerated(start)) {
    segmented(form.outline, {"Rectangle", "Hexagon", "Circle"});
    optionControls(form.world, {rest.begin(), folded});
  } else if (start == MapTemplate::kIsland) {
    optionControls(form.world, {form.world.row(kWorldSeedOption)});
  }
  segmented(form.theme, kThemeLabels);
  if (!advanced()) return;
  for (Option& row : rest) row.advanced = false;
  if (isGenerated(start)) optionControls(form.world, {folded, rest.end()});
  staggerRow(form.shape.layout);
  if (mayWrap(start)) ImGui::Checkbox("East meets west", &form.shape.wrap);
}

/// Draws a thin progress bar under the previous control. `share` is the completed fraction, from 0 to 1.
void drawShare(double share) {
  const ImRect body(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  ImGui::GetWindowDrawList()->AddLine(
      body.GetBL(), {body.Min.x + (body.GetWidth() * static_cast<float>(share)), body.Max.y}, kAccent, em(0.2F));
}

void drawShortfalls(const GeneratedWorld& world) {
  for (const std::string& shortfall : world.shortfalls) wrappedText(shortfall + ".", kHighlight);
}

}  // namespace

void drawDialog(Tab& /*tab*/, DialogDrawContext& modal, NewMapForm& form) {
  if (!beginModal(modal, form.onlyWorld ? "Generate a world" : "New map")) return;
  const auto choices = [&] {
    return std::tuple(form.shape, form.world, form.start, form.theme, form.radius, form.round, form.outline);
  };
  const auto before = choices();
  beginScrolling();
  if (!form.onlyWorld) drawStarts(modal, form);
  const Result<> valid = checkRecipe(form.recipe());
  if (!showSizeProblem(form.chosenShape()) && !valid) problemText(valid.error());
  if (form.result) drawShortfalls(*form.result);
  const Options world = form.world;
  const bool wrapped = form.chosenShape().wrap;
  drawStartRows(modal, form);
  form.followWorld(world, wrapped);
  ImGui::EndChild();
  if (form.making) drawShare(form.making->share());
  if (choices() != before) modal.then = previewForm;
  acceptOrCancel(modal, "Create", applyForm, checkRecipe(form.recipe()).has_value());
  ImGui::EndPopup();
}

void drawDialog(Tab& /*tab*/, DialogDrawContext& modal, GeneratorForm& form) {
  if (!beginModal(modal, form.title)) return;
  const Options before = form.options;
  beginScrolling();
  dimText(form.introduction);
  if (optionControls(form.options)) modal.then = previewForm;
  followPreset(form.options, before, {}, false);
  if (form.result) *form.result ? drawShortfalls(**form.result) : problemText(form.result->error());
  ImGui::EndChild();
  if (form.making) drawShare(form.making->share());
  acceptOrCancel(modal, "Apply", applyForm, !form.result || form.result->has_value());
  ImGui::EndPopup();
}

}  // namespace hexmap
