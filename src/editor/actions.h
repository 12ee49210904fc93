#pragma once

#include "editor/input.h"

namespace hexmap {

struct Shortcut {
  std::string key;  ///< Named as in `Key`.
  Modifiers keys;
  bool byPosition = false;
};

/// Something that the user can ask for. One table of these feeds the menus, the keys, the tooltips, the shortcut sheet
/// and the command search.
struct Action {
  using Test = std::function<bool(const Editor&)>;

  std::string menu;  ///< "View", or "View/Quality" in a submenu.
  std::string name;  ///< Unique.
  std::vector<Shortcut> shortcuts;
  Continuation run;
  Test enabled;  ///< Always, if empty.
  Test checked;  ///< Empty unless it is a switch or one of several choices.
  bool startsGroup = false;
  bool repeats = false;        ///< While its key is held.
  bool duringGesture = false;  ///< Whether it may run in the middle of a stroke.
};

const std::vector<Action>& allActions();

/// The name must be in the table.
const Action& actionNamed(std::string_view name);

/// Null if the key does nothing. A shortcut by position goes before one by letter.
const Action* actionFor(const Key& key);

bool isEnabled(const Editor& editor, const Action& action);

/// Does nothing if the action is not enabled.
void runAction(Editor& editor, const Action& action);

/// "Ctrl+Shift+S"; empty if it has none.
std::string shortcutText(const Action& action, std::size_t index = 0);

/// The actions whose name or menu holds every word of `query`, in any case. Names that start with it come first.
std::vector<const Action*> searchActions(std::string_view query);

/// The controls that are not actions, for the shortcut sheet: the input, and what it does.
std::span<const std::pair<std::string_view, std::string_view>> pointerControls();

}  // namespace hexmap
