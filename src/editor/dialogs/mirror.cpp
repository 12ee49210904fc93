#include "edit/clip.h"
#include "editor/dialogs/edit_form.h"

namespace hexmap {
namespace {

constexpr OptionKey<MirrorTargetSide> kMirrorSideOption{"side"};

PendingDialogEdit planMirror(const Shared<CellSet>& cells, const Options& options) {
  const auto mirror = [cells, side = options[kMirrorSideOption]](const Map& map, const Progress& progress) {
    return mirrorCells(map, *cells, side, progress);
  };
  return {.edit = {"Mirror", mirror}};
}

}  // namespace

void askToMirror(Tab& tab) {
  Options options({{.id = kMirrorSideOption,
                    .label = "Toward",
                    .initial = "east",
                    .alternatives = {{"east", "East"}, {"west", "West"}, {"north", "North"}, {"south", "South"}}}});
  const Shared<CellSet> cells = selectionOf(tab.open);
  const CellRect bounds = cells->bounds();
  const GridShape& shape = tab.open.document.committed().grid.shape();
  const std::array room{shape.width - bounds.end.col, bounds.begin.col, bounds.begin.row,
                        shape.height - bounds.end.row};
  options.set(kMirrorSideOption, static_cast<MirrorTargetSide>(std::ranges::max_element(room) - room.begin()));
  openDialog(tab, EditForm{"Mirror the selection", "Mirror",
                           "Puts a mirror image beside the selection, so that the two halves meet.", options,
                           std::bind_front(planMirror, cells)});
}

}  // namespace hexmap
