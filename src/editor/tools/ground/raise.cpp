#include "edit/sculpt.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

namespace {

enum class RaiseDirection : std::uint8_t { kRaise, kLower };
constexpr OptionKey<RaiseDirection> kDirectionOption{"direction"};

}  // namespace

Tool raiseTool() {
  const Option direction{.id = kDirectionOption,
                         .label = "Direction",
                         .initial = "raise",
                         .alternatives = {{"raise", "Raise"}, {"lower", "Lower"}}};
  const auto effect = [](const ReadOnlyToolContext& view, const ToolInput& input) {
    const bool lower = (view.options[kDirectionOption] == RaiseDirection::kLower) != input.keys.shift;
    return StrokeEffect{lower ? "Lower" : "Raise", [lower](const HexGrid& grid, const CellSet& cells) {
                          return shiftLevels(grid, cells, lower ? -1 : 1);
                        }};
  };
  return withStroke({.id = "raise",
                     .name = "Raise",
                     .icon = "\uf07d",
                     .key = "R",
                     .keyWithShift = true,
                     .hint = "Each stroke moves the ground one level. Shift reverses it.",
                     .options = {direction, radiusOption()}},
                    effect);
}

}  // namespace hexmap
