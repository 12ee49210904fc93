#include "generate/land/drainage.h"

#include <ranges>

#include "generate/land/climate.h"

namespace hexmap {
namespace {

/// A bucket priority queue of cells that pops the lowest cell first, in constant time. Its resolution is 1/4096 of the
/// greatest height.
class LowestCellQueue {
 public:
  explicit LowestCellQueue(float highest) : perLevel_((kBuckets - 1) / highest) {}

  void push(int cell, float height) {
    const auto bucket = static_cast<unsigned>(std::clamp(height * perLevel_, 0.0F, kBuckets - 1.0F));
    buckets_[bucket].push_back(cell);
    used_[bucket / 64] |= 1ULL << (bucket % 64);
    usedWords_ |= 1ULL << (bucket / 64);
  }
  [[nodiscard]] bool empty() const { return usedWords_ == 0; }
  int pop() {
    const int word = std::countr_zero(usedWords_);
    std::vector<int>& bucket = buckets_[(word * 64) + std::countr_zero(used_[word])];
    const int cell = bucket.back();
    bucket.pop_back();
    if (bucket.empty()) used_[word] &= used_[word] - 1;
    if (used_[word] == 0) usedWords_ &= usedWords_ - 1;
    return cell;
  }

 private:
  static constexpr int kBuckets = 4096;

  float perLevel_;
  std::vector<std::vector<int>> buckets_{kBuckets};
  std::array<std::uint64_t, 64> used_{};
  std::uint64_t usedWords_ = 0;
};

}  // namespace

Drainage drain(const WorldDraft& draft, const GroundHeights& relief, const Progress& progress) {
  const GeneratorCellGrid& board = draft.board;
  const PerCellArray<float>& heights = relief.heights;
  Drainage drainage{PerCellArray<std::uint8_t>(board.size()), PerCellArray<float>(board.size())};
  // The flood fill visits cells all over the map, so it tracks them with one bit each, which fits in the CPU cache.
  std::vector<bool> unclaimed(board.size());
  float highest = 1;
  std::size_t count = 0;
  for (int index = 0; index < board.size(); ++index) {
    highest = std::max(highest, heights[index]);
    if (relief.outlets[index] || draft.cells[index].absent != 0) continue;
    unclaimed[index] = true;
    ++count;
  }
  drainage.order.reserve(count);
  LowestCellQueue queue(highest);
  // Flow directions come from a priority flood that starts at the outlets, such as the sea. Each cell drains to the
  // neighbour that reaches it first. The flood runs down into a depression from its lowest brim, so the depression's
  // outflow follows the valley floor.
  const auto claimAround = [&](int index) {
    board.forEachNeighbour(index, [&](int direction, int claimed) {
      if (!unclaimed[claimed]) return;
      queue.push(claimed, heights[claimed]);
      for (const HexTransform transform : board.transforms()) {
        const int image = board.imageOf(claimed, transform);
        if (!unclaimed[image]) continue;
        unclaimed[image] = false;
        drainage.outflow[image] = static_cast<std::uint8_t>(1 + transformed(opposite(direction), transform));
        drainage.order.push_back({image, board.imageOf(index, transform)});
      }
    });
  };
  for (int index = 0; index < board.size(); ++index) {
    if (relief.outlets[index]) heights[index] < 0 ? claimAround(index) : queue.push(index, heights[index]);
  }
  const Progress claiming = partOf(progress, 0, 0.9);
  for (int popped = 0; !queue.empty(); ++popped) {
    if (popped % 65'536 == 0) report(claiming, drainage.order.size(), count + 1);
    claimAround(queue.pop());
  }

  const Climate climate(draft, [&](int index) { return heights[index] / std::max(highest, 5.0F); });
  board.forEachOpen(
      [&](Offset cell, int index) { drainage.flow[index] = relief.outlets[index] ? 0 : climate.rainAt(cell); });
  board.evenOut(drainage.flow, partOf(progress, 0.9, 0.95));
  for (const auto [index, into] : drainage.order | std::views::reverse) drainage.flow[into] += drainage.flow[index];
  board.evenUp(drainage.flow, partOf(progress, 0.95, 1));
  return drainage;
}

void erode(const WorldDraft& draft, const Drainage& drainage, float strength, PerCellArray<float>& heights) {
  // Erosion follows the stream power law, solved implicitly, so no cell is cut below the cell that it drains into.
  strength *= static_cast<float>(draft.recipe.erosion * draft.recipe.erosion) / std::sqrt(std::sqrt(draft.featureSize));
  for (const auto [index, into] : drainage.order) {
    const float below = std::max(0.0F, heights[into]);
    const float power = strength * std::sqrt(drainage.flow[index]);
    if (heights[index] > below) heights[index] = below + ((heights[index] - below) / (1 + power));
  }
}

PerCellArray<float> filledHeights(const Drainage& drainage, PerCellArray<float> heights) {
  for (const auto [index, into] : drainage.order) heights[index] = std::max(heights[index], heights[into]);
  return heights;
}

}  // namespace hexmap
