#pragma once

#include <optional>

#include "edit/history.h"

namespace hexmap {

/// A map with its history. An edit is *staged* any number of times while a gesture lasts, and then either committed,
/// as one step, or cancelled.
class Document {
 public:
  /// `uidSeed` decides the uids of the items that edits add. It must be random wherever people may later merge their
  /// work.
  explicit Document(Map map, std::uint64_t uidSeed = 0, std::size_t historyBytes = UndoHistory::kDefaultByteLimit);

  /// Returns the map with the staged edit, if there is one. Every item in it has a uid.
  [[nodiscard]] const Map& map() const { return staged_ ? *staged_ : committed_; }
  [[nodiscard]] const Map& committed() const { return committed_; }
  [[nodiscard]] bool staging() const { return staged_.has_value(); }
  [[nodiscard]] const UndoHistory& history() const { return history_; }

  void stage(Map map);
  void cancel() { staged_.reset(); }

  /// Turns the staged edit into an undo step, unless it changed nothing. Hexes that the edit would expose to the
  /// players by accident are hidden.
  void commit(std::string label);

  void apply(std::string label, Map map) {
    stage(std::move(map));
    commit(std::move(label));
  }

  /// Makes one undo step that leads to exactly `map`, which is another version of the map and not an edit of this one.
  void replace(std::string label, Map map);

  /// Changes the map in the same way at each point of its history, without making a step. `change` must leave the cells
  /// and the fields alone.
  void changeEveryState(const std::function<void(Map&)>& change);

  /// Cancels any staged edit, and undoes or redoes steps until `position` of them are done. The position is clamped to
  /// the history.
  void moveTo(int position) {
    cancel();
    history_.moveTo(std::clamp(position, 0, history_.size()), committed_);
  }

  /// Attaches the theme that has been read from the map's theme file. This makes no undo step.
  void setLoaded(const LoadedTheme& loaded) {
    committed_.loaded = loaded;
    if (staged_ && staged_->look.theme == committed_.look.theme) staged_->loaded = loaded;
  }

  [[nodiscard]] bool modified() const { return saved_ != history_.state(); }
  /// Records which state of the history the file on disk holds, if any.
  void setSaved(std::optional<HistoryStateId> state) { saved_ = state; }

 private:
  void record(std::string label, Map map);

  Map committed_;
  std::optional<Map> staged_;
  UndoHistory history_;
  std::optional<HistoryStateId> saved_ = 0;
  std::uint64_t uidState_;
};

}  // namespace hexmap
