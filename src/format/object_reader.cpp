#include "format/object_reader.h"

namespace hexmap {

void readUserData(JsonReader& json, std::string_view key, JsonValue value, UserData& data) {
  if (key != "properties") {
    data.unknownKeys.push_back({std::string(key), json.copy(value)});
    return;
  }
  const auto take = [&](std::string_view name, JsonValue member) {
    data.properties.push_back({std::string(name), json.copy(member)});
  };
  const std::size_t size = json.sizeOf(value);
  data.properties.reserve(size);
  json.forEachMember(value, "\"properties\"", take, size);
}

Colour readColour(JsonReader& json, JsonValue value, const std::string& what) {
  const std::optional<Colour> colour = parseColour(json.text(value, what + ": \"color\""));
  if (!colour) json.failValue(value, what + ": \"color\"", "\"#rrggbb\"");
  return *colour;
}

}  // namespace hexmap
