#pragma once

#include <nlohmann/json.hpp>

#include "map/user_data.h"

// Themes, exports and reports are built as trees of JSON values, and printed here. nlohmann-json compiles slowly, so
// no widely used header includes this one.

namespace hexmap {

/// A JSON value whose objects keep the order of their members.
using Json = nlohmann::ordered_json;

/// Returns a value that is printed as exactly `text`, which must be valid JSON. Users' numbers keep their digits in
/// this way, and long lists need no tree.
Json verbatimJson(std::string_view text);

/// Returns `number` rounded to so many significant digits.
Json roundedJson(double number, int digits);

/// Returns an object with room for so many members. An object that outgrows its room copies all of its values.
Json emptyJsonObject(std::size_t capacity);

/// Returns a verbatim object whose members are the user's properties, exactly as they were written.
Json jsonOfProperties(const Properties& properties);

/// Parses the text of an object. Numbers become verbatim values, so they keep their digits. Throws `JsonError`.
Json parseJsonObject(std::string text);

enum class JsonLayout : std::uint8_t {
  kCompact,  ///< The text has no white space.
  kOneLine,  ///< A space follows each comma and colon.
  /// Each top member has its own line, and so has each item of a top member that is an object or a list of objects.
  kOutline,
};

/// Appends the text of `value` to `text`. Numbers get their shortest digits, so a whole number has no ".0".
void appendJson(std::string& text, const Json& value, JsonLayout layout = JsonLayout::kCompact);
std::string jsonText(const Json& value, JsonLayout layout = JsonLayout::kCompact);

}  // namespace hexmap
