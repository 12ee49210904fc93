#pragma once

#include "editor/dialogs/dialog.h"
#include "editor/tools/tool.h"

namespace hexmap {

/// Keys are named as on a US keyboard: "W", "1", "[", "F1", "Escape", "PageUp", "Left".
struct Key {
  std::string position;  ///< What a US keyboard has there.
  std::string symbol;    ///< What the user's layout has there.
  Modifiers keys;
  bool repeat = false;
};

struct Shortcut {
  std::string key;  ///< Named as in `Key`.
  Modifiers keys;
  bool byPosition = false;
};

/// Something that the user can ask for. One table of these feeds the menus, the keys, the tooltips, the shortcut sheet
/// and the command search.
struct Action {
  using Test = std::function<bool(const Editor&)>;

  std::string id;    ///< How code refers to it, whatever it is called.
  std::string menu;  ///< "View", or "View/Quality" in a submenu.
  std::string name;
  std::vector<Shortcut> shortcuts;
  Continuation run;
  Test enabled;  ///< Always, if empty.
  Test checked;  ///< Empty unless it is a switch or one of several choices.
  bool startsGroup = false;
  bool repeats = false;        ///< While its key is held.
  bool duringGesture = false;  ///< Whether it may run in the middle of a stroke.
  bool forPlayers = false;     ///< Whether it may run while players watch.
};

using Actions = std::vector<Action>;

/// The table, in the order of the menus. That for the tool "brush" has the id "tool.brush".
Actions actionsFor(const Tools& tools);

/// It must be in the table.
const Action& actionWithId(const Actions& actions, std::string_view id);

/// Null if the key does nothing. A shortcut by position goes before one by letter.
const Action* actionFor(const Actions& actions, const Key& key);

/// Whether it is enabled, or will be once the gesture is over.
bool isAvailable(const Editor& editor, const Action& action);
bool isEnabled(const Editor& editor, const Action& action);

/// Does nothing if the action is not enabled.
void runAction(Editor& editor, const Action& action);

/// "Ctrl+Shift+S"; empty if it has none.
std::string shortcutText(const Action& action, std::size_t index = 0);

/// The actions whose name or menu holds every word of `query`, in any case. Names that start with it come first.
std::vector<const Action*> searchActions(const Actions& actions, std::string_view query);

/// The controls that are not actions, for the shortcut sheet: the input, and what it does.
std::span<const std::pair<std::string_view, std::string_view>> pointerControls();

}  // namespace hexmap
