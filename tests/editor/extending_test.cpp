#include <gmock/gmock.h>

#include "base/options.h"
#include "edit/sculpt.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "map/builtin.h"
#include "map/cell_set.h"
#include "support/driver.h"
#include "support/options_by_id.h"

namespace hexmap::test {
namespace {

// The examples of docs/architecture.md.

constexpr OptionKey<int> kCraterDepthOption{"crater-depth"};

Tool craterTool() {
  const Option depth{
      .id = kCraterDepthOption, .label = "Depth", .initial = "2", .range = {1, 9}, .control = OptionWidget::kSlider};
  const auto effect = [](const ReadOnlyToolContext& view, const ToolInput&) {
    const int levels = -view.options[kCraterDepthOption];
    return StrokeEffect{
        "Crater", [levels](const HexGrid& grid, const CellSet& cells) { return shiftLevels(grid, cells, levels); }};
  };
  return withStroke({.id = "crater",
                     .name = "Crater",
                     .icon = "\uf192",
                     .key = "F4",
                     .hint = "Drag to dig.",
                     .options = {depth, radiusOption()}},
                    effect);
}

TEST(Extending, OneRowGivesAToolItsKeyCommandSymmetryUndoAndSettings) {
  EditorEnvironment environment;
  environment.tools.push_back(craterTool());
  const Scratch home;
  {
    Driver d(blankMap({9, 3}), {}, home.path(), environment);
    EXPECT_EQ(searchActions(d.editor.actions, "crat").at(0)->menu, "Tools/Other");
    d.key("F4");
    d.set("crater-depth", 50);
    d.act("Mirror east-west");
    EXPECT_EQ(d.hover({1, 1}).cells->size(), 2);
    d.click({1, 1});
    EXPECT_EQ(d.map().grid.at({7, 1}).level(), -9);
    d.act("Undo");
    EXPECT_EQ(d.map(), blankMap({9, 3}));
    d.wait(5);
  }
  const Driver later(blankMap({1, 1}), {}, home.path(), environment);
  EXPECT_EQ(chosenTool(later.tab()).name, "Crater");
  EXPECT_EQ(numberById(later.editor.settings.tools, "crater-depth"), 9);
}

struct SoundDialog {
  void accept(Tab& tab) const;
  NoOpDialogHook preview, update, busy;
};
struct MisspeltDialog {
  void acept(Tab& tab) const;
  NoOpDialogHook preview, update, busy;
};
static_assert(HasDialogHooks<SoundDialog> && !HasDialogHooks<MisspeltDialog>);

}  // namespace
}  // namespace hexmap::test
