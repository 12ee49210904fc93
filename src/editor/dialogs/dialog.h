#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "editor/dialogs/dialog_table.h"

namespace hexmap {

struct Tab;
/// Code to run later on a tab: for a menu item, for a dialog's button, or when a job has finished.
using Continuation = std::function<void(Tab&)>;

/// Stands in for a hook that a dialog does not need.
struct NoHook {
  bool operator()(const auto&... /*arguments*/) const { return false; }
};

/// The struct that holds a dialog's values must have all four of these hooks, so a missing or misspelt one does not
/// compile. It declares each hook that it does not need as a `NoHook` member.
template <class State>
concept HasDialogHooks = requires(State state, Tab& tab) {
  // `preview` shows what the dialog would do. It is called when the dialog opens, and after each change.
  state.preview(tab);
  // `accept` does the dialog's work, after the dialog has closed.
  state.accept(tab);
  // `update` is called at each tick, and returns whether to draw the window again.
  { state.update(tab) } -> std::same_as<bool>;
  // `busy` returns whether the dialog needs regular ticks, to show progress.
  { state.busy() } -> std::same_as<bool>;
};

/// A question that the editor is asking the user. It holds one of the structs of `HEXMAP_DIALOGS`. The `ui` layer draws
/// the dialog on top, and tests fill in its struct directly.
class Dialog {
 public:
  template <HasDialogHooks State>
  Dialog(State state)
      : kind_(DialogRow<State>::kKind),
        state_(std::make_shared<State>(std::move(state))),
        preview_([](const Dialog& self, Tab& tab) { self.as<State>()->preview(tab); }),
        accept_([](const Dialog& self, Tab& tab) { self.as<State>()->accept(tab); }),
        update_([](const Dialog& self, Tab& tab) { return self.as<State>()->update(tab); }),
        busy_([](const Dialog& self) { return self.as<State>()->busy(); }) {}

  [[nodiscard]] DialogKind kind() const { return kind_; }
  /// Returns null if the dialog holds another type.
  template <class State>
  [[nodiscard]] State* as() const {
    return kind_ == DialogRow<State>::kKind ? static_cast<State*>(state_.get()) : nullptr;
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

/// Opens a dialog on top of any others, with its preview. While players watch, the dialog is held back.
void openDialog(Tab& tab, Dialog dialog);
/// Opens a dialog even while players watch. It must show nothing from the map, and no file's name.
void openDialogForAnyone(Tab& tab, Dialog dialog);
/// Returns a function that opens the dialog later: from a menu, or once a job is over.
template <class State>
Continuation opening(const State& state) {
  return [state](Tab& tab) { openDialog(tab, state); };
}

// The next three functions work on the tab's topmost dialog.

void previewForm(Tab& tab);
/// Closes the dialog on top, and drops the preview that it had staged in the document.
void closeDialog(Tab& tab);
/// Closes the dialog on top, and calls its `accept` hook.
void applyForm(Tab& tab);

struct PromptButton {
  std::string label;
  Continuation run;  ///< A button without this function only closes the dialog.
};

/// A dialog with a message and some buttons. Enter presses the first button, so that one must lose no work. Escape
/// presses the last button that has nothing to run, or else the last button.
struct Prompt {
  std::string title;
  std::string text;
  std::vector<PromptButton> choices{{"OK"}};
  NoHook preview, accept, update, busy;
};

/// Closes the `Prompt` on top, and runs the function of its button at index `choice`.
void answerPrompt(Tab& tab, std::size_t choice);

}  // namespace hexmap
