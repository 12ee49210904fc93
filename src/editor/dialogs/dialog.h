#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace hexmap {

struct Editor;
using Continuation = std::function<void(Editor&)>;

/// What the editor is asking the user: a plain struct of any type. The `ui` layer draws the topmost, and tests answer
/// it directly. The struct may have any of these members:
///
/// - `preview(Editor&)` shows what it would do. It is called when the dialog opens, and after each change.
/// - `accept(Editor&)` does it, once the dialog has closed.
/// - `update(Editor&)` is called at each tick, and returns whether to draw again; `busy()` asks for more ticks.
/// - `forPlayers`, if true, lets it open while players watch. Any other dialog waits until they have stopped.
class Dialog {
 public:
  template <class State>
    requires(!std::same_as<State, Dialog>)
  Dialog(State state) : held_(std::make_unique<Held<State>>(std::move(state))) {}

  /// Null if it is of another type.
  template <class State>
  [[nodiscard]] State* as() const {
    auto* held = dynamic_cast<Held<State>*>(held_.get());
    return held != nullptr ? &held->state : nullptr;
  }
  [[nodiscard]] std::size_t typeHash() const { return held_->typeHash(); }

  void preview(Editor& editor) const { held_->preview(editor); }
  void accept(Editor& editor) const { held_->accept(editor); }
  bool update(Editor& editor) const { return held_->update(editor); }
  [[nodiscard]] bool busy() const { return held_->busy(); }
  [[nodiscard]] bool forPlayers() const { return held_->forPlayers(); }

 private:
  struct Any {
    virtual ~Any() = default;
    [[nodiscard]] virtual std::size_t typeHash() const = 0;
    virtual void preview(Editor& editor) = 0;
    virtual void accept(Editor& editor) = 0;
    virtual bool update(Editor& editor) = 0;
    [[nodiscard]] virtual bool busy() const = 0;
    [[nodiscard]] virtual bool forPlayers() const = 0;
  };

  template <class State>
  struct Held : Any {
    explicit Held(State initial) : state(std::move(initial)) {}

    [[nodiscard]] std::size_t typeHash() const override { return typeid(State).hash_code(); }
    void preview(Editor& editor) override {
      if constexpr (requires { state.preview(editor); }) state.preview(editor);
    }
    void accept(Editor& editor) override {
      if constexpr (requires { state.accept(editor); }) state.accept(editor);
    }
    bool update(Editor& editor) override {
      if constexpr (requires { state.update(editor); }) return state.update(editor);
      return false;
    }
    [[nodiscard]] bool busy() const override {
      if constexpr (requires { state.busy(); }) return state.busy();
      return false;
    }
    [[nodiscard]] bool forPlayers() const override {
      if constexpr (requires { state.forPlayers; }) return state.forPlayers;
      return false;
    }

    State state;
  };

  std::unique_ptr<Any> held_;
};

/// Puts it on top, with its preview.
void openDialog(Editor& editor, Dialog dialog);
/// The same for later: from a menu, or once a job is over.
template <class State>
Continuation opening(const State& state) {
  return [state](Editor& editor) { openDialog(editor, state); };
}

// These work on the dialog that is on top.

void previewForm(Editor& editor);
/// Also drops the preview that it had staged.
void closeDialog(Editor& editor);
/// Closes it, and does what it says.
void applyForm(Editor& editor);

struct Choice {
  std::string label;
  Continuation run;  ///< May be empty.
};

/// A message. Enter takes the first choice, so that must lose nothing. Escape takes the last that has nothing to
/// run, or failing that the last.
struct Prompt {
  std::string title;
  std::string text;
  std::vector<Choice> choices{{"OK"}};
  bool forPlayers = false;
};

/// Closes the prompt and runs one of its choices.
void answerPrompt(Editor& editor, std::size_t choice);

}  // namespace hexmap
