#include "edit/history.h"

#include "map/chunk_tree.h"
#include "map/map_change.h"

namespace hexmap {
namespace {

std::size_t bytesOfChunks(std::size_t count) { return count * (sizeof(Chunk) + (2 * sizeof(PlacedChunk))); }

}  // namespace

bool History::record(std::string label, const Map& before, const Map& after) {
  if (before == after) return false;
  Step step{std::move(label), ++lastState_, before};
  std::size_t chunks = 0;
  if (before.grid.shape() == after.grid.shape()) {
    std::vector<PlacedChunk> replaced;
    for (const Offset place : before.grid.unsharedChunks(after.grid))
      replaced.push_back({place, before.grid.chunk(place)});
    chunks = replaced.size();
    step.chunks = std::move(replaced);
    step.other.grid = {};
  } else {
    chunks =
        std::max(blocksOf(before.grid.bounds(), kChunkSide).area(), blocksOf(after.grid.bounds(), kChunkSide).area());
  }
  step.bytes = sizeof(Step) + step.label.size() + bytesOfChunks(chunks) + bytesBesideCells(before, after);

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

void History::moveTo(int position, Map& map) {
  while (position_ > position) exchange(steps_[--position_], map);
  while (position_ < position) exchange(steps_[position_++], map);
}

void History::exchange(Step& step, Map& map) {
  std::swap(map, step.other);
  if (!step.chunks) return;
  std::swap(map.grid, step.other.grid);
  map.grid.swapChunks(*step.chunks);
}

}  // namespace hexmap
