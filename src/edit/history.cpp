#include "edit/history.h"

namespace hexmap {
namespace {

std::size_t bytesOf(const UserData& data) {
  std::size_t bytes = 0;
  for (const Properties* list : {&data.properties, &data.unknownKeys}) {
    for (const Property& property : *list) bytes += sizeof(Property) + property.key.size() + property.json.size();
  }
  return bytes;
}

template <class Named>
std::size_t bytesOf(const std::vector<Named>& list) {
  std::size_t bytes = 0;
  for (const Named& item : list) bytes += sizeof(Named) + item.name.size() + bytesOf(item.data);
  return bytes;
}

std::size_t bytesOfChunks(std::size_t count) { return count * (sizeof(Chunk) + (2 * sizeof(PlacedChunk))); }

/// A step holds one side or the other, so it is charged for the larger.
template <class T>
std::size_t bytesOfChange(const Shared<T>& before, const Shared<T>& after) {
  return before.sameAs(after) ? 0 : std::max(bytesOf(*before), bytesOf(*after));
}

}  // namespace

bool History::record(std::string label, const Map& before, const Map& after) {
  if (before == after) return false;
  Step step{std::move(label), ++lastState_, {}, before.palette, before.style, before.markers, before.data};
  std::size_t chunks = 0;
  if (before.grid.shape() == after.grid.shape()) {
    std::vector<PlacedChunk> replaced;
    for (const Offset place : before.grid.unsharedChunks(after.grid))
      replaced.push_back({place, before.grid.chunk(place)});
    chunks = replaced.size();
    step.cells = std::move(replaced);
  } else {
    chunks =
        std::max(blocksOf(before.grid.bounds(), kChunkSide).area(), blocksOf(after.grid.bounds(), kChunkSide).area());
    step.cells = before.grid;
  }
  step.bytes = sizeof(Step) + step.label.size() + bytesOfChunks(chunks) + bytesOfChange(before.palette, after.palette) +
               bytesOfChange(before.markers, after.markers) + bytesOfChange(before.data, after.data);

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
  if (auto* chunks = std::get_if<std::vector<PlacedChunk>>(&step.cells)) {
    map.grid.swapChunks(*chunks);
  } else {
    std::swap(map.grid, std::get<HexGrid>(step.cells));
  }
  std::swap(map.palette, step.palette);
  std::swap(map.style, step.style);
  std::swap(map.markers, step.markers);
  std::swap(map.data, step.data);
}

}  // namespace hexmap
