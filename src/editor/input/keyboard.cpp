#include "editor/input/input.h"

namespace hexmap {

void keyDown(Tab& tab, const KeyPress& key) {
  tab.input.keys = key.keys;
  if (!interactive(tab) || key.keys.other) return;
  if (key.position == "Space") tab.input.spaceHeld = true;
  const Action* action = actionFor(tab.editor.actions, key);
  if (action == nullptr) return;
  // A camera key runs its action once when it goes down, so that a tap that is over within one frame still moves the
  // camera.
  if (action->move ? tab.input.held.emplace(key.position, *action->move).second : !key.repeat || action->repeats)
    runAction(tab, *action);
}

void keyUp(Tab& tab, const KeyPress& key) {
  tab.input.keys = key.keys;
  tab.input.held.erase(key.position);
  if (key.position == "Space") tab.input.spaceHeld = false;
}

}  // namespace hexmap
