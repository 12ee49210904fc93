#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Lists the keys, and lets the user change them.
struct KeyBindingsDialog {
  std::string query;
  std::string awaited;  ///< The id of the action whose key is the next that is pressed.
  NoHook preview, accept, update, busy;
};

/// Gives a key to the action that the sheet on top waits for, if there is one, and returns whether it took it. Escape
/// leaves the action as it is.
bool takeKeyForBinding(Tab& tab, const KeyPress& key);
/// An empty text leaves the action without a key, and none gives it its defaults back.
void chooseKey(Editor& editor, const std::string& action, const std::optional<std::string>& text);

void showManual(Tab& tab);

struct CommandSearch {
  std::string query;
  int highlighted = 0;
  NoHook preview, accept, update, busy;
};

}  // namespace hexmap
