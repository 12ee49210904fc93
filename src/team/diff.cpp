#include "team/diff.h"

#include <fmt/format.h>

#include "map/game/stored_layers.h"
#include "map/reframe.h"
#include "team/alignment.h"
#include "team/items.h"

namespace hexmap {
namespace {

class MapComparer {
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

    compareMembers(before, later, kTheMap, {});
    compareLayers(before, later, compareLists(*before.palette, *later.palette, "terrain", kTheMap),
                  partOf(progress, 0.35, 0.6));
    compareLists(*before.fields, *later.fields, "field", kTheMap, partOf(progress, 0.6, 0.75));
    sayPatches(is, partOf(progress, 0.75, 1));
    if (difference_.changes.empty() && earlier != later)
      say("the pattern's origin, some uids or the order of some keys changed");
    return std::move(difference_);
  }

 private:
  static constexpr std::string_view kTheMap = "the map";

  void say(std::string text, CellSet cells = {}) { difference_.changes.push_back({std::move(text), std::move(cells)}); }

  /// Lists the differences between two versions of a struct, apart from per-hex values, the palette and the data
  /// fields. `hex` is the map location to report them at.
  template <class Record>
  void compareMembers(const Record& before, const Record& after, std::string_view title, const CellSet& hex) {
    forEachMember<Record>([&]<class Member>(const Member& row) {
      const auto& was = unshared(before.*row.pointer);
      const auto& is = unshared(after.*row.pointer);
      using Value = std::remove_cvref_t<decltype(is)>;
      if constexpr (PerHexData<Value> || std::same_as<Value, Palette> || std::same_as<Value, Fields> ||
                    std::same_as<Value, Regions>) {  // NOLINT(bugprone-branch-clone): this test is constexpr.
        return;
      } else if (was == is) {
        return;
      } else if constexpr (ItemList<Value>) {
        compareLists(asVector(was), asVector(is), row.label, title);
      } else if constexpr (std::same_as<Value, UserData>) {
        compareLists(was.properties, is.properties, "", title);
        compareLists(was.unknownKeys, is.unknownKeys, "", title);
      } else if constexpr (std::same_as<Value, MergeConflicts>) {
        say(fmt::format("the conflicts that are left to settle changed from {} to {}", was.size(), is.size()));
      } else if (!row.label.empty()) {
        sayChanged(title, row.label, was, is, hex);
      } else if constexpr (HasMemberDescriptions<Value>) {
        compareMembers(was, is, title, hex);
      }
    });
  }

  template <class Value>
  void sayChanged(std::string_view title, std::string_view label, const Value& was, const Value& is,
                  const CellSet& hex) {
    const std::string values =
        shortForm(is).empty() ? "" : fmt::format(" from {} to {}", shortForm(was), shortForm(is));
    say(fmt::format("{}: its {} changed{}", title, label, values), hex);
  }

  template <class Item>
  void compareItems(const Item& before, const Item& after, const std::string& title) {
    if constexpr (HasMemberDescriptions<Item>) {
      compareMembers(before, after, title, hexOf(after));
    } else {
      sayChanged(title, "value", before.json, after.json, {});
    }
    if constexpr (std::is_same_v<Item, Field>) {
      const std::vector<int> regions = compareLists(*before.regions, *after.regions, "region", title);
      note(after.name, cellsWhere(shared_, [&](Offset at) {
             const int value = after.at(at);
             if (after.numeric() || value == 0) return value != before.at(at);
             return regions[value - 1] < 0 || regions[value - 1] + 1 != before.at(at);
           }));
    }
  }

  /// Lists the differences between two versions of a list. Returns the index in `before` of each item of `after`, or -1
  /// if it is new. Only data fields take long enough to need `progress`.
  template <class Item>
  std::vector<int> compareLists(const std::vector<Item>& before, const std::vector<Item>& after, std::string_view kind,
                                std::string_view owner, const Progress& progress = {}) {
    const std::string prefix = owner == kTheMap && HasMemberDescriptions<Item> ? "" : fmt::format("{}: ", owner);
    const std::vector<ItemMatchKeys> known = allKeysOf(before, partOf(progress, 0, 0.25));
    std::vector<int> matches = matchToBase(allKeysOf(after, partOf(progress, 0.25, 0.5)), known);
    std::vector<bool> kept(before.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
      report(progress, after.size() + i, 2 * after.size());
      if (matches[i] < 0) {
        say(fmt::format("{}{} was added", prefix, titleOf(kind, after[i])), hexOf(after[i]));
        continue;
      }
      kept[matches[i]] = true;
      if (before[matches[i]] != after[i]) compareItems(before[matches[i]], after[i], prefix + titleOf(kind, after[i]));
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!kept[i]) say(fmt::format("{}{} was removed", prefix, titleOf(kind, before[i])), hexOf(before[i]));
    }
    if (!keepsOrder(matches))
      say(fmt::format("{}the list that has {} was reordered", prefix, titleOf(kind, after.front())));
    return matches;
  }

  void compareLayers(const Map& before, const Map& after, const std::vector<int>& terrains, const Progress& progress) {
    for (const SavedCellLayer& layer : kStoredLayers) {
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
      difference_.changes.push_back({fmt::format("{} changed in {} {}", fmt::join(names, ", "), patch.size(),
                                                 patch.size() == 1 ? "hex" : "hexes"),
                                     std::move(patch)});
    }
  }

  MapDifference difference_;
  CellRect shared_;               ///< The hexes that both compared versions of the map have.
  std::vector<CellSet> changed_;  ///< For each entry of `MapDifference::counts`, the hexes that changed.
};

}  // namespace

MapDifference differenceBetween(const Map& earlier, const Map& later, const Progress& progress) {
  return MapComparer().compare(earlier, later, progress);
}

}  // namespace hexmap
