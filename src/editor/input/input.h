#pragma once

#include "editor/editor.h"

// These functions handle the mouse and keyboard input that no UI panel has consumed. Pixel coordinates are relative to
// the corner of the map viewport.

namespace hexmap {

void pointerDown(Tab& tab, MouseButton button, glm::dvec2 pixel, ModifierKeys keys);
void pointerMove(Tab& tab, glm::dvec2 pixel);
void pointerUp(Tab& tab, MouseButton button);
/// Zooms the camera about the screen position `pixel`. Positive `notches` of the mouse wheel zoom in.
void wheelTurned(Tab& tab, glm::dvec2 pixel, double notches);

/// Handles scrolling, where positive `notches` mean right and up. A mouse wheel zooms the camera, and a trackpad pans
/// it. With Ctrl held, which is also how a trackpad reports a pinch, both zoom.
void scrolled(Tab& tab, glm::dvec2 pixel, glm::dvec2 notches, ModifierKeys keys);
/// Moves the camera for two fingers on a touch screen, and cancels any stroke that the first finger had begun. `spread`
/// is a zoom factor, and `turn` is in degrees clockwise.
void fingersMoved(Tab& tab, glm::dvec2 pixel, glm::dvec2 drag, double spread, double turn);
void keyDown(Tab& tab, const KeyPress& key);
void keyUp(Tab& tab, const KeyPress& key);

/// Ends the current brush stroke or drag, keeping its edit, and treats every key and mouse button as released.
void releaseAll(Tab& tab);

/// Ends the current brush stroke or drag, and discards its edit.
void cancelGesture(Tab& tab);

/// Orbits or pans the camera as the pointer drags from `press` to `pixel`.
void dragCamera(Tab& tab, InputState::ButtonPress& press, glm::dvec2 pixel);
void moveCamera(Tab& tab, const CameraMove& move, double seconds);
bool movingByKeys(const Tab& tab);
/// Moves the camera according to the navigation keys that are held down, and returns whether any are.
bool moveByHeldKeys(Tab& tab, double seconds);

/// Casts a ray through the mouse pointer, and returns the hex that it hits.
std::optional<Offset> hoveredCell(const Tab& tab);

/// Updates the hovered hex, and the preview of what a click with the current tool would do. Call it before drawing.
void refreshPreview(Tab& tab);

}  // namespace hexmap
