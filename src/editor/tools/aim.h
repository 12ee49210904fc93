#pragma once

#include "edit/symmetry.h"
#include "editor/tools/tool.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"

namespace hexmap {

// These functions find the hexes that a tool works on. They apply the symmetry and the selection.

/// Returns the hexes of `cells` that are selected, or all of them if nothing is selected.
CellSet selected(const CellSet& selection, CellSet cells);

/// Returns the hexes of `cells` that tools may change, which are those that exist and are selected.
inline CellSet masked(const HexGrid& grid, const CellSet& selection, CellSet cells) {
  return existing(grid, selected(selection, std::move(cells)));
}
inline CellSet masked(const ToolView& view, CellSet cells) {
  return masked(view.map().grid, *selectionOf(view.open), std::move(cells));
}

/// Returns the hexes that a brush and its mirror images pass over between two hexes. The radius is by default the
/// chosen brush size.
CellSet sweptCells(const ToolView& view, Offset from, Offset to, std::optional<int> radius = std::nullopt);
/// Returns the hexes under the brush and its mirror images at one position, as far as tools may change them.
inline CellSet dabCells(const ToolView& view, Offset cell, std::optional<int> radius = std::nullopt) {
  return masked(view, sweptCells(view, cell, cell, radius));
}

/// Returns the hex of the user's first click, for a tool that needs two clicks. Returns nothing if that hex is gone.
std::optional<Offset> pinOf(const ToolView& view);

/// Finds the hexes within a rectangle that resemble a starting hex, and adds their mirror images. It holds a copy of
/// the map, so a job can run it.
using SimilarSearch = std::function<CellSet(CellRect, const Progress&)>;
SimilarSearch similarSearch(const ToolView& view, Offset seed, bool everywhere);

/// Returns the area around `cell` that is small enough to search at every move of the pointer.
CellRect previewWindow(const ToolView& view, Offset cell);

inline ToolPreview previewOneCell(const ToolView& /*view*/, const ToolInput& input) {
  return {CellSet(rectOf(input.cell))};
}

}  // namespace hexmap
