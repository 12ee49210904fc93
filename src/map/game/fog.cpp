#include "map/game/fog.h"

#include "map/grid_edit.h"

namespace hexmap {

bool Fog::mayHideIn(const GridShape& shape, CellRect rect) const {
  bool found = false;
  if (any()) forEachPartOnMap(shape, rect, [&](CellRect part) { found = found || !cells_.extentIn(part).blank(); });
  return found;
}

bool Fog::operator==(const Fog& other) const {
  // Two fogs of war are compared by their cell values alone, because hex layout and wrapping do not affect fog.
  const auto alike = [&](Offset place) { return cells_.changedRect(other.cells_, place).empty(); };
  return cells_.bounds() == other.cells_.bounds() && std::ranges::all_of(cells_.unsharedChunks(other.cells_), alike);
}

Fog setHidden(const Fog& fog, const GridShape& shape, const CellSet& cells, bool hidden, const Progress& progress) {
  if (cells.empty()) return fog;
  return Fog(changeCells(fog.cells(shape), cells, [hidden](Offset, FieldValue& cell) { cell = hidden; }, progress));
}

Fog makeFog(const GridShape& shape, const std::function<bool(Offset)>& hidden, const Progress& progress) {
  return Fog(makeGrid<FieldCells>(shape, hidden, progress));
}

std::vector<Offset> unsharedChunks(const Fog& a, const Fog& b, const GridShape& shape) {
  return a.any() || b.any() ? a.cells(shape).unsharedChunks(b.cells(shape)) : std::vector<Offset>();
}

CellSet revealedBetween(const Fog& before, const Fog& after, const GridShape& shape) {
  CellSet revealed;
  for (const Offset place : unsharedChunks(before, after, shape)) {
    CellSet::Mask mask{};
    forEachIn(overlap(cellsOf(place, kChunkSide), shape.bounds()), [&](Offset at) {
      if (before.hides(at) && !after.hides(at)) mark(mask, at);
    });
    revealed.insert(place, mask);
  }
  return revealed;
}

}  // namespace hexmap
