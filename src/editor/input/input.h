#pragma once

#include "editor/editor.h"

// These functions take the mouse and keyboard input that no panel has used. Pixels count from the corner of the map's
// picture.

namespace hexmap {

void pointerDown(Tab& tab, MouseButton button, glm::dvec2 pixel, ModifierKeys keys);
void pointerMove(Tab& tab, glm::dvec2 pixel);
void pointerUp(Tab& tab, MouseButton button);
/// Zooms about `pixel`. Positive `notches` zoom in.
void wheelTurned(Tab& tab, glm::dvec2 pixel, double notches);

/// Handles scrolling by a wheel or two fingers, which is positive to the right and up. A wheel zooms and fingers pan.
/// With Ctrl, which is how a pinch arrives, both zoom.
void scrolled(Tab& tab, glm::dvec2 pixel, glm::dvec2 notches, ModifierKeys keys);
/// Moves the camera for two fingers on a touch screen, and cancels any stroke that the first finger had begun. `spread`
/// is a zoom factor, and `turn` is in degrees clockwise.
void fingersMoved(Tab& tab, glm::dvec2 pixel, glm::dvec2 drag, double spread, double turn);
void keyDown(Tab& tab, const KeyPress& key);
void keyUp(Tab& tab, const KeyPress& key);

/// Ends the current stroke, keeping its edit, and forgets every key and button that is down.
void releaseAll(Tab& tab);

/// Ends the current stroke or drag, and drops its edit.
void cancelGesture(Tab& tab);

/// Orbits or pans the camera as the pointer drags from `press` to `pixel`.
void dragCamera(Tab& tab, InputState::ButtonPress& press, glm::dvec2 pixel);
void moveCamera(Tab& tab, const CameraMove& move, double seconds);
bool movingByKeys(const Tab& tab);
/// Moves the camera for the keys that are held down, and returns whether there are any.
bool moveByHeldKeys(Tab& tab, double seconds);

/// Picks the hex under the pointer now.
std::optional<Offset> hoveredCell(const Tab& tab);

/// Picks the hex under the pointer, and brings the tool's preview up to date. Call it before drawing.
void refreshPreview(Tab& tab);

}  // namespace hexmap
