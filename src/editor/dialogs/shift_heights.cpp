#include "edit/sculpt.h"
#include "edit/water_edit.h"
#include "editor/dialogs/edit_form.h"

namespace hexmap {

namespace {

constexpr OptionKey<int> kShiftLevelsOption{"levels"};

}  // namespace

void askToShiftHeights(Tab& tab) {
  constexpr int kSpan = kMaxElevation - kMinElevation;
  const OptionDeclarations rows{{.id = kShiftLevelsOption,
                                 .label = "Levels",
                                 .initial = "1",
                                 .range = {-kSpan, kSpan},
                                 .control = OptionWidget::kStepper}};
  const Shared<CellSet> selection = selectionOf(tab.open);
  const auto plan = [selection](const Options& options) {
    const auto shift = [selection, levels = options[kShiftLevelsOption]](Map map, const Progress& progress) {
      map.grid = selection->empty()
                     ? shiftMap(map.grid, levels, progress)
                     : floodDug(map.grid, shiftLevels(map.grid, *selection, levels, partOf(progress, 0, 0.6)),
                                *selection, map.grid.bounds(), partOf(progress, 0.6, 1));
      return map;
    };
    return PendingDialogEdit{{"Shift heights", shift}};
  };
  openDialog(tab, EditForm{"Shift heights", "Shift",
                           fmt::format("Moves {} up, or down for a negative number.",
                                       selection->empty() ? "the whole map" : "the selection"),
                           rows, plan});
}

}  // namespace hexmap
