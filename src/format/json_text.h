#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "map/map.h"

namespace hexmap {

/// `text`, which must be UTF-8, as a JSON string.
std::string jsonString(std::string_view text);

/// The shortest digits, and no -0.
inline std::string numberJson(double value) { return fmt::format("{}", value + 0.0); }

/// On one line.
std::string jsonObject(const Properties& properties);

/// The text that `json` stands for, if it is a string.
std::optional<std::string> textOfJson(std::string_view json);

/// The JSON for a property value that a user typed: the text itself if it is JSON, such as 3, true or [1, 2], and
/// otherwise a string.
std::string jsonFromTyped(std::string_view text);

/// What to type to get `json` from `jsonFromTyped`.
std::string typedFromJson(std::string_view json);

}  // namespace hexmap
