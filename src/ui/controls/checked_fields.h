#pragma once

#include "ui/controls/widgets.h"

// These text fields check what is typed. Invalid text stays in its field with an error message, and the value stays as
// it was.

namespace hexmap {

/// Draws a field that shows `value`, and passes whatever is typed to `take`. Returns whether `take` accepted new text
/// in this frame.
bool checkedField(const char* id, const std::string& value, const char* hint,
                  const std::function<Result<>(const std::string&)>& take);

/// Whether a field of the current dialog holds text that cannot be used.
bool dialogHasUnusableText();

/// Draws a field for a decimal number, which may be typed with a point or a comma. With an `unset` hint, an empty field
/// means no value.
bool typedNumber(const char* id, std::optional<double>& value, Interval range, const char* unset = nullptr);

/// Draws a field for a whole number, with buttons that step it down and up.
bool numberField(const char* id, int& value, int least, int greatest);

/// Prepares a typed number for parsing: it removes spaces, and turns a decimal comma into a point.
std::string plainNumber(std::string typed);

}  // namespace hexmap
