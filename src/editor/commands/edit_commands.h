#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands undo and redo, or edit the map's terrain palette and settings. Each adds at most one undo step.

/// Undoes or redoes edits until exactly `position` steps of the undo history are applied.
void travelTo(Tab& tab, int position);

/// Applies `change` provisionally, for a slider or text box that is still in use. Consecutive changes with the same
/// `label` become one undo step when the user leaves the widget or pauses for a few seconds.
void stageEdit(Tab& tab, const std::string& label, const std::function<void(Map&)>& change);

/// Sets a map setting such as `&Map::style` provisionally, through `stageEdit`, so that a whole drag is one undo step.
template <class Value>
void editMapSetting(Tab& tab, const std::string& label, Value Map::* setting,
                    const std::type_identity_t<Value>& value) {
  stageEdit(tab, label, [&](Map& map) { map.*setting = value; });
}

/// Switches whether the map's east edge joins its west edge.
void flipWrap(Tab& tab);

/// Moves a terrain to another position in the palette.
void moveColour(Tab& tab, int from, int to);
/// Adds to the map's palette those of a theme's terrains that the palette lacks.
void addTerrainsOf(Tab& tab, const Theme& theme);
/// Sets a terrain's movement cost through `stageEdit`. Without a `cost`, the terrain becomes impassable.
void editTerrainCost(Tab& tab, int terrain, std::optional<double> cost);

}  // namespace hexmap
