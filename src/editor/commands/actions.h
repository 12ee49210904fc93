#pragma once

#include "editor/commands/keys.h"
#include "editor/dialogs/dialog.h"
#include "editor/input/input_state.h"
#include "editor/tools/tool.h"

namespace hexmap {

/// A command that the user can run. One table of these actions feeds the menus, the keyboard shortcuts, the tooltips,
/// the Keys dialog and the command search.
struct Action {
  using Predicate = std::function<bool(const Tab&)>;

  std::string id;    ///< Code and stored key bindings refer to the action by this id.
  std::string menu;  ///< The action's menu, such as "View", or "View/Quality" for a submenu.
  std::string name;
  std::vector<Shortcut> defaults;
  TabCallback run;
  Predicate enabled;  ///< Tests whether the action can run now. If this is empty, the action is always enabled.
  Predicate checked;  ///< Tests whether the menu item has a check mark. Only toggles and radio items set it.
  bool startsGroup = false;
  bool repeats = false;            ///< Whether the action runs again while its key is held down.
  bool duringGesture = false;      ///< Whether the action may run in the middle of a brush stroke.
  bool forPlayers = false;         ///< Whether the action may run while the window shows the players' view.
  bool whileTyping = false;        ///< Whether the action's Ctrl shortcut works inside a text field.
  std::optional<CameraMove> move;  ///< For a camera action, the motion that continues while its key is held.

  // `bindKeys` computes each action's effective shortcuts and their labels from the user's key bindings.
  std::vector<Shortcut> shortcuts;
  /// The display texts of this action's shortcuts, except those lost to another action.
  std::vector<std::string> labels;
  bool rebound = false;
};

using Actions = std::vector<Action>;

/// Whether the action's shortcut is a physical position on the keyboard, whatever letter the layout puts there.
inline bool goesByPosition(const Action& action) {
  return !action.defaults.empty() && action.defaults.front().byPosition;
}

/// Builds the table of all user commands, in menu order. Each tool gets an action with an id such as "tool.brush".
Actions actionsFor(const Tools& tools);

/// Returns the action with the given id, or throws if there is none.
const Action& actionWithId(const Actions& actions, std::string_view id);

/// Gives each action the user's shortcut from `chosen`, or else its default shortcuts. On some keyboard layouts, a
/// default letter is on a physical key that another action is bound to. The letter's action then moves to the letter
/// that a US keyboard has on that key, so that no action loses its shortcut.
void bindKeys(Actions& actions, const std::map<std::string, std::string, std::less<>>& chosen,
              const KeyboardLayout& layout);
/// Returns the action that a key press triggers, or null. A user's binding wins over a default one, and a binding to a
/// physical key wins over a binding to a letter.
const Action* actionFor(const Actions& actions, const KeyPress& key);
/// Returns another action that has taken one of the keyboard shortcuts of `action`, or null if there is no conflict.
const Action* clashOf(const Actions& actions, const Action& action, const KeyboardLayout& layout);

/// Whether the action is enabled, or will be once the current brush stroke or drag is over.
bool isAvailable(const Tab& tab, const Action& action);
bool isEnabled(const Tab& tab, const Action& action);

/// Runs an action. It does nothing if the action is not enabled.
void runAction(Tab& tab, const Action& action);

/// Returns an action's shortcut as text, such as "Ctrl+Shift+S", or an empty text if it has none.
std::string shortcutText(const Action& action, std::size_t index = 0);

/// Returns the actions whose name or menu contains every word of `query`, ignoring case. Those whose name starts with
/// the query come first.
std::vector<const Action*> searchActions(const Actions& actions, std::string_view query);

/// Lists the mouse and trackpad controls for the Keys dialog. Each pair holds an input and what it does.
std::span<const std::pair<std::string_view, std::string_view>> pointerControls();

}  // namespace hexmap
