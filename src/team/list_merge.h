#pragma once

#include "format/member_writer.h"
#include "team/items.h"

namespace hexmap {

/// The three versions of a value in a three-way merge: the common base, ours and theirs.
template <class T>
struct MergeVersions {
  T base;
  T ours;
  T theirs;
};

/// A three-way merge of one value into `ours`. Returns false on a conflict, when both sides changed it differently.
template <class Value>
bool mergeValue(const Value& base, Value& ours, const Value& theirs) {
  if (ours == base) ours = theirs;
  return ours == theirs || theirs == base;
}

/// The index that one item has in each version of a list, or -1 where that version lacks it.
using ItemIndices = MergeVersions<int>;

/// Lists each item of the three versions once. The order is that of the side which has changed the order, followed by
/// the other side's additions. Items that a side has removed come last.
std::vector<ItemIndices> lineUp(const MergeVersions<std::vector<ItemKeys>>& keys);

/// In a file without uids, a place with a new name in the hex of an old one is usually that one, renamed. But it may
/// also replace it, and if the other side has moved the old one, that guess would move the new one too. This drops the
/// guess from `keys`, unless the two have the same note or properties.
void doubtHexesOfMovedPlaces(const MergeVersions<const Markers&>& lists, MergeVersions<std::vector<ItemKeys>>& keys);

constexpr bool wasRemoved(ItemIndices item) { return item.base >= 0 && (item.ours < 0 || item.theirs < 0); }

template <class Item>
struct MergedList {
  std::vector<Item> items;  ///< The items after the first `kept` were removed by a side, but hexes may still use them.
  std::size_t kept = 0;
  std::vector<ItemIndices> origins;  ///< The index of each of `items` in the three versions.
  /// For each item of each version, its index in `items`, or -1 if the list had no room for it.
  MergeVersions<std::vector<int>> newIndices;

  [[nodiscard]] std::vector<Item> living() const { return {items.begin(), items.begin() + kept}; }
};

/// Says which part of a map is being merged.
struct MergeLocation {
  std::string title = "the map";  ///< The name of the item or the map, as conflict messages give it.
  std::vector<std::string> path;  ///< The keys and uids that lead from the map to this part.
  CellSet cells;

  [[nodiscard]] MergeLocation then(std::string_view step) const {
    MergeLocation inner = *this;
    if (!step.empty()) inner.path.emplace_back(step);
    return inner;
  }
  /// The start of a message about an item that lies inside this part.
  [[nodiscard]] std::string prefix() const { return title == MergeLocation().title ? "" : title + ": "; }
};

/// Hexes refer to the items of these lists by their index, so `merge.cpp` merges them together with the hexes.
template <class T>
concept IndexedByHexes = std::same_as<T, Palette> || std::same_as<T, Regions>;

/// Merges structs member by member and lists item by item, and notes each conflict, in which ours is kept.
class MemberMerger {
 public:
  Conflicts conflicts;

  void conflict(std::string text, CellSet cells = {}, std::vector<TheirValue> theirs = {}) {
    conflicts.push_back({std::move(text), std::move(cells), std::move(theirs)});
  }

  /// Merges the changes from `base` to `theirs` into `ours`, apart from the values of hexes and the lists that they
  /// use.
  template <class Record>
  void mergeMembers(const Record& base, Record& ours, const Record& theirs, const MergeLocation& at) {
    forEachMember<Record>(
        [&](const auto& row) { mergeMember(base.*row.pointer, ours.*row.pointer, theirs.*row.pointer, row, at); });
  }

  /// Only a list of fields takes long enough to need `progress`.
  template <class Item>
  MergedList<Item> mergeList(const MergeVersions<const std::vector<Item>&>& lists, const MemberInfo& row,
                             const MergeLocation& owner, const Progress& progress = {}) {
    const auto [base, ours, theirs] = lists;
    MergeVersions<std::vector<ItemKeys>> keys{allKeysOf(base, partOf(progress, 0, 0.3)),
                                              allKeysOf(ours, partOf(progress, 0.3, 0.6)),
                                              allKeysOf(theirs, partOf(progress, 0.6, 1))};
    if constexpr (std::same_as<Item, Marker>) doubtHexesOfMovedPlaces(lists, keys);
    MergedList<Item> merged{
        .origins = lineUp(keys),
        .newIndices = {std::vector(base.size(), -1), std::vector(ours.size(), -1), std::vector(theirs.size(), -1)}};
    std::vector<ItemIndices>& origins = merged.origins;
    const auto stays = [&](ItemIndices each) {
      return !wasRemoved(each) || (each.ours >= 0 && base[each.base] != ours[each.ours]);
    };
    merged.kept = std::ranges::stable_partition(origins, stays).begin() - origins.begin();
    for (std::size_t i = merged.kept; merged.kept > row.most && i-- > 0;) {
      if (origins[i].ours >= 0) continue;
      conflict(fmt::format("{}there is no room for {}, which they added", owner.prefix(),
                           titleOf(row.label, theirs[origins[i].theirs])));
      origins.erase(origins.begin() + i);
      --merged.kept;
    }
    origins.resize(std::min(origins.size(), row.most));

    for (const ItemIndices each : origins) {
      const auto index = static_cast<int>(merged.items.size());
      if (each.base >= 0) merged.newIndices.base[each.base] = index;
      if (each.ours >= 0) merged.newIndices.ours[each.ours] = index;
      if (each.theirs >= 0) merged.newIndices.theirs[each.theirs] = index;
      const auto itemOf = [](const std::vector<Item>& list, int at) { return at >= 0 ? &list[at] : nullptr; };
      merged.items.push_back(
          mergeItem<Item>({itemOf(base, each.base), itemOf(ours, each.ours), itemOf(theirs, each.theirs)}, row, owner));
    }
    return merged;
  }

