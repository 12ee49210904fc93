#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "map/map.h"

namespace hexmap {

/// Identifies one state of a document in its undo history. An id is never reused for another state.
using HistoryStateId = std::uint64_t;

/// The undo and redo history of a map. A step holds what its edit replaced, and undo and redo both swap that with the
/// map's, so no operation needs an inverse.
class UndoHistory {
 public:
  static constexpr std::size_t kDefaultByteLimit = std::size_t{512} * 1000 * 1000;

  /// The oldest steps are dropped to stay within `byteLimit`, but never the latest.
  explicit UndoHistory(std::size_t byteLimit = kDefaultByteLimit) : byteLimit_(byteLimit) {}

  /// Adds an undo step, and drops any steps that were undone. It does nothing, and returns false, if the maps are
  /// equal.
  bool record(std::string label, const Map& before, const Map& after);

  /// Undoes or redoes steps on `map` until `position` of them, at most `size()`, are done.
  void moveTo(int position, Map& map);

  /// Applies `change` to the map that each step holds. It must leave the cells and the fields alone.
  void changeEveryState(const std::function<void(Map&)>& change) {
    for (UndoStep& step : steps_) change(step.other);
  }

  [[nodiscard]] int size() const { return static_cast<int>(steps_.size()); }
  /// Returns the number of steps that are done. The steps after them can be redone.
  [[nodiscard]] int position() const { return position_; }
  [[nodiscard]] const std::string& label(int step) const { return steps_[step].label; }
  /// Returns whether a step revealed hexes and changed nothing else, so that undoing it shows the players nothing.
  [[nodiscard]] bool onlyReveals(int step) const { return steps_[step].onlyReveals; }
  /// Returns the id of the state in which `position` steps are done.
  [[nodiscard]] HistoryStateId stateAt(int position) const {
    return position == 0 ? oldestState_ : steps_[position - 1].state;
  }
  [[nodiscard]] HistoryStateId state() const { return stateAt(position_); }
  /// Returns the highest id that any state has had.
  [[nodiscard]] HistoryStateId lastState() const { return lastState_; }
  /// Returns whether undoing every step still leads to the map as it was opened, because no step has been dropped.
  [[nodiscard]] bool complete() const { return oldestState_ == 0; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct UndoStep {
    std::string label;
    HistoryStateId state;  ///< The id of the document's state once this step is done.
    /// The map that undoing or redoing this step leads to. Its cells are used only where the chunk lists below are
    /// empty.
    Map other;
    /// The chunks of cells that the step changed. They are stored only if the map kept its shape.
    std::optional<std::vector<PlacedChunk>> chunks;
    /// The changed chunks of each field. They are stored only if the map kept its shape and its number of fields.
    std::vector<std::vector<FieldCells::PlacedChunk>> fieldChunks;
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
