#include "base/numbers.h"

#include <fast_float/fast_float.h>

namespace hexmap {

// Floating-point numbers need their own parser, since `std::from_chars` in Clang's standard library reads only
// integers.
template <>
std::optional<double> takeLeading(std::string_view& text) {
  double number = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view digits = text.substr(0, end - text.data());
  const bool tooLarge = std::isinf(number) && digits.find_first_of("iI") == std::string_view::npos;
  if (error != std::errc() || tooLarge) return std::nullopt;
  text.remove_prefix(digits.size());
  return number;
}

}  // namespace hexmap
