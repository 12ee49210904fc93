#include "edit/history.h"

#include "map/chunk_tree.h"
#include "map/members/contents.h"

namespace hexmap {
namespace {

template <class Grid>
std::size_t bytesOfChunks(std::size_t count) {
  return count * (sizeof(typename Grid::Chunk) + (2 * sizeof(typename Grid::ChunkWithPosition)));
}

template <class Grid>
std::vector<typename Grid::ChunkWithPosition> replacedChunks(const Grid& before, const Grid& after) {
  std::vector<typename Grid::ChunkWithPosition> replaced;
  for (const Offset place : before.unsharedChunks(after)) replaced.push_back({place, before.chunk(place)});
  return replaced;
}

/// Returns the bytes used by the cells of the data layers (fields) that `map` does not share with `other`.
std::size_t bytesOfOwnFields(const Map& map, const Map& other) {
  std::size_t chunks = 0;
  for (const Field& field : *map.fields) {
    if (!field.cells.extent().blank() && std::ranges::count(*other.fields, field.cells, &Field::cells) == 0)
      chunks += field.cells.unsharedChunks(FieldCells(field.cells.shape())).size();
  }
  return bytesOfChunks<FieldCells>(chunks);
}

/// Estimates the bytes that an undo step uses for the fog of war. The step keeps a snapshot of the fog, which shares
/// all memory except the changed chunks and their index tables.
std::size_t bytesOfOwnFog(const Map& before, const Map& after) {
  constexpr std::size_t kTableBytes = 10'000;
  const GridShape& shape = before.grid.shape();
  const std::size_t chunks = unsharedChunks(before.fog, shape == after.grid.shape() ? after.fog : Fog(), shape).size();
  return chunks == 0 ? 0 : kTableBytes + bytesOfChunks<FieldCells>(chunks);
}

bool isOnlyAReveal(Map before, const Map& after) {
  const Fog fog = std::exchange(before.fog, after.fog);
  return before == after && revealedBetween(after.fog, fog, after.grid.shape()).empty();
}

}  // namespace

bool UndoHistory::record(std::string label, const Map& before, const Map& after) {
  if (before == after) return false;
  UndoStep step{std::move(label), ++lastState_, before};
  std::size_t chunks = 0;
  if (before.grid.shape() == after.grid.shape()) {
    step.chunks = replacedChunks(before.grid, after.grid);
    chunks = step.chunks->size();
    step.other.grid = {};
  } else {
    chunks =
        std::max(blocksOf(before.grid.bounds(), kChunkSide).area(), blocksOf(after.grid.bounds(), kChunkSide).area());
  }
  step.bytes = sizeof(UndoStep) + step.label.size() + bytesOfChunks<HexGrid>(chunks) + bytesBesideCells(before, after) +
               bytesOfOwnFog(before, after);
  step.onlyReveals = isOnlyAReveal(before, after);

  if (step.chunks && before.fields->size() == after.fields->size()) {
    Fields fields = *before.fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      step.fieldChunks.push_back(replacedChunks(std::exchange(fields[i].cells, {}), (*after.fields)[i].cells));
      step.bytes += bytesOfChunks<FieldCells>(step.fieldChunks.back().size());
    }
    step.other.fields = std::move(fields);
  } else {
    step.bytes += std::max(bytesOfOwnFields(before, after), bytesOfOwnFields(after, before));
  }

  for (; size() > position_; steps_.pop_back()) bytes_ -= steps_.back().bytes;
  bytes_ += step.bytes;
  steps_.push_back(std::move(step));
  for (; bytes_ > byteLimit_ && size() > 1; steps_.pop_front()) {
    bytes_ -= steps_.front().bytes;
    oldestState_ = steps_.front().state;
  }
  position_ = size();
  return true;
}

void UndoHistory::moveTo(int position, Map& map) {
  while (position_ > position) exchange(steps_[--position_], map);
  while (position_ < position) exchange(steps_[position_++], map);
}

void UndoHistory::exchange(UndoStep& step, Map& map) {
  std::swap(map, step.other);
  if (!step.chunks) return;
  std::swap(map.grid, step.other.grid);
  map.grid.swapChunks(*step.chunks);
  if (step.fieldChunks.empty()) return;
  Fields current = *map.fields;
  Fields other = *step.other.fields;
  for (std::size_t i = 0; i < current.size(); ++i) {
    std::swap(current[i].cells, other[i].cells);
    current[i].cells.swapChunks(step.fieldChunks[i]);
  }
  map.fields = std::move(current);
  step.other.fields = std::move(other);
}

}  // namespace hexmap
