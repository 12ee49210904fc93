#pragma once

#include "base/progress.h"
#include "format/json_reader.h"
#include "map/game/field.h"
#include "map/map.h"

namespace hexmap {

// The parts of a file that carry a game.

Marker readMarker(JsonReader& json, JsonValue object, const std::string& what, const GridShape& shape, int version);

/// Takes a member of a version 2 file into `map`, if it is its "fields", "rules", "scale" or "numbering", and returns
/// whether it was. The fields get no cells yet.
bool readGameMember(JsonReader& json, std::string_view key, JsonValue value, Map& map);

/// The second pass over "fields", once their kinds and the map's shape are known.
Fields readFieldCells(JsonReader& json, JsonValue array, Fields fields, const GridShape& shape,
                      const Progress& progress);

}  // namespace hexmap
