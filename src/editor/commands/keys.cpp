#include "editor/commands/keys.h"

#include <locale>

namespace hexmap {

std::optional<Shortcut> parseShortcut(std::string_view text) {
  Shortcut shortcut;
  const auto take = [&](std::string_view name, bool& held) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    const std::size_t plus = text.find('+');
    std::string word = lowerCase(text.substr(0, plus));
    std::erase(word, ' ');
    if (plus == std::string_view::npos || word != name) return false;
    text.remove_prefix(plus + 1);
    return held = true;
  };
  while (take("ctrl", shortcut.keys.control) || take("shift", shortcut.keys.shift)) continue;
  shortcut.key = text.substr(0, text.find_last_not_of(' ') + 1);
  if (shortcut.key.empty()) return std::nullopt;
  shortcut.key[0] = std::toupper(shortcut.key[0], std::locale::classic());
  return shortcut;
}

std::string textOf(const Shortcut& shortcut) {
  return fmt::format("{}{}{}", shortcut.keys.control ? "Ctrl+" : "", shortcut.keys.shift ? "Shift+" : "", shortcut.key);
}

KeyPress pressOf(const Shortcut& shortcut, const KeyboardLayout& layout) {
  const auto there = layout.find(shortcut.key);
  if (shortcut.byPosition) return {shortcut.key, there == layout.end() ? shortcut.key : there->second, shortcut.keys};
  if (there == layout.end() && shortcut.key.size() == 1 && std::isalnum(shortcut.key[0], std::locale::classic()))
    return {shortcut.key, shortcut.key, shortcut.keys};
  for (const auto& [position, symbol] : layout) {
    if (symbol == shortcut.key) return {position, symbol, shortcut.keys};
  }
  return {there == layout.end() ? shortcut.key : "", shortcut.key, shortcut.keys};
}

std::string labelOf(const Shortcut& shortcut, const KeyboardLayout& layout) {
  // A shortcut on a digit key is shown as that digit, even on keyboard layouts such as French where digits need Shift.
  const bool digit = std::isdigit(shortcut.key[0], std::locale::classic());
  return textOf({digit ? shortcut.key : pressOf(shortcut, layout).symbol, shortcut.keys});
}

}  // namespace hexmap
