#include "format/object_reader.h"

namespace hexmap {

Colour readColour(JsonReader& json, JsonValue value, const std::string& what) {
  const std::optional<Colour> colour = parseColour(json.text(value, what));
  if (!colour) json.failValue(value, what, "\"#rrggbb\"");
  return *colour;
}

}  // namespace hexmap
