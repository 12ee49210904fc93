#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands choose a tool, or what it paints. None of them changes the map.

/// The tabs share the chosen tool, so only the active tab can change it.
void chooseTool(Tab& tab, std::string_view id);

// Choosing a terrain, a landscape or a colour also switches to the Brush, unless the chosen tool paints already.
void chooseTerrain(Tab& tab, int index);
void chooseTerrainBrush(Tab& tab, const TerrainBrush& brush);
void chooseNewColour(Tab& tab, Colour colour);

/// Chooses a model, and the Model tool that places it.
void chooseModel(Tab& tab, const std::string& name);

/// Whether the tools would paint a terrain of the palette, and not a landscape or a new colour.
bool paintsTerrain(const Tab& tab);

/// Backs out by one step: from a gesture, a presentation, a paste, a tool's first click, or a selection.
void escape(Tab& tab);

}  // namespace hexmap
