#include <bit>
#include <cmath>
#include <ranges>

#include "generate/stages.h"

namespace hexmap {
namespace {

/// Gives back cells lowest first, to within a 4096th of the highest, in constant time.
class HeightQueue {
 public:
  explicit HeightQueue(float highest) : perLevel_((kBuckets - 1) / highest) {}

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

Drainage drain(const Plan& plan, const PerCell<float>& heights, const Climate& climate, const Progress& progress) {
  Drainage drainage{PerCell<std::uint8_t>(heights.size()), heights, PerCell<float>(heights.size())};
  drainage.order.reserve(static_cast<std::size_t>(plan.land * 1.05 * static_cast<double>(heights.size())));
  HeightQueue queue(1.5F * plan.peak);
  // The search jumps all over the map, and a bit a cell is all that stays in the processor's cache.
  std::vector<bool> unclaimed(heights.size());
  for (std::size_t i = 0; i < heights.size(); ++i) unclaimed[i] = heights[i] >= 0;
  // The land is claimed from the coast upward: each cell drains to the lowest neighbour that reaches it first. From
  // a hollow's brim the claim runs down into it, so its way out follows the valley floor.
  const auto claimAround = [&](Offset cell, int index) {
    plan.topology().forEachNeighbour(cell, [&](int direction, Offset next) {
      const int claimed = plan.indexOf(next);
      if (!unclaimed[claimed]) return;
      unclaimed[claimed] = false;
      drainage.outflow[claimed] = static_cast<std::uint8_t>(1 + opposite(direction));
      drainage.order.push_back({claimed, index});
      queue.push(claimed, drainage.filled[claimed]);
      drainage.filled[claimed] = std::max(drainage.filled[claimed], drainage.filled[index]);
    });
  };
  forEachIn(plan.shape.bounds(), [&](Offset cell) {
    if (heights[plan.indexOf(cell)] < 0) claimAround(cell, plan.indexOf(cell));
  });
  for (int popped = 0; !queue.empty(); ++popped) {
    if (popped % 65'536 == 0) report(progress, popped, drainage.order.capacity() + drainage.order.size());
    const int index = queue.pop();
    claimAround(plan.cellOf(index), index);
  }

  plan.forEachCell([&](Offset cell, int i) { drainage.flow[i] = heights[i] < 0 ? 0 : climate.rainAt(cell); }, {});
  for (const auto [index, into] : drainage.order | std::views::reverse) drainage.flow[into] += drainage.flow[index];
  return drainage;
}

void erode(const Plan& plan, const Drainage& drainage, PerCell<float>& heights) {
  // The stream power law, solved implicitly, so no cell is ever cut below the one that it drains into.
  const float strength =
      static_cast<float>(plan.erosion * plan.erosion) * 1.1F / std::sqrt(std::sqrt(plan.featureSize));
  for (const auto [index, into] : drainage.order) {
    const float below = std::max(0.0F, heights[into]);
    const float power = strength * std::sqrt(drainage.flow[index]);
    if (heights[index] > below) heights[index] = below + ((heights[index] - below) / (1 + power));
  }
}

void limitLakes(const Plan& plan, Drainage& drainage, PerCell<float>& heights) {
  constexpr double kShareWhenWettest = 0.16;
  std::vector<float> depths;
  for (std::size_t i = 0; i < heights.size(); ++i) {
    if (const float depth = drainage.filled[i] - heights[i]; depth >= kLeastLakeDepth) depths.push_back(depth);
  }
  const auto most =
      static_cast<std::ptrdiff_t>(kShareWhenWettest * plan.moisture * static_cast<double>(drainage.order.size()));
  if (std::ssize(depths) <= most) return;

  // Every lake falls by as much. From the sources down, no cell may then stand above the water that comes to it.
  std::ranges::nth_element(depths, depths.begin() + most, std::greater());
  const float fall = depths[most];
  for (const auto [index, into] : drainage.order | std::views::reverse) {
    drainage.filled[index] = std::max(heights[index], drainage.filled[index] - fall);
    heights[into] = std::min(heights[into], drainage.filled[index]);
  }
}

}  // namespace hexmap
