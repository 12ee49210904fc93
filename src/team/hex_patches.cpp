#include "team/hex_patches.h"

#include "edit/flood_fill.h"

namespace hexmap {

Offset firstOf(const CellSet& cells) {
  std::optional<Offset> first;
  const auto& [chunk, mask] = *cells.chunks().begin();
  forEachIn(chunk, mask, [&](Offset cell) { first = first.value_or(cell); });
  return *first;
}

std::vector<CellSet> patchesOf(const GridShape& shape, const CellSet& cells, std::size_t most,
                               const Progress& progress) {
  const CellRect bounds = cells.bounds();
  std::vector<CellSet> patches;
  CellSet seen;
  double share = 0;
  forEachIn(cells, [&](Offset first) {
    if (patches.size() + 1 >= most || seen.contains(first)) return;
    // Each flood fill reports progress as a fraction of the bounding box of all `cells`, so the fractions add up.
    patches.push_back(connectedCells(
        Topology(shape), {first}, bounds, [&](Offset at) { return cells.contains(at); },
        partOf(progress, share, share + 1)));
    seen |= patches.back();
    share += 1.0 * patches.back().size() / bounds.area();
  });
  if (CellSet rest = cells - seen; !rest.empty()) patches.push_back(std::move(rest));
  return patches;
}

}  // namespace hexmap
