#pragma once

#include <map>
#include <optional>
#include <string>

#include "editor/tools/tool.h"

namespace hexmap {

/// Keys are named as on a US keyboard: "W", "1", "[", "F1", "Escape", "PageUp", "Left".
struct KeyPress {
  std::string position;  ///< What a US keyboard has there.
  std::string symbol;    ///< What the user's layout has there.
  ModifierKeys keys;
  bool repeat = false;
};

/// The symbol at each position, where that is not the one of a US keyboard.
using KeyboardLayout = std::map<std::string, std::string>;

struct Shortcut {
  std::string key;  ///< Named as in `KeyPress`.
  ModifierKeys keys;
  bool byPosition = false;
};

/// "Ctrl+Shift+S", in any letter case and order. Nothing for an empty text.
std::optional<Shortcut> parseShortcut(std::string_view text);
std::string textOf(const Shortcut& shortcut);

/// What the keyboard sends when `shortcut` is pressed. It has no position if the layout lacks the symbol.
KeyPress pressOf(const Shortcut& shortcut, const KeyboardLayout& layout);
/// As it is written on that keyboard.
std::string labelOf(const Shortcut& shortcut, const KeyboardLayout& layout);

}  // namespace hexmap
