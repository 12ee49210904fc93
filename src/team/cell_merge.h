#pragma once

#include "map/grid_edit.h"
#include "team/list_merge.h"

// Helpers for the three-way merge of per-hex values, used for both the map's grid and its data fields.

namespace hexmap {

/// Converts the terrain or region indices of each version in a merge to indices in the merged list. The result is -1
/// for an item that was dropped because the merged list was full.
struct MergeIndexRemap {
  const BaseOursTheirs<std::vector<int>>& places;
  int first = 0;  ///< The cell value that means the list's first item. Lower cell values are not renumbered.

  [[nodiscard]] BaseOursTheirs<int> of(BaseOursTheirs<int> values) const {
    const auto one = [&](const std::vector<int>& table, int value) {
      if (value < first) return value;
      return table[value - first] < 0 ? -1 : table[value - first] + first;
    };
    return {one(places.base, values.base), one(places.ours, values.ours), one(places.theirs, values.theirs)};
  }
};

/// Calls `merge(Offset, Cell&)` on each of `cells` in `grid`, and returns the cells in conflict, for which it gave
/// false.
template <class Grid, class Merge>
CellSet mergeCells(Grid& grid, const CellSet& cells, const Merge& merge, const Progress& progress) {
  // Each chunk of cells is merged by a single thread, so its bit mask of conflicts needs no lock.
  std::map<Offset, CellSet::Mask> masks = cells.chunks();
  for (auto& [chunk, mask] : masks) mask = {};
  const auto mergeOne = [&](Offset at, auto& cell) {
    if (!merge(at, cell)) mark(masks.at(chunkOf(at)), at);
  };
  grid = changeCells(grid, cells, mergeOne, progress);
  CellSet disputed;
  for (const auto& [chunk, mask] : masks) disputed.insert(chunk, mask);
  return disputed;
}

/// Returns the final list of terrains or regions after a merge, and renumbers `grid` to match. An item that one side
/// removed is kept only if a hex still uses it. `numberIn(cell)` gives a cell's item number, counting from `first`.
template <class Item, class Grid, class NumberIn>
std::vector<Item> itemsInUse(const MergedList<Item>& list, std::size_t first, Grid& grid, const NumberIn& numberIn,
                             const Progress& progress) {
  std::vector<Item> items = list.living();
  if (list.kept == list.items.size()) return items;
  std::vector<bool> used(first + list.items.size());
  forEachIn(grid.bounds(), [&](Offset at) { used[numberIn(grid.at(at))] = true; });
  std::vector<std::size_t> numbers(used.size());
  for (std::size_t old = 0; old < used.size(); ++old) {
    numbers[old] = std::min(old, first + items.size());
    if (old >= first + list.kept && used[old]) items.push_back(list.items[old - first]);
  }
  const auto renumber = [&](Offset, auto& cell) {
    auto& number = numberIn(cell);
    number = static_cast<std::remove_reference_t<decltype(number)>>(numbers[number]);
  };
  grid = changeCells(grid, CellSet(grid.bounds()), renumber, progress);
  return items;
}

/// Collects the other side's values for the hexes in a merge conflict, grouping together the hexes with the same value.
class ConflictHexValueCollector {
 public:
  void add(const std::vector<std::string>& path, std::string json, Offset at) {
    hexes_[{path, std::move(json)}].insert(at);
  }

  std::vector<TheirConflictValue> take() {
    std::vector<TheirConflictValue> values;
    values.reserve(hexes_.size());
    for (auto& [value, cells] : hexes_) values.push_back({value.first, value.second, std::move(cells)});
    return values;
  }

 private:
  std::map<std::pair<std::vector<std::string>, std::string>, CellSet> hexes_;
};

}  // namespace hexmap
