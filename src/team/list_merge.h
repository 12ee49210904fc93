#pragma once

#include "format/member_writer.h"
#include "team/items.h"

namespace hexmap {

/// The three versions of a value in a three-way merge: the common base, ours and theirs.
template <class T>
struct BaseOursTheirs {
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
using MergeItemIndices = BaseOursTheirs<int>;

/// Matches up the items of a list's three versions in a merge, and returns each item once. They follow the order of the
/// side that reordered the list, then come the other side's additions, and last the items that a side removed.
std::vector<MergeItemIndices> lineUp(const BaseOursTheirs<std::vector<ItemMatchKeys>>& keys);

/// In a file without uids, a marker with a new name in an old marker's hex is usually the old one, renamed. But it may
/// be a replacement, and if the other side of the merge moved the old marker, that guess would move the new one too.
/// This removes the guess from `keys` in that case, unless the two markers have the same note or properties.
void doubtHexesOfMovedPlaces(const BaseOursTheirs<const Markers&>& lists,
                             BaseOursTheirs<std::vector<ItemMatchKeys>>& keys);

constexpr bool wasRemoved(MergeItemIndices item) { return item.base >= 0 && (item.ours < 0 || item.theirs < 0); }

template <class Item>
struct MergedList {
  /// The merged list's items. Those after the first `kept` were removed by one side, but hexes may still use them.
  std::vector<Item> items;
  std::size_t kept = 0;
  std::vector<MergeItemIndices> origins;  ///< For each merged item, its index in the base, in ours and in theirs.
  /// For each item in the base, ours and theirs, its index in the merged list, or -1 if that list was full.
  BaseOursTheirs<std::vector<int>> newIndices;

  [[nodiscard]] std::vector<Item> living() const { return {items.begin(), items.begin() + kept}; }
};

/// Says which part of a map is being merged.
struct MapPartBeingMerged {
  std::string title = "the map";  ///< The name of the item or the map, as conflict messages give it.
  std::vector<std::string> path;  ///< The JSON keys and item uids that locate the value being merged within the map.
  CellSet cells;

  [[nodiscard]] MapPartBeingMerged then(std::string_view step) const {
    MapPartBeingMerged inner = *this;
    if (!step.empty()) inner.path.emplace_back(step);
    return inner;
  }
  /// Returns the prefix for conflict messages, such as `the field "ore": `. It is empty at the map's top level.
  [[nodiscard]] std::string prefix() const { return title == MapPartBeingMerged().title ? "" : title + ": "; }
};

/// The lists that hexes refer to by index: terrains and regions. `merge.cpp` merges them together with the hexes.
template <class T>
concept IndexedByHexes = std::same_as<T, Palette> || std::same_as<T, Regions>;

/// Does a three-way merge of structs member by member and of lists item by item. On a conflict, it keeps our side's
/// value and records the conflict.
class StructMemberMerger {
 public:
  MergeConflicts conflicts;

  void conflict(std::string text, CellSet cells = {}, std::vector<TheirConflictValue> theirs = {}) {
    conflicts.push_back({std::move(text), std::move(cells), std::move(theirs)});
  }

  /// Merges the changes from `base` to `theirs` into the struct `ours`. Per-hex values, terrains, regions and data
  /// fields are left to the caller.
  template <class Record>
  void mergeMembers(const Record& base, Record& ours, const Record& theirs, const MapPartBeingMerged& at) {
    forEachMember<Record>(
        [&](const auto& row) { mergeMember(base.*row.pointer, ours.*row.pointer, theirs.*row.pointer, row, at); });
  }

  /// Does a three-way merge of a list, item by item. Only a list of data fields takes long enough to need `progress`.
  template <class Item>
  MergedList<Item> mergeList(const BaseOursTheirs<const std::vector<Item>&>& lists, const StructMemberInfo& row,
                             const MapPartBeingMerged& owner, const Progress& progress = {}) {
    const auto [base, ours, theirs] = lists;
    BaseOursTheirs<std::vector<ItemMatchKeys>> keys{allKeysOf(base, partOf(progress, 0, 0.3)),
                                                    allKeysOf(ours, partOf(progress, 0.3, 0.6)),
                                                    allKeysOf(theirs, partOf(progress, 0.6, 1))};
    if constexpr (std::same_as<Item, Marker>) doubtHexesOfMovedPlaces(lists, keys);
    MergedList<Item> merged{
        .origins = lineUp(keys),
        .newIndices = {std::vector(base.size(), -1), std::vector(ours.size(), -1), std::vector(theirs.size(), -1)}};
    std::vector<MergeItemIndices>& origins = merged.origins;
    const auto stays = [&](MergeItemIndices each) {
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

    for (const MergeItemIndices each : origins) {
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
  void mergeMember(const Value& base, Value& ours, const Value& theirs, const StructMemberInfo& row,
                   const MapPartBeingMerged& at) {
    using Inner = WithoutSharedWrapper<Value>;
    if constexpr (PerHexData<Inner> || IndexedByHexes<Inner> || std::same_as<Inner, Fields> ||
                  std::same_as<Inner, MergeConflicts>) {  // NOLINT(bugprone-branch-clone): this test is constexpr.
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
      TheirConflictValue value{at.then(pathStepOf(row)).path};
      if constexpr (std::same_as<Value, Offset>) {
        value.cells = CellSet(rectOf(theirs));
      } else {
        value.json = jsonOf(theirs, row);
      }
      noteBothChanged(at, row.label, shortForm(theirs), std::move(value));
    }
  }

  void noteBothChanged(const MapPartBeingMerged& at, std::string_view label, const std::string& shown,
                       TheirConflictValue theirs) {
    conflict(fmt::format("{}: both changed its {}{}{}", at.title, label, shown.empty() ? "" : "; theirs is ", shown),
             at.cells, {std::move(theirs)});
  }

  /// Merges the three versions of one list item. Any of them may be null, but not all.
  template <class Item>
  Item mergeItem(BaseOursTheirs<const Item*> versions, const StructMemberInfo& list, const MapPartBeingMerged& owner) {
    const auto [base, ours, theirs] = versions;
    if (ours == nullptr && theirs == nullptr) return *base;
    Item merged = ours != nullptr ? *ours : *theirs;
    if constexpr (HasMemberDescriptions<Item>) {
      // A merged item keeps the uid that it had in the merge base. A side that was saved without uids hashes a
      // different uid from the edited item.
      if (base != nullptr && !base->uid.empty()) merged.uid = base->uid;
    }
    if (ours != nullptr && theirs != nullptr ? *ours == *theirs : base == nullptr || *base == merged) return merged;

    MapPartBeingMerged at = owner.then(list.key);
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

  /// Records a merge conflict in which one side removed a list item and the other edited it. `changed` is the edited
  /// item.
  template <class Item>
  void noteRemovedAndChanged(const Item& changed, bool weRemovedIt, const MapPartBeingMerged& at) {
    std::vector<TheirConflictValue> theirs;
    // "Take theirs" cannot be offered for every such conflict. It cannot restore a data field, whose per-hex values are
    // not stored in the conflict, nor remove a terrain or region, which hexes may still use.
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

  /// Keeps an item secret if one side of a merge made it public while the other side edited it, believing it secret.
  template <class Item>
  void keepWithheld(BaseOursTheirs<const Item*> versions, const MapPartBeingMerged& at, Item& merged) {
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
