#pragma once

#include "format/json_reader.h"
#include "map/map.h"

namespace hexmap {

/// Takes "theme" and "look", and returns whether `key` was one of them.
bool readLookMember(JsonReader& json, std::string_view key, JsonValue value, Look& look);
Properties membersOf(const Look& look);

}  // namespace hexmap
