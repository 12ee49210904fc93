#pragma once

#include "format/json_reader.h"
#include "format/json_text.h"
#include "map/colour.h"
#include "map/user_data.h"

namespace hexmap {

// What the readers of a map's objects share.

/// Takes a key that we do not use.
void readUserData(JsonReader& json, std::string_view key, JsonValue value, UserData& data);

Colour readColour(JsonReader& json, JsonValue value, const std::string& what);

/// `read` is given each element, and what to call it: `item` and its index.
template <class Read>
auto readList(JsonReader& json, JsonValue array, std::string_view key, std::string_view item, int limit,
              const Read& read) {
  std::vector<decltype(read(array, std::string()))> list;
  list.reserve(std::min<std::size_t>(json.sizeOf(array), limit));
  std::int64_t count = 0;
  json.forEachElement(array, jsonString(key), [&](JsonValue value) {
    if (count++ < limit) list.push_back(read(value, fmt::format("{} {}", item, list.size())));
  });
  if (count > limit) json.fail(fmt::format("\"{}\" has {} entries, and the limit is {}", key, count, limit));
  return list;
}

}  // namespace hexmap
