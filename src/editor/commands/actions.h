#pragma once

#include "editor/commands/keys.h"
#include "editor/dialogs/dialog.h"
#include "editor/input/input_state.h"
#include "editor/tools/tool.h"

namespace hexmap {

/// A command that the user can run. One table of actions feeds the menus, the keys, the tooltips, the list of keys and
/// the command search.
struct Action {
  using Predicate = std::function<bool(const Tab&)>;

  std::string id;    ///< Code and stored key bindings refer to the action by this id.
  std::string menu;  ///< The action's menu, such as "View", or "View/Quality" for a submenu.
  std::string name;
  std::vector<Shortcut> defaults;
  Continuation run;
  Predicate enabled;  ///< An action without this test is always enabled.
  Predicate checked;  ///< Only a switch, or one of several choices, has this test.
  bool startsGroup = false;
  bool repeats = false;            ///< Whether the action runs again while its key is held down.
  bool duringGesture = false;      ///< Whether the action may run in the middle of a brush stroke.
  bool forPlayers = false;         ///< Whether the action may run while players watch.
  bool whileTyping = false;        ///< Whether the action's Ctrl shortcut works inside a text field.
  std::optional<CameraMove> move;  ///< The camera keeps moving this way while the action's key is down.

  // `bindKeys` fills in the members below.
  std::vector<Shortcut> shortcuts;
  std::vector<std::string> labels;  ///< The texts of the shortcuts that no other action has taken.
  bool rebound = false;
};

using Actions = std::vector<Action>;

/// Whether the action's shortcut is a physical position on the keyboard, whatever letter the layout puts there.
inline bool goesByPosition(const Action& action) {
  return !action.defaults.empty() && action.defaults.front().byPosition;
}

/// Builds the table of all actions, in the order of the menus. The action for the tool "brush" has the id "tool.brush".
Actions actionsFor(const Tools& tools);

/// Finds an action by its id. It throws if the table has no such action.
const Action& actionWithId(const Actions& actions, std::string_view id);

/// Gives each action the key that is `chosen` for its id, or else its default keys. On some layouts a default letter
/// lies on a key that another action takes by position. The letter's action then gets the letter that a US keyboard has
/// on that key, so that no action loses its shortcut.
void bindKeys(Actions& actions, const std::map<std::string, std::string, std::less<>>& chosen,
              const KeyboardLayout& layout);
/// Returns the action that a key runs, or null. A key that the user chose wins over a default, and a shortcut by
/// position wins over one by letter.
const Action* actionFor(const Actions& actions, const KeyPress& key);
/// Returns the other action that has taken one of this action's keys, or null if there is none.
const Action* clashOf(const Actions& actions, const Action& action, const KeyboardLayout& layout);

/// Whether the action is enabled, or will be once the current brush stroke or drag is over.
bool isAvailable(const Tab& tab, const Action& action);
bool isEnabled(const Tab& tab, const Action& action);

/// Runs an action. It does nothing if the action is not enabled.
void runAction(Tab& tab, const Action& action);

/// Returns an action's shortcut as text, such as "Ctrl+Shift+S", or an empty text if it has none.
std::string shortcutText(const Action& action, std::size_t index = 0);

/// The actions whose name or menu holds every word of `query`, in any case. Names that start with it come first.
std::vector<const Action*> searchActions(const Actions& actions, std::string_view query);

/// Lists the mouse and trackpad controls for the Keys dialog. Each pair holds an input and what it does.
std::span<const std::pair<std::string_view, std::string_view>> pointerControls();

}  // namespace hexmap
