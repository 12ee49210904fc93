#pragma once

#include <optional>

#include "edit/history.h"

namespace hexmap {

/// A map with its undo history. During a gesture such as a drag, an edit is *staged* (previewed) any number of times.
/// It is then either committed as one undo step, or cancelled.
class Document {
 public:
  /// `uidSeed` seeds the unique ids of the items that edits add to the map. It must be random if several people may
  /// later merge their versions of the map.
  explicit Document(Map map, std::uint64_t uidSeed = 0, std::size_t historyBytes = UndoHistory::kDefaultByteLimit);

  /// Returns the map including any uncommitted edit. Every item in it has a unique id.
  [[nodiscard]] const Map& map() const { return staged_ ? *staged_ : committed_; }
  [[nodiscard]] const Map& committed() const { return committed_; }
  [[nodiscard]] bool staging() const { return staged_.has_value(); }
  [[nodiscard]] const UndoHistory& history() const { return history_; }

  void stage(Map map);
  void cancel() { staged_.reset(); }

  /// Commits the previewed edit as an undo step, unless it changed nothing. Hexes that the edit would expose to the
  /// players by accident are covered with fog of war.
  void commit(std::string label);

  void apply(std::string label, Map map) {
    stage(std::move(map));
    commit(std::move(label));
  }

  /// Replaces the map with exactly `map`, as one undo step. It is for switching to another version of the map, and adds
  /// no fog of war as `commit` may.
  void replace(std::string label, Map map);

  /// Applies `change` to the map in every state of its undo history, without adding an undo step. `change` must not
  /// modify the cells or the data layers (fields).
  void changeEveryState(const std::function<void(Map&)>& change);

  /// Cancels any uncommitted edit, and undoes or redoes until `position` undo steps are applied. `position` is clamped
  /// to the length of the undo history.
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
  /// Records which state of the undo history was saved to disk, if any.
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
