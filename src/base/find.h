#pragma once

#include <algorithm>

namespace hexmap {

/// Returns the first element of `table` whose `key` equals `wanted`, or null.
template <class Table, class Value, class Key = std::identity>
constexpr auto* findIn(Table& table, const Value& wanted, Key key = {}) {
  const auto found = std::ranges::find(table, wanted, key);
  return found == std::ranges::end(table) ? nullptr : &*found;
}

}  // namespace hexmap
