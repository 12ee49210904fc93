#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "map/map.h"

namespace hexmap {

/// Quotes and escapes UTF-8 text as a JSON string.
std::string jsonString(std::string_view text);

/// Formats a number with the fewest digits that read back exactly, and writes -0 as 0.
inline std::string numberJson(double value) { return fmt::format("{}", value + 0.0); }

/// Formats properties as a JSON object on one line.
std::string jsonObject(const Properties& properties);

/// Returns the text of a JSON file that holds one object, with a line for each member.
std::string jsonFile(const Properties& members);

/// Decodes a JSON string, or returns nothing if `json` is another kind of value.
std::optional<std::string> textOfJson(std::string_view json);

/// The JSON for a property value that a user typed: the text itself if it is JSON, such as 3, true or [1, 2], and
/// otherwise a string.
std::string jsonFromTyped(std::string_view text);

/// The inverse of `jsonFromTyped`: the text that an input box shows for a JSON value.
std::string typedFromJson(std::string_view json);

}  // namespace hexmap
