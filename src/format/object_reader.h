#pragma once

#include "format/json_reader.h"
#include "format/json_text.h"
#include "map/colour.h"

namespace hexmap {

// JSON helpers that the readers of maps and of themes share.

/// Reads a colour from a JSON string of the form "#rrggbb". `what` names the value in error messages.
Colour readColour(JsonReader& json, JsonValue value, const std::string& what);

/// Reads a JSON array of at most `limit` elements. `read` gets each element and its name for errors, such as "ring 2".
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
