#include "editor/input/input.h"

namespace hexmap {

void keyDown(Editor& editor, const Key& key) {
  editor.input.keys = key.keys;
  if (!interactive(editor) || key.keys.other) return;
  if (key.position == "Space") editor.input.spaceHeld = true;
  const Action* action = actionFor(editor.actions, key);
  if (action == nullptr) return;
  // A key that is held runs its action once, so a tap that is over within one frame still moves the camera.
  if (action->move ? editor.input.held.emplace(key.position, *action->move).second : !key.repeat || action->repeats)
    runAction(editor, *action);
}

void keyUp(Editor& editor, const Key& key) {
  editor.input.keys = key.keys;
  editor.input.held.erase(key.position);
  if (key.position == "Space") editor.input.spaceHeld = false;
}

void moveCamera(Editor& editor, const CameraMove& move, double seconds) {
  constexpr double kPicturesPerSecond = 0.9;
  constexpr glm::dvec2 kDegreesPerSecond(100, 60);
  User& user = editor.user;
  const glm::dvec2 drag = glm::dvec2(-move.pan.x, move.pan.y) * (kPicturesPerSecond * user.viewport.y * seconds);
  const glm::dvec2 turn = move.orbit * kDegreesPerSecond * seconds;
  user.camera = orbited(panned(user.camera, visibleMap(editor.open), user.viewport, drag), turn.x, turn.y);
  // The ground has moved under the pointer.
  if (editor.use.gesture && editor.input.pixel) pointerMove(editor, *editor.input.pixel);
}

bool movingByKeys(const Editor& editor) { return interactive(editor) && !editor.input.held.empty(); }

bool moveByHeldKeys(Editor& editor, double seconds) {
  if (!movingByKeys(editor)) return false;
  CameraMove all;
  for (const auto& [position, move] : editor.input.held) all = {all.pan + move.pan, all.orbit + move.orbit};
  moveCamera(editor, all, seconds);
  return true;
}

}  // namespace hexmap
