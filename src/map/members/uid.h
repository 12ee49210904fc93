#pragma once

#include <compare>
#include <string>

namespace hexmap {

/// The unique ID of a marker, a terrain, a region or another list item. It is saved with the item, and survives
/// renaming and moving. A new item's uid is empty until a function in `members/uids.h` assigns one.
struct Uid {
  std::string text;

  [[nodiscard]] bool empty() const { return text.empty(); }
  auto operator<=>(const Uid&) const = default;
};

}  // namespace hexmap
