#pragma once

#include "format/json_reader.h"
#include "map/map.h"

namespace hexmap {

/// Takes a member of a version 2 file into `map`, if it is its "views" or "underlay", and returns whether it was.
bool readAidsMember(JsonReader& json, std::string_view key, JsonValue value, Map& map);
Properties membersOf(const Aids& aids);

}  // namespace hexmap
