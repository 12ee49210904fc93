#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "editor/dialogs/dialog_table.h"

namespace hexmap {

struct Tab;
/// A callback that runs later on an editor tab: for a menu item, for a dialog's button, or when a background job ends.
using TabCallback = std::function<void(Tab&)>;

/// A no-op that stands in for a callback that a dialog does not need.
struct NoOpDialogHook {
  bool operator()(const auto&... /*arguments*/) const { return false; }
};

/// Requires a dialog's state struct to have the hooks `preview`, `accept`, `update` and `busy`, so a missing or
/// misspelt hook does not compile. Declare each unneeded hook as a `NoOpDialogHook` member.
template <class State>
concept HasDialogHooks = requires(State state, Tab& tab) {
  // A dialog's `preview` hook shows what the dialog would do. It is called on opening, and after each change.
  state.preview(tab);
  // A dialog's `accept` hook does its work, after the user has confirmed and the dialog has closed.
  state.accept(tab);
  // A dialog's `update` hook is called on each pass of the main loop, and returns whether to redraw the window.
  { state.update(tab) } -> std::same_as<bool>;
  // A dialog's `busy` hook returns whether it needs regular updates, to show progress.
  { state.busy() } -> std::same_as<bool>;
};

/// An open modal dialog, which holds one of the state structs listed in `HEXMAP_DIALOGS`. The `ui` layer draws the
/// topmost dialog, and tests fill in its state struct directly.
class Dialog {
 public:
  template <HasDialogHooks State>
  Dialog(State state)
      : kind_(DialogKindOf<State>::kKind),
        state_(std::make_shared<State>(std::move(state))),
        preview_([](const Dialog& self, Tab& tab) { self.as<State>()->preview(tab); }),
        accept_([](const Dialog& self, Tab& tab) { self.as<State>()->accept(tab); }),
        update_([](const Dialog& self, Tab& tab) { return self.as<State>()->update(tab); }),
        busy_([](const Dialog& self) { return self.as<State>()->busy(); }) {}

  [[nodiscard]] DialogKind kind() const { return kind_; }
  /// Returns the dialog's state struct, or null if that struct is not a `State`.
  template <class State>
  [[nodiscard]] State* as() const {
    return kind_ == DialogKindOf<State>::kKind ? static_cast<State*>(state_.get()) : nullptr;
  }

  void preview(Tab& tab) const { preview_(*this, tab); }
  void accept(Tab& tab) const { accept_(*this, tab); }
  bool update(Tab& tab) const { return update_(*this, tab); }
  [[nodiscard]] bool busy() const { return busy_(*this); }

 private:
  DialogKind kind_;
  std::shared_ptr<void> state_;
  void (*preview_)(const Dialog&, Tab&);
  void (*accept_)(const Dialog&, Tab&);
  bool (*update_)(const Dialog&, Tab&);
  bool (*busy_)(const Dialog&);
};

/// Opens a dialog on top of any others, and shows its preview. In the players' view, the dialog is postponed until the
/// game master leaves that view.
void openDialog(Tab& tab, Dialog dialog);
/// Opens a dialog at once, even in the players' view. The dialog must not show any map content or file name.
void openDialogForAnyone(Tab& tab, Dialog dialog);
/// Returns a callback that opens a dialog with `state`, for use by a menu item or at the end of a background job.
template <class State>
TabCallback opening(const State& state) {
  return [state](Tab& tab) { openDialog(tab, state); };
}

// Calls the `preview` hook of the tab's topmost dialog.

void previewForm(Tab& tab);
/// Closes the topmost dialog, and discards any edit that it was previewing on the map.
void closeDialog(Tab& tab);
/// Closes the topmost dialog, and calls its `accept` hook.
void applyForm(Tab& tab);

struct PromptButton {
  std::string label;
  TabCallback run;  ///< Runs when the button is pressed. If it is empty, the button only closes its dialog.
};

/// A dialog with a message and some buttons. Enter presses the first button, so that one must lose no work. Escape
/// presses the last button that has nothing to run, or else the last button.
struct MessageDialog {
  std::string title;
  std::string text;
  std::vector<PromptButton> choices{{"OK"}};
  NoOpDialogHook preview, accept, update, busy;
};

/// Closes the topmost dialog, which must be a `MessageDialog`, and runs the callback of its button at index `choice`.
void answerPrompt(Tab& tab, std::size_t choice);

}  // namespace hexmap
