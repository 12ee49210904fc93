#pragma once

#include "editor/editor.h"

// Edits that menus and panels start. Each makes at most one undo step.

namespace hexmap {

void chooseTool(Editor& editor, std::string_view id);

/// Also makes sure that a click will paint it.
void chooseTerrain(Editor& editor, int index);

void chooseTerrainBrush(Editor& editor, const TerrainBrush& brush);
/// Changes nothing in the map until it is painted with.
void chooseNewColour(Editor& editor, Colour colour);

/// Whether what is chosen is an entry of the palette.
bool paintsTerrain(const Editor& editor);

/// Goes to a place in the history.
void travelTo(Editor& editor, int position);

/// Backs out one step: from a gesture, from pasting, from a selection.
void escape(Editor& editor);

void selectAll(Editor& editor);
void invertSelection(Editor& editor);

void moveColour(Editor& editor, int from, int to);
/// Adds those of a theme's palette that the map lacks.
void addTerrainsOf(Editor& editor, const Theme& theme);

/// Centres the camera on a place, in radii.
void lookAt(Editor& editor, glm::dvec2 place);

}  // namespace hexmap
