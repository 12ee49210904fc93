#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands choose a tool, or what it paints. None of them changes the map.

/// Switches to the tool with the given id. All tabs share one current tool, so only the active tab can change it.
void chooseTool(Tab& tab, std::string_view id);

// Choosing a terrain, a brush preset or a colour also switches to the Brush, unless the current tool already paints.
void chooseTerrain(Tab& tab, int index);
void chooseTerrainBrush(Tab& tab, const TerrainBrush& brush);
void chooseNewColour(Tab& tab, Colour colour);

/// Chooses a 3D model to place, and switches to the Model tool.
void chooseModel(Tab& tab, const std::string& name);

/// Whether the painting tools are set to a terrain from the map's palette, and not to a brush preset or a new colour.
bool paintsTerrain(const Tab& tab);

/// Handles the Escape key, which cancels one thing: a drag, a presentation, a paste, a tool's first click, or a
/// selection.
void escape(Tab& tab);

}  // namespace hexmap
