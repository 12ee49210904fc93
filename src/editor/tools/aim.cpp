#include "editor/tools/aim.h"

#include "edit/flood_fill.h"
#include "editor/tools/shared_options.h"
#include "hex/shapes.h"

namespace hexmap {

CellSet selected(const CellSet& selection, CellSet cells) {
  return selection.empty() ? std::move(cells) : cells & selection;
}

CellSet sweptCells(const ReadOnlyToolContext& view, Offset from, Offset to, std::optional<int> radius) {
  const GridShape& shape = view.map().grid.shape();
  return symmetryOf(view).spread(shape, thickLine(toAxial(shape.layout, from), toAxial(shape.layout, to),
                                                  radius.value_or(view.options[kRadiusOption])));
}

std::optional<Offset> pinOf(const ReadOnlyToolContext& view) {
  const auto* pin = std::any_cast<Offset>(&view.open.tools.state);
  return pin != nullptr && view.map().grid.topology().exists(*pin) ? std::optional(*pin) : std::nullopt;
}

SimilarHexSearch similarSearch(const ReadOnlyToolContext& view, Offset seed, bool everywhere) {
  std::optional<FieldCells> field;
  if (const std::optional<FieldBrush> brush = fieldBrushOf(view.open)) field = (*view.map().fields)[brush->field].cells;
  return [=, grid = view.map().grid, likeness = view.options[kLikenessOption], symmetry = symmetryOf(view)](
             CellRect within, const Progress& progress) {
    // With symmetric editing, the search for similar hexes runs once and its result is mirrored. Searching again from
    // each mirrored starting hex would paint different shapes on a map that is not symmetric yet.
    const CellSet found = similarCells(grid, field, seed, likeness, !everywhere, within, partOf(progress, 0, 0.5));
    return symmetry.spread(grid.shape(), found, partOf(progress, 0.5, 1));
  };
}

CellRect previewWindow(const ReadOnlyToolContext& view, Offset cell) {
  constexpr int kReach = 256;
  return overlap(grown(rectOf(cell), kReach), view.map().grid.bounds());
}

}  // namespace hexmap
