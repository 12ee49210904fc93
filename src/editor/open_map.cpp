#include "editor/open_map.h"

#include "edit/marker_edit.h"

namespace hexmap {

Shared<CellSet> selectionOf(const OpenMap& open) {
  return open.selectionShape == open.document.map().grid.shape() ? open.selection : Shared<CellSet>();
}

void select(OpenMap& open, Shared<CellSet> cells) {
  open.selection = std::move(cells);
  open.selectionShape = open.document.map().grid.shape();
}

std::optional<int> chosenMarker(const OpenMap& open) { return indexOfMarker(open.document.map(), open.marker); }

Offset symmetryCentreOf(const OpenMap& open) {
  const CellRect bounds = open.document.map().grid.bounds();
  return clamped(open.symmetryCentre.value_or(bounds.middle()), bounds);
}

void commitStagedEdit(OpenMap& open) {
  if (!open.stagedLabel.empty()) open.document.commit(std::exchange(open.stagedLabel, {}));
}

}  // namespace hexmap
