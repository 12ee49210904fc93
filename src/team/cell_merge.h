#pragma once

#include "map/grid_edit.h"
#include "team/list_merge.h"

// Helpers for merging the values of hexes, which the map's grid and its fields share.

namespace hexmap {

/// Turns each version's numbers for terrains or regions into those of the merged list, or -1 where it had no room.
struct Renumbering {
  const MergeVersions<std::vector<int>>& places;
  int first = 0;  ///< The number that stands for the first item. Lower numbers stay as they are.

  [[nodiscard]] MergeVersions<int> of(MergeVersions<int> values) const {
    const auto one = [&](const std::vector<int>& table, int value) {
      if (value < first) return value;
      return table[value - first] < 0 ? -1 : table[value - first] + first;
    };
    return {one(places.base, values.base), one(places.ours, values.ours), one(places.theirs, values.theirs)};
  }
};

/// Applies `merge(Offset, Cell&)` to each of `cells`, and returns those for which that returns false.
template <class Grid, class Merge>
CellSet mergeCells(Grid& grid, const CellSet& cells, const Merge& merge, const Progress& progress) {
  // Each chunk is handled by a single thread, so its mask needs no lock.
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

/// The terrains or regions of a merged list. One that a side has removed stays only if the other has painted with it,
/// and `grid` is renumbered to suit. `numberIn(cell)` is a cell's number, which is `first` for the first item.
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

/// Collects the values that the other side has in some hexes, each with the hexes that have it.
class TheirHexValues {
 public:
  void add(const std::vector<std::string>& path, std::string json, Offset at) {
    hexes_[{path, std::move(json)}].insert(at);
  }

  std::vector<TheirValue> take() {
    std::vector<TheirValue> values;
    values.reserve(hexes_.size());
    for (auto& [value, cells] : hexes_) values.push_back({value.first, value.second, std::move(cells)});
    return values;
  }

 private:
  std::map<std::pair<std::vector<std::string>, std::string>, CellSet> hexes_;
};

}  // namespace hexmap
