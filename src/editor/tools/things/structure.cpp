#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

namespace {

constexpr OptionKey<int> kStructureHeightOption{"structure-height"};

}  // namespace

Tool structureTool() {
  const Option height{.id = kStructureHeightOption,
                      .label = "Levels",
                      .initial = "2",
                      .range = {1, 255},
                      .control = OptionWidget::kStepper};
  return withStroke({.id = "structure",
                     .name = "Building",
                     .icon = "\uf275",
                     .key = "Shift+C",
                     .hint = "Paint a building that fills its hexes, and blocks moves and sight. Shift erases.",
                     .options = {height, radiusOption()}},
                    [](const ReadOnlyToolContext& view, const ToolInput& input) {
                      return layerEffect("Building", "structure", view.options[kStructureHeightOption], input);
                    });
}

}  // namespace hexmap
