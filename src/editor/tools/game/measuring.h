#pragma once

#include "analysis/route.h"
#include "base/options.h"
#include "editor/tools/tool.h"
#include "map/map.h"

namespace hexmap {

inline constexpr OptionKey<int> kSightRadiusOption{"sight-radius"};

// The Ruler, Range and Sight tools share these functions. Those tools measure only the displayed map (`visibleMap`), so
// they reveal no secrets to players.

Option sightRadiusOption(const OptionCondition& when = {});

/// A route search that runs at every move of the pointer gives up after this many hexes.
inline constexpr std::int64_t kMostCellsOnHover = 150'000;

/// Adds a route to a measurement, with a line of text that gives its cost.
void addRoute(const Route& route, Measurement& measure);

/// Adds a line of sight to a measurement, with the hexes that block it and a line of text.
void addSight(const Map& map, Offset from, Offset to, Measurement& measure);

/// Makes `tool` a measuring tool. It measures from the hovered hex until a click fixes a starting hex. After that,
/// `measure` also gets the hovered hex as `to`.
Tool withPin(
    Tool tool,
    const std::function<Measurement(const ReadOnlyToolContext&, Offset from, std::optional<Offset> to)>& measure);

}  // namespace hexmap
