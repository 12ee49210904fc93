#include "edit/water_edit.h"
#include "editor/dialogs/edit_form.h"

namespace hexmap {

namespace {

constexpr OptionKey<int> kSeaLevelOption{"level"};

}  // namespace

void askForSeaLevel(Tab& tab) {
  const HexGrid& grid = tab.open.document.committed().grid;
  Options initial({{.id = kSeaLevelOption,
                    .label = "Level",
                    .initial = "0",
                    .range = {kMinElevation, kMaxElevation + 1},
                    .control = OptionWidget::kStepper}});
  initial.set(kSeaLevelOption, seaLevelOf(grid).value_or(grid.levels().low + 1));
  const Shared<CellSet> selection = selectionOf(tab.open);
  const auto plan = [selection](const Options& options) {
    const auto flood = [selection, level = options[kSeaLevelOption]](Map map, const Progress& progress) {
      map.grid = setSeaLevel(map.grid, selection->empty() ? CellSet(map.grid.bounds()) : *selection, level, progress);
      return map;
    };
    return PendingDialogEdit{{"Sea level", flood}};
  };
  openDialog(tab, EditForm{"Sea level", "Set",
                           fmt::format("Floods all ground {}below this level. No lake is drained.",
                                       selection->empty() ? "" : "of the selection "),
                           initial, plan});
}

}  // namespace hexmap
