#pragma once

#include <compare>
#include <string>

namespace hexmap {

/// The identity of a place, a terrain, a region or another listed item. It is saved with the item, and stays the same
/// when the item is renamed or moved. A new item has an empty one until `members/uids.h` gives it one.
struct Uid {
  std::string text;

  [[nodiscard]] bool empty() const { return text.empty(); }
  auto operator<=>(const Uid&) const = default;
};

}  // namespace hexmap
