#pragma once

#include <span>
#include <string_view>

#include "map/map.h"

namespace hexmap {

/// A map from assets/, embedded in the program.
struct ExampleMap {
  std::string_view id;
  std::string_view name;
  std::string_view text;
};

/// Lists the example maps. The editor shows the first one when it starts without a file.
std::span<const ExampleMap> allExamples();

Map mapOf(const ExampleMap& example);

}  // namespace hexmap
