#include "team/diff.h"

#include <fmt/format.h>

#include "map/game/stored_layers.h"
#include "map/reframe.h"
#include "team/alignment.h"

namespace hexmap {
namespace {

class Differ {
 public:
  MapDifference compare(const Map& earlier, const Map& later, const Progress& progress) && {
    const CellRect frame = alignmentOf(later, earlier, partOf(progress, 0, 0.3)).frame;
    const GridShape& was = earlier.grid.shape();
    const GridShape& is = later.grid.shape();
    if (frame != was.bounds())
      say(fmt::format("the map was resized from {} x {} to {} x {}, by {} hexes in the west and {} in the north",
                      was.width, was.height, is.width, is.height, -frame.begin.col, -frame.begin.row));
    if (shapeThrough(was.layout, frame).layout != is.layout) say("the hexes' orientation or stagger changed");
    if (was.wrap != is.wrap) say(is.wrap ? "east now meets west" : "east no longer meets west");
    const Map before = seenThrough(earlier, was.bounds(), frame, is, partOf(progress, 0.3, 0.35));
    shared_ = overlap(is.bounds(), movedBy(was.bounds(), {-frame.begin.col, -frame.begin.row}));
    if (const auto lost = earlier.markers->size() - before.markers->size(); lost > 0)
      say(fmt::format("places that were cropped: {}", lost));

    compareItems(before, later, "the map");
    compareItems(*before.aids, *later.aids, "the map");
    compareLists(before.aids->views, later.aids->views, "");
    compareLists(*before.markers, *later.markers, "");
    compareLayers(before, later, compareLists(*before.palette, *later.palette, ""), partOf(progress, 0.35, 0.6));
    compareLists(*before.fields, *later.fields, "", partOf(progress, 0.6, 0.75));
    sayPatches(is, partOf(progress, 0.75, 1));
    if (difference_.remarks.empty() && earlier != later) say("the pattern's origin or the order of some keys changed");
    return std::move(difference_);
  }

 private:
  void say(std::string text, std::optional<Offset> cell = {}) {
    difference_.remarks.push_back({std::move(text), cellsAt(cell)});
  }

  template <class Item>
  void compareItems(const Item& before, const Item& after, const std::string& title) {
    forEachPart<Item>([&](std::string_view name, auto... members) {
      const auto& was = (before.*....*members);
      const auto& is = (after.*....*members);
      if (was == is) return;
      const std::string values =
          shortForm(is).empty() ? "" : fmt::format(" from {} to {}", shortForm(was), shortForm(is));
      say(fmt::format("{}: its {} changed{}", title, name, values), whereIs(after));
    });
    if constexpr (requires { before.data; }) {
      compareLists(userDataOf(before).properties, userDataOf(after).properties, title + ": ");
      compareLists(userDataOf(before).unknownKeys, userDataOf(after).unknownKeys, title + ": ");
    }
    if constexpr (std::is_same_v<Item, Field>) {
      const std::vector<int> regions = compareLists(*before.regions, *after.regions, title + ": ");
      note(after.name, cellsWhere(shared_, [&](Offset at) {
             const int value = after.at(at);
             if (after.numeric() || value == 0) return value != before.at(at);
             return regions[value - 1] < 0 || regions[value - 1] + 1 != before.at(at);
           }));
    }
  }

  /// Returns the matches of `after`. Only fields take long enough to need `progress`.
  template <class Item>
  std::vector<int> compareLists(const std::vector<Item>& before, const std::vector<Item>& after,
                                const std::string& owner, const Progress& progress = {}) {
    const std::vector<ItemKeys> known = allKeysOf(before, partOf(progress, 0, 0.25));
    std::vector<int> matches = matchKeys(allKeysOf(after, partOf(progress, 0.25, 0.5)), known);
    std::vector<bool> kept(before.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
      report(progress, after.size() + i, 2 * after.size());
      if (matches[i] < 0) {
        say(fmt::format("{}{} was added", owner, titleOf(after[i])), whereIs(after[i]));
      } else {
        kept[matches[i]] = true;
        compareItems(before[matches[i]], after[i], owner + titleOf(after[i]));
      }
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!kept[i]) say(fmt::format("{}{} was removed", owner, titleOf(before[i])), whereIs(before[i]));
    }
    if (!keepsOrder(matches)) say(fmt::format("{}the list that has {} was reordered", owner, titleOf(after.front())));
    return matches;
  }

  void compareLayers(const Map& before, const Map& after, const std::vector<int>& terrains, const Progress& progress) {
    for (const StoredLayer& layer : kStoredLayers) {
      report(progress, &layer - kStoredLayers.data(), kStoredLayers.size());
      const bool terrain = layer.name == "terrain";
      if (!terrain && layer.bitsIn(before) == 0 && layer.bitsIn(after) == 0) continue;
      note(std::string(layer.name), cellsWhere(shared_, [&](Offset at) {
             return layer.at(before, at) != (terrain ? terrains[after.grid.at(at).terrain] : layer.at(after, at));
           }));
    }
  }

  void note(const std::string& name, CellSet cells) {
    if (cells.empty()) return;
    difference_.counts.emplace_back(name, cells.size());
    changed_.push_back(std::move(cells));
  }

  void sayPatches(const GridShape& shape, const Progress& progress) {
    constexpr std::size_t kMostPatches = 200;
    CellSet all;
    for (const CellSet& cells : changed_) all |= cells;
    for (CellSet& patch : patchesOf(shape, all, kMostPatches, progress)) {
      std::vector<std::string> names;
      for (std::size_t i = 0; i < changed_.size(); ++i) {
        if (!(patch & changed_[i]).empty()) names.push_back(jsonString(difference_.counts[i].first));
      }
      difference_.remarks.push_back({fmt::format("{} changed in {} {}", fmt::join(names, ", "), patch.size(),
                                                 patch.size() == 1 ? "hex" : "hexes"),
                                     std::move(patch)});
    }
  }

  MapDifference difference_;
  CellRect shared_;
  std::vector<CellSet> changed_;  ///< For each of the counts.
};

}  // namespace

MapDifference differenceBetween(const Map& earlier, const Map& later, const Progress& progress) {
  return Differ().compare(earlier, later, progress);
}

}  // namespace hexmap
