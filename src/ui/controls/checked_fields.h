#pragma once

#include "ui/controls/widgets.h"

// These text fields validate their input. Invalid text stays in the field with an error message, and the edited value
// does not change.

namespace hexmap {

/// Draws a text field that shows `value`, and passes typed text to `take` to validate and store. Returns whether `take`
/// accepted new text in this frame.
bool checkedField(const char* id, const std::string& value, const char* hint,
                  const std::function<Result<>(const std::string&)>& take);

/// Returns whether any text field of the current dialog holds invalid input.
bool dialogHasUnusableText();

/// Draws a text field for a decimal number, which may be typed with a point or a comma. If the placeholder text `unset`
/// is given, an empty field is valid and means no value.
bool typedNumber(const char* id, std::optional<double>& value, Interval range, const char* unset = nullptr);

/// Draws a field for a whole number, with buttons that step it down and up.
bool numberField(const char* id, int& value, int least, int greatest);

/// Prepares a typed number for parsing: it removes spaces, and turns a decimal comma into a point.
std::string plainNumber(std::string typed);

}  // namespace hexmap
