#pragma once

#include "editor/editor.h"

// The mouse and the keyboard, once the panels have passed on them. Pixels are the viewport's.

namespace hexmap {

void pointerDown(Editor& editor, Button button, glm::dvec2 pixel, Modifiers keys);
void pointerMove(Editor& editor, glm::dvec2 pixel);
void pointerUp(Editor& editor, Button button);
/// Positive `notches` zoom in.
void wheelTurned(Editor& editor, glm::dvec2 pixel, double notches);

/// A wheel or two fingers, positive to the right and up. A wheel zooms and fingers pan; with Ctrl, which is how a
/// pinch arrives, both zoom.
void scrolled(Editor& editor, glm::dvec2 pixel, glm::dvec2 notches, Modifiers keys);
/// On a touch screen. `spread` is a factor, and `turn` in degrees clockwise. What the first finger had begun is
/// dropped.
void fingersMoved(Editor& editor, glm::dvec2 pixel, glm::dvec2 drag, double spread, double turn);
void keyDown(Editor& editor, const Key& key);
void keyUp(Editor& editor, const Key& key);

/// Ends the stroke, keeping it, and releases every key and button.
void releaseAll(Editor& editor);

/// Drops what the current gesture has done.
void cancelGesture(Editor& editor);

void moveCamera(Editor& editor, const CameraMove& move, double seconds);
bool movingByKeys(const Editor& editor);
/// Returns whether any camera key is down.
bool moveByHeldKeys(Editor& editor, double seconds);

/// The cell under the pointer. It is picked afresh, so it is always on the present map.
std::optional<Offset> hoveredCell(const Editor& editor);

/// Brings `editor.use.preview` up to date, before drawing.
void refreshPreview(Editor& editor);

}  // namespace hexmap
