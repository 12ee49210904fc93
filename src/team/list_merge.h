#pragma once

#include "hex/coords.h"
#include "map/user_data.h"
#include "team/items.h"

namespace hexmap {

/// The three versions of something.
template <class T>
struct Three {
  T base;
  T ours;
  T theirs;
};

/// Takes theirs into `ours` if only they have changed it. Returns false if both have, in different ways.
template <class Value>
bool mergeValue(const Value& base, Value& ours, const Value& theirs) {
  if (ours == base) ours = theirs;
  return ours == theirs || theirs == base;
}

/// One item of a merged list: its index in each version, or -1.
using Slots = Three<int>;

/// The items of all three, each once: in the order of the side that has changed that, and then the other's additions.
/// Those that a side has removed come last.
std::vector<Slots> lineUp(const Three<std::vector<ItemKeys>>& keys);

/// A place with a new name in the hex of an old one is usually that one, renamed. But it may also replace it, and if
/// the other side has moved the old one, that guess would move the new one too. This drops the guess from `keys`,
/// unless the two have the same note or properties.
void doubtHexesOfMovedPlaces(const Three<const Markers&>& lists, Three<std::vector<ItemKeys>>& keys);

constexpr bool wasRemoved(Slots slots) { return slots.base >= 0 && (slots.ours < 0 || slots.theirs < 0); }

template <class Item>
struct MergedList {
  std::vector<Item> items;  ///< Those after the first `kept` were removed by a side. Cells may still need them.
  std::size_t kept = 0;
  std::vector<Slots> slots;        ///< For each of the items.
  Three<std::vector<int>> places;  ///< For each item of each version: its index here, or -1 if there was no room.

  [[nodiscard]] std::vector<Item> living() const { return {items.begin(), items.begin() + kept}; }
};

/// Merges items part by part and lists item by item, and notes the conflicts, in which ours is kept.
class ListMerger {
 public:
  std::vector<Remark> conflicts;

  void conflict(std::string text, std::optional<Offset> cell = {}) {
    conflicts.push_back({std::move(text), cellsAt(cell)});
  }

  /// `base` is null if both have added it.
  template <class Item>
  Item mergeItem(const Item* base, const Item& ours, const Item& theirs, const std::string& title) {
    const Item nothing{};
    const Item& before = base != nullptr ? *base : nothing;
    Item merged = ours;
    forEachPart<Item>([&](std::string_view name, auto... members) {
      const auto& other = (theirs.*....*members);
      if (!mergeValue((before.*....*members), (merged.*....*members), other))
        conflict(fmt::format("{}: both changed its {}{}{}", title, name, shortForm(other).empty() ? "" : "; theirs is ",
                             shortForm(other)),
                 whereIs(ours));
    });
    if constexpr (requires { ours.data; }) {
      const auto keys = [&](Properties UserData::* list) {
        return mergeList<Property>({userDataOf(before).*list, userDataOf(ours).*list, userDataOf(theirs).*list},
                                   title + ": ", INT_MAX)
            .living();
      };
      merged.data = UserData{keys(&UserData::properties), keys(&UserData::unknownKeys)};
    }
    if constexpr (requires { isSecret(ours); }) keepWithheld(base, ours, theirs, title, merged);
    return merged;
  }

  /// Only fields take long enough to need `progress`.
  template <class Item>
  MergedList<Item> mergeList(const Three<const std::vector<Item>&>& lists, const std::string& owner, std::size_t most,
                             const Progress& progress = {}) {
    const auto [base, ours, theirs] = lists;
    Three<std::vector<ItemKeys>> keys{allKeysOf(base, partOf(progress, 0, 0.3)),
                                      allKeysOf(ours, partOf(progress, 0.3, 0.6)),
                                      allKeysOf(theirs, partOf(progress, 0.6, 1))};
    if constexpr (std::is_same_v<Item, Marker>) doubtHexesOfMovedPlaces(lists, keys);
    MergedList<Item> merged{
        .slots = lineUp(keys),
        .places = {std::vector(base.size(), -1), std::vector(ours.size(), -1), std::vector(theirs.size(), -1)}};
    std::vector<Slots>& slots = merged.slots;
    const auto stays = [&](Slots each) {
      return !wasRemoved(each) || (each.ours >= 0 && base[each.base] != ours[each.ours]);
    };
    merged.kept = std::ranges::stable_partition(slots, stays).begin() - slots.begin();
    for (std::size_t i = merged.kept; merged.kept > most && i-- > 0;) {
      if (slots[i].ours >= 0) continue;
      conflict(fmt::format("{}there is no room for {}, which they added", owner, titleOf(theirs[slots[i].theirs])));
      slots.erase(slots.begin() + i);
      --merged.kept;
    }
    slots.resize(std::min(slots.size(), most));

    for (const Slots each : slots) {
      const auto index = static_cast<int>(merged.items.size());
      if (each.base >= 0) merged.places.base[each.base] = index;
      if (each.ours >= 0) merged.places.ours[each.ours] = index;
      if (each.theirs >= 0) merged.places.theirs[each.theirs] = index;
      if (each.ours >= 0 && each.theirs >= 0) {
        merged.items.push_back(mergeItem(each.base >= 0 ? &base[each.base] : nullptr, ours[each.ours],
                                         theirs[each.theirs], owner + titleOf(ours[each.ours])));
      } else if (each.ours < 0 && each.theirs < 0) {
        merged.items.push_back(base[each.base]);
      } else {
        const Item& item = merged.items.emplace_back(each.ours >= 0 ? ours[each.ours] : theirs[each.theirs]);
        if (each.base >= 0 && base[each.base] != item)
          conflict(
              fmt::format("{}{}: {}", owner, titleOf(item),
                          each.ours >= 0 ? "we changed it, and they removed it" : "we removed it, and they changed it"),
              whereIs(item));
      }
    }
    return merged;
  }

 private:
  /// One side may have made public what the other has meanwhile changed in the belief that it was secret.
  template <class Item>
  void keepWithheld(const Item* base, const Item& ours, const Item& theirs, const std::string& title, Item& merged) {
    const auto withheld = [](const Item& item) {
      if constexpr (std::is_same_v<Item, Field>) return isWithheld(item);
      return isSecret(item);
    };
    for (const Item* side : {&ours, &theirs}) {
      if (withheld(merged) || !withheld(*side) || (base != nullptr && *side == *base)) continue;
      setSecret(merged, isSecret(*side));
      if constexpr (std::is_same_v<Item, Field>) merged.shown = side->shown;
      conflict(title + ": one side made it public, and the other changed it; it stays withheld", whereIs(merged));
    }
  }
};

}  // namespace hexmap
