#include "edit/symmetry.h"

#include <climits>
#include <cmath>

namespace hexmap {

Option symmetryOption() {
  return {.id = kSymmetryOption,
          .initial = "none",
          .alternatives = {{"none", "No symmetry"},
                           {"east-west", "Mirror east-west"},
                           {"north-south", "Mirror north-south"},
                           {"both", "Mirror both ways"},
                           {"2-fold", "2-fold rotation"},
                           {"3-fold", "3-fold rotation"},
                           {"6-fold", "6-fold rotation"}},
          .control = OptionWidget::kList,
          .remembered = false};
}

Symmetry::Symmetry(SymmetryKind kind, Layout layout, Offset centre) : centre_(toAxial(layout, centre)) {
  const auto addTurns = [&](int sixths) {
    for (int turns = sixths; turns < kDirections; turns += sixths) transforms_.push_back({turns});
  };
  switch (kind) {
    case SymmetryKind::kNone: break;
    case SymmetryKind::kEastWest: transforms_.push_back(flipEastWest(layout)); break;
    case SymmetryKind::kNorthSouth: transforms_.push_back(flipNorthSouth(layout)); break;
    case SymmetryKind::kBothMirrors:
      transforms_.insert(transforms_.end(), {flipEastWest(layout), flipNorthSouth(layout), {3}});
      break;
    case SymmetryKind::kTwoFold: addTurns(3); break;
    case SymmetryKind::kThreeFold: addTurns(2); break;
    case SymmetryKind::kSixFold: addTurns(1); break;
  }
}

CellSet Symmetry::spread(const GridShape& shape, std::span<const Axial> cells) const {
  CellSet all;
  std::vector<Axial> images(cells.size());
  for (const HexTransform transform : transforms_) {
    std::ranges::transform(cells, images.begin(), [&](Axial cell) { return image(cell, transform); });
    all |= cellsOnMap(shape, images);
  }
  return all;
}

CellSet Symmetry::spread(const GridShape& shape, const CellSet& cells, const Progress& progress) const {
  if (transforms_.size() == 1) return cells;
  CellSet all;
  std::vector<Axial> some;
  for (int done = 0; const auto& [chunk, mask] : cells.chunks()) {
    report(progress, done++, cells.chunks().size());
    some.clear();
    forEachIn(chunk, mask, [&](Offset cell) { some.push_back(toAxial(shape.layout, cell)); });
    all |= spread(shape, some);
  }
  return all;
}

Axial Symmetry::representative(const GridShape& shape, Offset cell) const {
  Axial least = toAxial(shape.layout, cell);
  for (const HexTransform transform : transforms_)
    least = std::min(least, toAxial(shape.layout, image(shape, cell, transform)));
  return least;
}

double distanceToImages(const GridShape& shape, const Symmetry& symmetry, Offset cell, Axial place) {
  int least = INT_MAX;
  for (const HexTransform transform : symmetry.transforms()) {
    const Axial step =
        toAxial(shape.layout, shape.placeNear(toOffset(shape.layout, symmetry.image(place, transform)), cell)) -
        toAxial(shape.layout, cell);
    least = std::min(least, (step.q * step.q) + (step.q * step.r) + (step.r * step.r));
  }
  return std::sqrt(least);
}

}  // namespace hexmap
