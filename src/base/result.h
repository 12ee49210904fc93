#pragma once

#include <expected>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace hexmap {

/// A value, or a message for the user that says what went wrong.
template <class T = void>
using Result = std::expected<T, std::string>;

template <class... Args>
std::unexpected<std::string> failure(fmt::format_string<Args...> format, Args&&... args) {
  return std::unexpected(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace hexmap
