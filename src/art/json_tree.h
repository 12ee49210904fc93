#pragma once

#include <nlohmann/json.hpp>

#include "map/user_data.h"

// Themes, exports and reports are built as trees of JSON values, and printed here. nlohmann-json compiles slowly, so
// no widely used header includes this one.

namespace hexmap {

/// A JSON value whose objects keep the order of their members.
using Json = nlohmann::ordered_json;

/// Returns a JSON value that is printed as exactly `text`, which must be valid JSON. This preserves the digits of
/// users' numbers, and avoids building a tree for a long array.
Json verbatimJson(std::string_view text);

/// Returns `number` as a JSON value, rounded to `digits` significant digits.
Json roundedJson(double number, int digits);

/// Returns an empty JSON object with `capacity` members reserved. An object that outgrows its capacity copies all of
/// its values.
Json emptyJsonObject(std::size_t capacity);

/// Returns the user's custom properties as a JSON object that is printed with their values exactly as they were
/// written.
Json jsonOfProperties(const Properties& properties);

/// Parses a JSON object. Numbers are kept as text, so they are printed again with the same digits. Throws `JsonError`.
Json parseJsonObject(std::string text);

enum class JsonLineLayout : std::uint8_t {
  kCompact,  ///< The JSON is printed without white space.
  kOneLine,  ///< The JSON is printed on one line, with a space after each comma and colon.
  /// Each top-level JSON member is printed on its own line. If it is an object or an array of objects, so is each of
  /// its items.
  kOutline,
};

/// Prints `value` as JSON at the end of `text`. Numbers are printed in their shortest form, so a whole number has no
/// ".0".
void appendJson(std::string& text, const Json& value, JsonLineLayout layout = JsonLineLayout::kCompact);
std::string jsonText(const Json& value, JsonLineLayout layout = JsonLineLayout::kCompact);

}  // namespace hexmap
