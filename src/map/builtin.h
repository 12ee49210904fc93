#pragma once

#include <vector>

#include "map/map.h"

namespace hexmap {

struct NamedPalette {
  const char* name;
  Palette palette;
};

/// The first is the default. Each starts with the ground that a blank map should have.
std::vector<NamedPalette> builtinPalettes();

/// A level map of the default palette's first colour.
Map blankMap(GridShape shape);

}  // namespace hexmap
