#pragma once

#include <optional>

#include "edit/history.h"

namespace hexmap {

/// A map with its history. An edit is *staged* any number of times while a gesture lasts, and then either committed,
/// as one step, or cancelled.
class Document {
 public:
  explicit Document(Map map, std::size_t historyBytes = History::kDefaultByteLimit)
      : committed_(std::move(map)), history_(historyBytes) {}

  /// With the staged edit, if there is one.
  [[nodiscard]] const Map& map() const { return staged_ ? *staged_ : committed_; }
  [[nodiscard]] const Map& committed() const { return committed_; }
  [[nodiscard]] bool staging() const { return staged_.has_value(); }
  [[nodiscard]] const History& history() const { return history_; }

  void stage(Map map) { staged_ = std::move(map); }
  void cancel() { staged_.reset(); }

  /// An edit that changed nothing leaves no step.
  void commit(std::string label) {
    if (staged_ && history_.record(std::move(label), committed_, *staged_)) committed_ = std::move(*staged_);
    staged_.reset();
  }

  void apply(std::string label, Map map) {
    stage(std::move(map));
    commit(std::move(label));
  }

  /// Cancels any staged edit, and goes to that place in the history or the nearest that exists.
  void moveTo(int position) {
    cancel();
    history_.moveTo(std::clamp(position, 0, history_.size()), committed_);
  }

  [[nodiscard]] bool modified() const { return saved_ != history_.state(); }
  /// Which state is on disk, or none.
  void setSaved(std::optional<StateId> state) { saved_ = state; }

 private:
  Map committed_;
  std::optional<Map> staged_;
  History history_;
  std::optional<StateId> saved_ = 0;
};

}  // namespace hexmap