 private:
  template <class Value>
  void mergeMember(const Value& base, Value& ours, const Value& theirs, const MemberInfo& row,
                   const MergeLocation& at) {
    using Inner = Unshared<Value>;
    if constexpr (PerHexData<Inner> || IndexedByHexes<Inner> || std::same_as<Inner, Fields> ||
                  std::same_as<Inner, Conflicts>) {  // NOLINT(bugprone-branch-clone): this test is constexpr.
      return;
    } else if (theirs == base || theirs == ours) {
      return;
    } else if constexpr (kIsA<Value, Shared>) {
      Inner merged = *ours;
      mergeMember(*base, merged, *theirs, row, at);
      ours = std::move(merged);
    } else if constexpr (ItemList<Value>) {
      ours =
          mergeList<typename Value::value_type>({asVector(base), asVector(ours), asVector(theirs)}, row, at).living();
    } else if constexpr (std::same_as<Value, UserData>) {
      for (const auto& [list, step] : {std::pair(&UserData::properties, row.key), {&UserData::unknownKeys, "keys"}})
        ours.*list = mergeList<Property>({base.*list, ours.*list, theirs.*list}, {{}, step}, at).living();
    } else if constexpr (!std::same_as<Value, LoadedTheme>) {
      if constexpr (HasMemberDescriptions<Value>) {
        if (row.label.empty()) return mergeMembers(base, ours, theirs, at.then(row.key));
      }
      if (mergeValue(base, ours, theirs) || row.label.empty()) return;
      TheirValue value{at.then(pathStepOf(row)).path};
      if constexpr (std::same_as<Value, Offset>) {
        value.cells = CellSet(rectOf(theirs));
      } else {
        value.json = jsonOf(theirs, row);
      }
      noteBothChanged(at, row.label, shortForm(theirs), std::move(value));
    }
  }

  void noteBothChanged(const MergeLocation& at, std::string_view label, const std::string& shown, TheirValue theirs) {
    conflict(fmt::format("{}: both changed its {}{}{}", at.title, label, shown.empty() ? "" : "; theirs is ", shown),
             at.cells, {std::move(theirs)});
  }

  /// Merges the three versions of one list item. Any of them may be null, but not all.
  template <class Item>
  Item mergeItem(MergeVersions<const Item*> versions, const MemberInfo& list, const MergeLocation& owner) {
    const auto [base, ours, theirs] = versions;
    if (ours == nullptr && theirs == nullptr) return *base;
    Item merged = ours != nullptr ? *ours : *theirs;
    if constexpr (HasMemberDescriptions<Item>) {
      // The base's uid is kept, because a side that was saved without uids derives a different one from the edited
      // item.
      if (base != nullptr && !base->uid.empty()) merged.uid = base->uid;
    }
    if (ours != nullptr && theirs != nullptr ? *ours == *theirs : base == nullptr || *base == merged) return merged;

    MergeLocation at = owner.then(list.key);
    at.title = owner.prefix() + titleOf(list.label, merged);
    at.cells = hexOf(merged);
    if constexpr (HasMemberDescriptions<Item>) {
      at.path.push_back(merged.uid.text);
    } else {
      at.path.push_back(merged.key);
    }
    if (ours == nullptr || theirs == nullptr) {
      noteRemovedAndChanged(merged, ours == nullptr, at);
    } else if constexpr (HasMemberDescriptions<Item>) {
      const Uid uid = merged.uid;
      mergeMembers(base != nullptr ? *base : defaultOf<Item>(), merged, *theirs, at);
      merged.uid = uid;
      if constexpr (requires { isSecret(merged); }) keepWithheld(versions, at, merged);
    } else if (!mergeValue(base != nullptr ? base->json : std::string(), merged.json, theirs->json)) {
      noteBothChanged(at, "value", shortForm(theirs->json), {at.path, theirs->json});
    }
    return merged;
  }

  /// Notes the conflict in which one side removed an item and the other edited it. `changed` is the edited item.
  template <class Item>
  void noteRemovedAndChanged(const Item& changed, bool weRemovedIt, const MergeLocation& at) {
    std::vector<TheirValue> theirs;
    // Some removals cannot be offered as "theirs": a removed field's hexes are not stored, and hexes may still use a
    // terrain or a region.
    if (weRemovedIt ? !std::same_as<Item, Field> : !IndexedByHexes<std::vector<Item>>) theirs.push_back({at.path});
    if (weRemovedIt && !theirs.empty()) {
      theirs.back().cells = at.cells;
      if constexpr (HasMemberDescriptions<Item>) {
        theirs.back().json = jsonOf(changed, {});
      } else {
        theirs.back().json = changed.json;
      }
    }
    conflict(at.title + (weRemovedIt ? ": we removed it, and they changed it" : ": we changed it, and they removed it"),
             at.cells, std::move(theirs));
  }

  /// Keeps an item secret if one side made it public while the other, believing it secret, edited it.
  template <class Item>
  void keepWithheld(MergeVersions<const Item*> versions, const MergeLocation& at, Item& merged) {
    const auto withheld = [](const Item& item) {
      if constexpr (std::same_as<Item, Field>) return isWithheld(item);
      return isSecret(item);
    };
    for (const Item* side : {versions.ours, versions.theirs}) {
      if (withheld(merged) || !withheld(*side) || (versions.base != nullptr && *side == *versions.base)) continue;
      setSecret(merged, isSecret(*side));
      if constexpr (std::same_as<Item, Field>) merged.shown = side->shown;
      conflict(at.title + ": one side made it public, and the other changed it; it stays withheld", hexOf(merged));
    }
  }
};

}  // namespace hexmap
