#include "editor/commands/actions.h"
#include "editor/input/input.h"

namespace hexmap {
namespace {

struct CameraKey {
  std::string_view position;
  glm::dvec2 pan;    ///< Right and ahead.
  glm::dvec2 orbit;  ///< Yaw and pitch.
};

constexpr std::array<CameraKey, 12> kCameraKeys{{
    {"W", {0, 1}, {}},
    {"A", {-1, 0}, {}},
    {"S", {0, -1}, {}},
    {"D", {1, 0}, {}},
    {"Up", {0, 1}, {}},
    {"Left", {-1, 0}, {}},
    {"Down", {0, -1}, {}},
    {"Right", {1, 0}, {}},
    {"Q", {}, {-1, 0}},
    {"E", {}, {1, 0}},
    {"PageUp", {}, {0, 1}},
    {"PageDown", {}, {0, -1}},
}};

bool isCameraKey(std::string_view position) {
  return std::ranges::count(kCameraKeys, position, &CameraKey::position) > 0;
}

}  // namespace

void keyDown(Editor& editor, const Key& key) {
  editor.input.keys = key.keys;
  if (!interactive(editor) || key.keys.other) return;
  if (!key.keys.control && (isCameraKey(key.position) || key.position == "Space")) {
    if (!editor.input.held.insert(key.position).second) return;
    // A tap that is over within one frame still moves the camera.
    constexpr double kTap = 1.0 / 30;
    if (movingByKeys(editor))
      editor.user.camera = refocused(editor.user.camera, visibleMap(editor.open), editor.user.viewport);
    moveByHeldKeys(editor, kTap);
  } else if (const Action* action = actionFor(editor.actions, key);
             action != nullptr && (!key.repeat || action->repeats)) {
    runAction(editor, *action);
  }
}

void keyUp(Editor& editor, const Key& key) {
  editor.input.keys = key.keys;
  editor.input.held.erase(key.position);
}

bool movingByKeys(const Editor& editor) {
  return interactive(editor) && std::ranges::any_of(editor.input.held, isCameraKey);
}

bool moveByHeldKeys(Editor& editor, double seconds) {
  constexpr double kPicturesPerSecond = 0.9;
  constexpr glm::dvec2 kDegreesPerSecond(100, 60);
  if (!movingByKeys(editor)) return false;
  for (const CameraKey& key : kCameraKeys) {
    if (!editor.input.held.contains(std::string(key.position))) continue;
    const glm::dvec2 drag = glm::dvec2(-key.pan.x, key.pan.y) * (kPicturesPerSecond * editor.user.viewport.y * seconds);
    const glm::dvec2 turn = key.orbit * kDegreesPerSecond * seconds;
    editor.user.camera =
        orbited(panned(editor.user.camera, visibleMap(editor.open), editor.user.viewport, drag), turn.x, turn.y);
  }
  // The ground has moved under the pointer.
  if (editor.use.gesture && editor.input.pixel) pointerMove(editor, *editor.input.pixel);
  return true;
}

}  // namespace hexmap
