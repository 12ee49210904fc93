#pragma once

#include "ui/controls/widgets.h"

// Fields whose text has to mean something. Text that cannot be used stays in its field with a message beside it, and
// the value stays as it was.

namespace hexmap {

/// Shows `value`, and gives whatever is typed to `take`. Returns whether `take` accepted new text in this frame.
bool checkedField(const char* id, const std::string& value, const char* hint,
                  const std::function<Result<>(const std::string&)>& take);

/// Whether a field of the current dialog holds text that cannot be used.
bool dialogHasUnusableText();

/// Takes a comma for a point too. An empty field is nothing if there is an `unset` hint.
bool typedNumber(const char* id, std::optional<double>& value, Interval range, const char* unset = nullptr);

/// Can be typed in, or stepped with its buttons.
bool numberField(const char* id, int& value, int least, int greatest);

/// `typed` as the number parsers want it: without spaces, and with a point for a decimal comma.
std::string plainNumber(std::string typed);

}  // namespace hexmap
