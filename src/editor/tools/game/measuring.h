#pragma once

#include "analysis/route.h"
#include "base/options.h"
#include "editor/tools/tool.h"
#include "map/map.h"

namespace hexmap {

inline constexpr OptionKey<int> kSightRadiusOption{"sight-radius"};

// What the tools of this folder have in common. They measure `visibleMap`, so players learn nothing from them.

Option sightRadiusOption(const Condition& when = {});

/// As much of a search as can be made for every move of the pointer.
inline constexpr std::int64_t kMostCellsOnHover = 150'000;

/// Adds the route, and a line of text with its cost.
void addRoute(const Route& route, Measurement& measure);

/// Adds the line of sight, what blocks it, and a line of text.
void addSight(const Map& map, Offset from, Offset to, Measurement& measure);

/// Makes `tool` one that measures around the cell under the pointer, until a click pins that. It is then also given the
/// cell under the pointer, if that is another.
Tool withPin(Tool tool,
             const std::function<Measurement(const ToolView&, Offset from, std::optional<Offset> to)>& measure);

}  // namespace hexmap
