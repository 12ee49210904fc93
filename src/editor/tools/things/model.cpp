#include "edit/marker_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

constexpr OptionKey<int> kModelTurnOption{"model-turn"};
constexpr OptionKey<double> kModelSizeOption{"model-size"};

/// Returns the hexes that a click with the Model tool changes, and the map after the click. Shift removes the models.
std::pair<CellSet, Result<Map>> placing(const ReadOnlyToolContext& view, const ToolInput& input) {
  const CellSet cells = dabCells(view, input.cell, 0);
  const MarkerDetails details{.model = input.keys.shift ? "" : view.open.paint.model,
                              .turn = static_cast<double>(view.options[kModelTurnOption]),
                              .scale = view.options[kModelSizeOption]};
  return {cells, placeModel(view.map(), cells, input.cell, details, symmetryOf(view))};
}

}  // namespace

Tool modelTool() {
  const OptionDeclarations options{
      {.id = kModelTurnOption,
       .label = "Turn",
       .initial = "0",
       .range = {0, 359},
       .control = OptionWidget::kSlider,
       .suffix = "degrees"},
      {.id = kModelSizeOption, .label = "Size", .initial = "1", .range = {0.1, 4}, .control = OptionWidget::kSlider}};
  const auto preview = [](const ReadOnlyToolContext& view, const ToolInput& input) {
    const auto [cells, map] = placing(view, input);
    return map ? ToolPreview{.cells = cells, .ghost = *map} : ToolPreview{.cells = cells, .refusal = map.error()};
  };
  const auto begin = [](ToolContext& context, const ToolInput& input) {
    const Result<Map> map = placing(context, input).second;
    if (!map) return nullptr;
    context.open.document.apply(input.keys.shift ? "Remove model" : "Place model", *map);
    const auto isHere = [&](const Marker& marker) {
      return marker.cell == input.cell && !marker.details.model.empty();
    };
    if (const auto count = std::ranges::count_if(*map->markers, isHere); count > 1 && !input.keys.shift)
      context.notice = fmt::format("This hex now has {} models. Shift+click clears it", count);
    return nullptr;
  };
  return {.id = "model",
          .name = "Model",
          .icon = "\uf1b2",
          .key = "Shift+K",
          .hint = "Choose a model below, or drop your own on the window. Shift erases.",
          .options = options,
          .preview = preview,
          .begin = begin};
}

}  // namespace hexmap
