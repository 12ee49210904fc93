#pragma once

#include "edit/symmetry.h"
#include "editor/tools/tool.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"

namespace hexmap {

// Which cells a tool works on. These bring symmetry and the selection.

/// Those of `cells` that are selected; all, if nothing is.
CellSet selected(const CellSet& selection, CellSet cells);

/// Those of `cells` that tools may change: the selected ones that exist.
inline CellSet masked(const HexGrid& grid, const CellSet& selection, CellSet cells) {
  return existing(grid, selected(selection, std::move(cells)));
}
inline CellSet masked(const ToolView& view, CellSet cells) {
  return masked(view.map().grid, *selectionOf(view.open), std::move(cells));
}

/// The cells that a brush and its images pass over between two cells. By default it has the chosen radius.
CellSet sweptCells(const ToolView& view, Offset from, Offset to, std::optional<int> radius = std::nullopt);
/// Those under the brush and its images at one cell, as far as they may be changed.
inline CellSet dabCells(const ToolView& view, Offset cell, std::optional<int> radius = std::nullopt) {
  return masked(view, sweptCells(view, cell, cell, radius));
}

/// For a tool whose state is a cell that has been clicked: that cell, while it exists.
std::optional<Offset> pinOf(const ToolView& view);

/// Finds, within a rectangle, the cells like a seed, and adds their images. It holds a snapshot, so a job can run it.
using SimilarSearch = std::function<CellSet(CellRect, const Progress&)>;
SimilarSearch similarSearch(const ToolView& view, Offset seed, bool everywhere);

/// As much of the map around `cell` as can be searched for every move of the pointer.
CellRect previewWindow(const ToolView& view, Offset cell);

inline ToolPreview previewOneCell(const ToolView& /*view*/, ToolInput input) { return {CellSet(rectOf(input.cell))}; }

}  // namespace hexmap
