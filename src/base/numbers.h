#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace hexmap {

/// Parses the number at the start of `text`, regardless of the locale, and removes it from `text`. Returns nothing if
/// there is no number, or if it does not fit in `Number`.
template <class Number>
std::optional<Number> takeLeading(std::string_view& text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc()) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}
template <>
std::optional<double> takeLeading(std::string_view& text);

/// Parses all of `text` as one number. Returns nothing if `text` contains anything else.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  const std::optional<Number> number = takeLeading<Number>(text);
  return text.empty() ? number : std::nullopt;
}

}  // namespace hexmap
