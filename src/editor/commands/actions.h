#pragma once

#include "editor/commands/keys.h"
#include "editor/dialogs/dialog.h"
#include "editor/input/input_state.h"
#include "editor/tools/tool.h"

namespace hexmap {

/// Something that the user can ask for. One table of these feeds the menus, the keys, the tooltips, the shortcut sheet
/// and the command search.
struct Action {
  using Test = std::function<bool(const Tab&)>;

  std::string id;    ///< How code refers to it, whatever it is called.
  std::string menu;  ///< "View", or "View/Quality" in a submenu.
  std::string name;
  std::vector<Shortcut> defaults;
  Continuation run;
  Test enabled;  ///< Always, if empty.
  Test checked;  ///< Empty unless it is a switch or one of several choices.
  bool startsGroup = false;
  bool repeats = false;            ///< While its key is held.
  bool duringGesture = false;      ///< Whether it may run in the middle of a stroke.
  bool forPlayers = false;         ///< Whether it may run while players watch.
  bool whileTyping = false;        ///< Whether its key, if that has Ctrl, works in a text field.
  std::optional<CameraMove> move;  ///< Goes on while its key is down.

  // From `bindKeys`.
  std::vector<Shortcut> shortcuts;
  std::vector<std::string> labels;  ///< Of those that no other action has taken.
  bool rebound = false;
};

using Actions = std::vector<Action>;

/// Whether its key is a place on the keyboard, whatever letter is there.
inline bool goesByPosition(const Action& action) {
  return !action.defaults.empty() && action.defaults.front().byPosition;
}

/// The table, in the order of the menus. That for the tool "brush" has the id "tool.brush".
Actions actionsFor(const Tools& tools);

/// It must be in the table.
const Action& actionWithId(const Actions& actions, std::string_view id);

/// Gives each action the key that is `chosen` for its id, or else its defaults. A default letter that lies where a key
/// goes by its position takes, in exchange, the letter that a US keyboard has there; so none is lost on any layout.
void bindKeys(Actions& actions, const std::map<std::string, std::string, std::less<>>& chosen,
              const KeyboardLayout& layout);
/// Null if the key does nothing. The user's choice goes before a default, and a position before a letter.
const Action* actionFor(const Actions& actions, const KeyPress& key);
/// Another action that runs when a key of this one is pressed; null if there is none.
const Action* clashOf(const Actions& actions, const Action& action, const KeyboardLayout& layout);

/// Whether it is enabled, or will be once the gesture is over.
bool isAvailable(const Tab& tab, const Action& action);
bool isEnabled(const Tab& tab, const Action& action);

/// Does nothing if the action is not enabled.
void runAction(Tab& tab, const Action& action);

/// "Ctrl+Shift+S"; empty if it has none.
std::string shortcutText(const Action& action, std::size_t index = 0);

/// The actions whose name or menu holds every word of `query`, in any case. Names that start with it come first.
std::vector<const Action*> searchActions(const Actions& actions, std::string_view query);

/// The controls that are not actions, for the shortcut sheet: the input, and what it does.
std::span<const std::pair<std::string_view, std::string_view>> pointerControls();

}  // namespace hexmap
