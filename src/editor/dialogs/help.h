#pragma once

#include <string>

namespace hexmap {

struct ShortcutSheet {};

struct CommandSearch {
  std::string query;
  int highlighted = 0;
};

}  // namespace hexmap
