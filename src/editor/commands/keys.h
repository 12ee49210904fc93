#pragma once

#include <map>
#include <optional>
#include <string>

#include "editor/tools/tool.h"

namespace hexmap {

/// One press of a key. Keys are named as on a US keyboard: "W", "1", "[", "F1", "Escape", "PageUp", "Left".
struct KeyPress {
  std::string position;  ///< The name that this physical key has on a US keyboard.
  std::string symbol;    ///< The name that this key has in the user's keyboard layout.
  ModifierKeys keys;
  bool repeat = false;
};

/// Maps a key's name on a US keyboard to its name in the user's layout, for the keys where the two differ.
using KeyboardLayout = std::map<std::string, std::string>;

struct Shortcut {
  std::string key;  ///< The key's name, such as "W" or "Escape".
  ModifierKeys keys;
  bool byPosition = false;
};

/// Parses a shortcut such as "Ctrl+Shift+S", in any letter case and order. Returns nothing for an empty text.
std::optional<Shortcut> parseShortcut(std::string_view text);
std::string textOf(const Shortcut& shortcut);

/// Returns the key press that triggers `shortcut` on a keyboard layout. Its `position` is empty if no key of the layout
/// has the shortcut's symbol.
KeyPress pressOf(const Shortcut& shortcut, const KeyboardLayout& layout);
/// Returns the shortcut's text with the key named as it is printed on the user's keyboard.
std::string labelOf(const Shortcut& shortcut, const KeyboardLayout& layout);

}  // namespace hexmap
