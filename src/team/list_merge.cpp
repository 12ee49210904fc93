#include "team/list_merge.h"

#include <tuple>

namespace hexmap {

void doubtHexesOfMovedPlaces(const BaseOursTheirs<const Markers&>& lists,
                             BaseOursTheirs<std::vector<ItemMatchKeys>>& keys) {
  const std::vector<int> inOurs = matchKeys(keys.base, keys.ours);
  const std::vector<int> inTheirs = matchKeys(keys.base, keys.theirs);
  for (std::size_t i = 0; i < lists.base.size(); ++i) {
    if (inOurs[i] < 0 || inTheirs[i] < 0) continue;
    const Marker& old = lists.base[i];
    const Marker& ours = lists.ours[inOurs[i]];
    const Marker& theirs = lists.theirs[inTheirs[i]];
    if (ours.cell == theirs.cell) continue;
    const Marker& stayed = ours.cell == old.cell ? ours : theirs;
    const bool recognised = (!old.details.note.empty() && stayed.details.note == old.details.note) ||
                            (old.data != UserData() && stayed.data == old.data);
    if (!recognised) keys.base[i].back().clear();
  }
}

std::vector<MergeItemIndices> lineUp(const BaseOursTheirs<std::vector<ItemMatchKeys>>& keys) {
  const std::vector<int> ours = matchToBase(keys.ours, keys.base);
  const std::vector<int> theirs = matchToBase(keys.theirs, keys.base);
  const auto added = [](std::vector<ItemMatchKeys> all, const std::vector<int>& matches) {
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i] = matches[i] < 0 ? ItemMatchKeys{all[i][0], all[i][1], all[i][2]} : ItemMatchKeys();
    return all;
  };
  const std::vector<int> twins = matchKeys(added(keys.theirs, theirs), added(keys.ours, ours));

  std::vector<MergeItemIndices> slots;
  slots.reserve(keys.base.size());
  for (int i = 0; i < std::ssize(keys.base); ++i) slots.push_back({i, -1, -1});
  std::vector<std::size_t> ofOurs;
  for (int i = 0; i < std::ssize(ours); ++i) {
    if (ours[i] < 0) slots.push_back({-1, -1, -1});
    slots[ofOurs.emplace_back(ours[i] < 0 ? slots.size() - 1 : ours[i])].ours = i;
  }
  for (int i = 0; i < std::ssize(theirs); ++i) {
    if (theirs[i] >= 0 || twins[i] >= 0) {
      slots[theirs[i] >= 0 ? theirs[i] : ofOurs[twins[i]]].theirs = i;
    } else {
      slots.push_back({-1, -1, i});
    }
  }

  const bool theirOrder = keepsOrder(ours) && (!keepsOrder(theirs) || std::ranges::count(ours, -1) == 0);
  std::ranges::sort(slots, {}, [&](MergeItemIndices each) {
    const int first = theirOrder ? each.theirs : each.ours;
    return std::tuple(wasRemoved(each), first < 0, first, each.ours, each.theirs, each.base);
  });
  return slots;
}

}  // namespace hexmap
