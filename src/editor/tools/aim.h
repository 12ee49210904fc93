#pragma once

#include "edit/symmetry.h"
#include "editor/tools/tool.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"

namespace hexmap {

// These functions find the hexes that a tool affects, taking symmetric editing and the selection into account.

/// Returns the hexes of `cells` that are selected, or all of them if nothing is selected.
CellSet selected(const CellSet& selection, CellSet cells);

/// Returns the hexes of `cells` that tools may change: those that exist and, if there is a selection, lie inside it.
inline CellSet masked(const HexGrid& grid, const CellSet& selection, CellSet cells) {
  return existing(grid, selected(selection, std::move(cells)));
}
inline CellSet masked(const ReadOnlyToolContext& view, CellSet cells) {
  return masked(view.map().grid, *selectionOf(view.open), std::move(cells));
}

/// Returns the hexes that a brush covers when dragged from one hex to another, plus their mirror images under symmetric
/// editing. `radius` defaults to the user's brush size.
CellSet sweptCells(const ReadOnlyToolContext& view, Offset from, Offset to, std::optional<int> radius = std::nullopt);
/// Returns the editable hexes under a brush centred on `cell`, plus their mirror images under symmetric editing.
inline CellSet dabCells(const ReadOnlyToolContext& view, Offset cell, std::optional<int> radius = std::nullopt) {
  return masked(view, sweptCells(view, cell, cell, radius));
}

/// Returns the hex of the user's first click, for a tool that needs two clicks. Returns nothing if that hex is gone.
std::optional<Offset> pinOf(const ReadOnlyToolContext& view);

/// A function that finds the hexes within a rectangle that resemble a starting hex, plus their mirror images under
/// symmetric editing. It holds a copy of the map, so it can run in the background.
using SimilarHexSearch = std::function<CellSet(CellRect, const Progress&)>;
SimilarHexSearch similarSearch(const ReadOnlyToolContext& view, Offset seed, bool everywhere);

/// Returns a rectangle of hexes around `cell` that is small enough for a tool's preview to search at every mouse move.
CellRect previewWindow(const ReadOnlyToolContext& view, Offset cell);

inline ToolPreview previewOneCell(const ReadOnlyToolContext& /*view*/, const ToolInput& input) {
  return {CellSet(rectOf(input.cell))};
}

}  // namespace hexmap
