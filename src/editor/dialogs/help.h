#pragma once

#include <string>

#include "editor/commands/keys.h"

namespace hexmap {

struct Editor;

/// Lists the keys, and lets the user change them.
struct KeySheet {
  std::string query;
  std::string awaited;  ///< The id of the action whose key is the next that is pressed.
};

/// Gives a key to the action that the sheet on top waits for, if there is one, and returns whether it took it. Escape
/// leaves the action as it is.
bool takeKeyForSheet(Editor& editor, const Key& key);
/// An empty text leaves the action without a key, and none gives it its defaults back.
void chooseKey(Editor& editor, const std::string& action, const std::optional<std::string>& text);

void showManual(Editor& editor);

struct CommandSearch {
  std::string query;
  int highlighted = 0;
};

}  // namespace hexmap
