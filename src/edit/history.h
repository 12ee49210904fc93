#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "map/map.h"

namespace hexmap {

/// Identifies one state of a document in its undo history. An id is never reused for another state.
using HistoryStateId = std::uint64_t;

/// The undo and redo history of a map. Each step stores the data that its edit replaced. Undo and redo both swap that
/// data with the map's, so no edit needs an inverse operation.
class UndoHistory {
 public:
  static constexpr std::size_t kDefaultByteLimit = std::size_t{512} * 1000 * 1000;

  /// The oldest undo steps are dropped to keep the history within `byteLimit` bytes. The latest step is always kept.
  explicit UndoHistory(std::size_t byteLimit = kDefaultByteLimit) : byteLimit_(byteLimit) {}

  /// Adds an undo step from `before` to `after`, and discards the redo steps. If the two maps are equal, it does
  /// nothing and returns false.
  bool record(std::string label, const Map& before, const Map& after);

  /// Undoes or redoes edits on `map` until `position` undo steps are applied. `position` must be at most `size()`.
  void moveTo(int position, Map& map);

  /// Applies `change` to the map stored in each undo step. `change` must not modify the cells or the data layers
  /// (fields).
  void changeEveryState(const std::function<void(Map&)>& change) {
    for (UndoStep& step : steps_) change(step.other);
  }

  [[nodiscard]] int size() const { return static_cast<int>(steps_.size()); }
  /// Returns the number of undo steps that are currently applied. The steps after them can be redone.
  [[nodiscard]] int position() const { return position_; }
  [[nodiscard]] const std::string& label(int step) const { return steps_[step].label; }
  /// Returns whether an undo step only lifted the fog of war from some hexes, so that undoing it shows the players
  /// nothing new.
  [[nodiscard]] bool onlyReveals(int step) const { return steps_[step].onlyReveals; }
  /// Returns the id of the document's state when the first `position` undo steps are applied.
  [[nodiscard]] HistoryStateId stateAt(int position) const {
    return position == 0 ? oldestState_ : steps_[position - 1].state;
  }
  [[nodiscard]] HistoryStateId state() const { return stateAt(position_); }
  /// Returns the highest state id that the undo history has assigned so far.
  [[nodiscard]] HistoryStateId lastState() const { return lastState_; }
  /// Returns whether undoing every step still leads to the map as it was opened, because no step has been dropped.
  [[nodiscard]] bool complete() const { return oldestState_ == 0; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct UndoStep {
    std::string label;
    HistoryStateId state;  ///< The id of the document's state after this undo step's edit.
    /// The map that undoing or redoing this step leads to. Its cells are left out if `chunks` or `fieldChunks` stores
    /// the changed ones.
    Map other;
    /// The chunks of the cell grid that this undo step changed. They are stored only if the grid's size and layout
    /// stayed the same.
    std::optional<std::vector<ChunkWithPosition>> chunks;
    /// The chunks of each data layer (field) that this undo step changed. They are stored only if the grid's size and
    /// layout and the number of fields stayed the same.
    std::vector<std::vector<FieldCells::ChunkWithPosition>> fieldChunks;
    std::size_t bytes = 0;
    bool onlyReveals = false;
  };

  static void exchange(UndoStep& step, Map& map);

  std::size_t byteLimit_;
  std::deque<UndoStep> steps_;
  int position_ = 0;
  std::size_t bytes_ = 0;
  HistoryStateId oldestState_ = 0;
  HistoryStateId lastState_ = 0;
};

}  // namespace hexmap
