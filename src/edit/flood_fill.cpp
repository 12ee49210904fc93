#include "edit/flood_fill.h"

#include <vector>

namespace hexmap {
namespace {

/// The cells that a flood fill has reached, as one bit for each cell of a rectangle, stored chunk by chunk.
class VisitedCells {
 public:
  explicit VisitedCells(CellRect rect) : chunks_(blocksOf(rect, kChunkSide)), masks_(chunks_.area()) {}

  [[nodiscard]] bool has(Offset cell) const {
    return ((masks_[indexOf(chunkOf(cell))][cell.row & 15] >> (cell.col & 15)) & 1) != 0;
  }
  void add(Offset cell) { mark(masks_[indexOf(chunkOf(cell))], cell); }

  [[nodiscard]] CellSet toSet() const {
    CellSet set;
    forEachIn(chunks_, [&](Offset chunk) { set.insert(chunk, masks_[indexOf(chunk)]); });
    return set;
  }

 private:
  [[nodiscard]] int indexOf(Offset chunk) const {
    return ((chunk.row - chunks_.begin.row) * chunks_.width()) + chunk.col - chunks_.begin.col;
  }

  CellRect chunks_;
  std::vector<CellSet::Mask> masks_;
};

/// Returns the cells in grid row `row` that are adjacent to `run`, a horizontal span of cells in the row above or
/// below.
CellRect touching(Topology topology, CellRect run, int row) {
  CellRect cells{{run.begin.col, row}, {run.end.col, row + 1}};
  for (const int col : {run.begin.col, run.end.col - 1}) {
    topology.forEachNeighbour({col, run.begin.row}, [&](int, Offset next) {
      if (next.row == row && std::abs(next.col - col) <= 1) cells = around(cells, rectOf(next));
    });
  }
  return cells;
}

/// This is a scanline flood fill. It works in both hex orientations, because cells side by side in a row are always
/// neighbours.
template <class Test>
CellSet flood(Topology topology, const std::vector<Offset>& seeds, CellRect within, const Test& like,
              const Progress& progress) {
  const auto test = [&](Offset cell) { return topology.exists(cell) && like(cell); };
  const int last = topology.shape().width - 1;
  VisitedCells marks(within);
  std::vector<CellRect> pending(seeds.size());
  std::ranges::transform(seeds, pending.begin(), rectOf);
  int filled = 0;
  for (int searched = 0; !pending.empty(); ++searched) {
    if (searched % 256 == 0) report(progress, filled, within.area() + 1);
    const CellRect search = overlap(pending.back(), within);
    pending.pop_back();
    const int row = search.begin.row;
    for (int col = search.begin.col; !search.empty() && col < search.end.col; ++col) {
      if (marks.has({col, row}) || !test(Offset{col, row})) continue;
      CellRect run = rectOf({col, row});
      while (run.begin.col > within.begin.col && test(Offset{run.begin.col - 1, row})) --run.begin.col;
      while (run.end.col < within.end.col && test(Offset{run.end.col, row})) ++run.end.col;
      forEachIn(run, [&](Offset cell) { marks.add(cell); });
      filled += run.width();
      pending.push_back(touching(topology, run, row - 1));
      pending.push_back(touching(topology, run, row + 1));
      for (const int edge : {0, last}) {
        if (!topology.shape().wrap || !run.contains({edge, row})) continue;
        topology.forEachNeighbour({edge, row}, [&](int, Offset next) { pending.push_back(rectOf(next)); });
      }
      col = run.end.col;
    }
  }
  return marks.toSet();
}

}  // namespace

CellSet connectedCells(Topology topology, const std::vector<Offset>& seeds, CellRect within,
                       const std::function<bool(Offset)>& test, const Progress& progress) {
  return flood(topology, seeds, within, test, progress);
}

CellSet similarCells(const HexGrid& grid, const std::optional<FieldCells>& field, Offset seed, CellMatchRule likeness,
                     bool connected, CellRect within, const Progress& progress) {
  const auto search = [&](const auto& test) {
    return connected ? flood(grid.topology(), {seed}, within, test, progress)
                     : existing(grid, cellsWhere(within, test));
  };
  if (likeness == CellMatchRule::kField)
    return search([&, model = field ? field->at(seed) : 0](Offset cell) { return !field || field->at(cell) == model; });
  return search(
      [&grid, model = grid.at(seed), likeness](Offset cell) { return alike(grid.at(cell), model, likeness); });
}

}  // namespace hexmap
