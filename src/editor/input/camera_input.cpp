#include <cmath>

#include "editor/input/input.h"

namespace hexmap {

void dragCamera(Tab& tab, InputState::ButtonPress& press, glm::dvec2 pixel) {
  const Map& map = visibleMap(tab.open);
  // A camera drag is measured as a fraction of the viewport's height, so that it feels the same on any display.
  const glm::dvec2 drag = pixel - press.pixel;
  const glm::dvec2 share = drag / static_cast<double>(tab.editor.viewport.y);
  if (press.drag == InputState::DragPurpose::kUndecided) {
    constexpr double kClickWobble = 0.006;
    if (glm::length(share) < kClickWobble) return;
    press.drag = tab.input.keys.shift ? InputState::DragPurpose::kPan : InputState::DragPurpose::kOrbit;
    tab.camera = refocused(tab.camera, map, tab.editor.viewport);
  }
  constexpr glm::dvec2 kDegreesPerPicture(220, 150);
  tab.camera = press.drag == InputState::DragPurpose::kPan
                   ? panned(tab.camera, map, tab.editor.viewport, drag)
                   : orbited(tab.camera, share.x * kDegreesPerPicture.x, share.y * kDegreesPerPicture.y);
  press.pixel = pixel;
}

void wheelTurned(Tab& tab, glm::dvec2 pixel, double notches) {
  constexpr double kPerNotch = 0.84;
  tab.camera = zoomed(tab.camera, visibleMap(tab.open), tab.editor.viewport, pixel, std::pow(kPerNotch, notches));
}

void scrolled(Tab& tab, glm::dvec2 pixel, glm::dvec2 notches, ModifierKeys keys) {
  // Scrolling along both axes within this many seconds means a trackpad, since a mouse wheel moves along one at a time.
  constexpr double kAtOnce = 0.15;
  constexpr double kSecondsPerNotch = 0.05;

  const Options& view = tab.editor.settings.view;
  glm::dvec2& last = tab.input.lastScrolls;
  last = glm::mix(last, glm::dvec2(tab.editor.now), glm::notEqual(notches, glm::dvec2(0)));
  if (view.automatic(kViewScrollingOption) && tab.editor.now - std::min(last.x, last.y) < kAtOnce &&
      !std::exchange(tab.editor.trackpad, true))
    notifyAnyone(tab, "Two fingers now pan. Pinch, or hold Ctrl, to zoom. View > Scrolling changes that");

  const bool pans =
      (view.automatic(kViewScrollingOption) ? tab.editor.trackpad : view[kViewScrollingOption] == ScrollMode::kPan) &&
      !keys.control;
  if (!pans && notches.y != 0) wheelTurned(tab, pixel, std::exchange(notches.y, 0));
  if (notches == glm::dvec2(0) || keys.control) return;
  tab.camera = refocused(tab.camera, visibleMap(tab.open), tab.editor.viewport);
  moveCamera(tab, keys.shift && pans ? CameraMove{.orbit = notches * glm::dvec2(-1, 1)} : CameraMove{.pan = notches},
             kSecondsPerNotch);
}

void fingersMoved(Tab& tab, glm::dvec2 pixel, glm::dvec2 drag, double spread, double turn) {
  cancelGesture(tab);
  tab.input.press.reset();
  const Map& map = visibleMap(tab.open);

  tab.camera = panned(refocused(tab.camera, map, tab.editor.viewport), map, tab.editor.viewport, drag);
  tab.camera = orbited(zoomed(tab.camera, map, tab.editor.viewport, pixel, 1 / spread), -turn, 0);
}

void moveCamera(Tab& tab, const CameraMove& move, double seconds) {
  constexpr double kPicturesPerSecond = 0.9;
  constexpr glm::dvec2 kDegreesPerSecond(100, 60);

  const glm::dvec2 drag = glm::dvec2(-move.pan.x, move.pan.y) * (kPicturesPerSecond * tab.editor.viewport.y * seconds);
  const glm::dvec2 turn = move.orbit * kDegreesPerSecond * seconds;
  tab.camera = orbited(panned(tab.camera, visibleMap(tab.open), tab.editor.viewport, drag), turn.x, turn.y);
  // A brush stroke is extended while the camera moves, because the ground has moved under the pointer.
  if (tab.use.gesture && tab.input.pixel) pointerMove(tab, *tab.input.pixel);
}

bool movingByKeys(const Tab& tab) { return interactive(tab) && !tab.input.held.empty(); }

bool moveByHeldKeys(Tab& tab, double seconds) {
  if (!movingByKeys(tab)) return false;
  CameraMove all;
  for (const auto& [position, move] : tab.input.held) all = {all.pan + move.pan, all.orbit + move.orbit};
  moveCamera(tab, all, seconds);
  return true;
}

}  // namespace hexmap
