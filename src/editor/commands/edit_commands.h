#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands move through the history, or edit the map's palette and settings. Each makes at most one undo step.

/// Undoes or redoes steps until `position` of them are done.
void travelTo(Tab& tab, int position);

/// Stages `change` for a control that is still being dragged or typed in. Everything that is staged under one label
/// becomes one undo step, when the user leaves the control or has rested for a few seconds.
void stageEdit(Tab& tab, const std::string& label, const std::function<void(Map&)>& change);

/// Stages a new value for one of the map's settings, such as `&Map::style`.
template <class Value>
void editMapSetting(Tab& tab, const std::string& label, Value Map::* setting,
                    const std::type_identity_t<Value>& value) {
  stageEdit(tab, label, [&](Map& map) { map.*setting = value; });
}

/// Switches whether the map's east edge joins its west edge.
void flipWrap(Tab& tab);

/// Moves a terrain to another position in the palette.
void moveColour(Tab& tab, int from, int to);
/// Adds the terrains of a theme that the map lacks.
void addTerrainsOf(Tab& tab, const Theme& theme);
/// Stages what a step onto a terrain costs. Without a cost, nobody can enter the terrain.
void editTerrainCost(Tab& tab, int terrain, std::optional<double> cost);

}  // namespace hexmap
