#pragma once

#include "editor/editor.h"

// The mouse and the keyboard, once the panels have passed on them. Pixels are the viewport's.

namespace hexmap {

void pointerDown(Tab& tab, MouseButton button, glm::dvec2 pixel, ModifierKeys keys);
void pointerMove(Tab& tab, glm::dvec2 pixel);
void pointerUp(Tab& tab, MouseButton button);
/// Positive `notches` zoom in.
void wheelTurned(Tab& tab, glm::dvec2 pixel, double notches);

/// A wheel or two fingers, positive to the right and up. A wheel zooms and fingers pan; with Ctrl, which is how a
/// pinch arrives, both zoom.
void scrolled(Tab& tab, glm::dvec2 pixel, glm::dvec2 notches, ModifierKeys keys);
/// On a touch screen. `spread` is a factor, and `turn` in degrees clockwise. What the first finger had begun is
/// dropped.
void fingersMoved(Tab& tab, glm::dvec2 pixel, glm::dvec2 drag, double spread, double turn);
void keyDown(Tab& tab, const KeyPress& key);
void keyUp(Tab& tab, const KeyPress& key);

/// Ends the stroke, keeping it, and releases every key and button.
void releaseAll(Tab& tab);

/// Drops what the current gesture has done.
void cancelGesture(Tab& tab);

/// Orbits or pans the camera as the pointer drags from `press` to `pixel`.
void dragCamera(Tab& tab, InputState::Press& press, glm::dvec2 pixel);
void moveCamera(Tab& tab, const CameraMove& move, double seconds);
bool movingByKeys(const Tab& tab);
/// Returns whether any camera key is down.
bool moveByHeldKeys(Tab& tab, double seconds);

/// The cell under the pointer. It is picked afresh, so it is always on the present map.
std::optional<Offset> hoveredCell(const Tab& tab);

/// Brings `editor.use.preview` up to date, before drawing.
void refreshPreview(Tab& tab);

}  // namespace hexmap
