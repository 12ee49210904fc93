#pragma once

#include <bit>
#include <unordered_map>

#include <glm/glm.hpp>

#include "map/cell_rect.h"

namespace hexmap {

/// A spatial hash of the rectangles that labels have taken up, in pixels.
class OccupiedLabelBoxes {
 public:
  /// `pitch` is the spatial hash's cell size, in pixels. Lookups are fastest for rectangles of about that size.
  explicit OccupiedLabelBoxes(double pitch = 32) : pitch_(std::max(1, static_cast<int>(pitch))) {}

  void add(CellRect box) {
    forEachIn(squaresOf(box), [&](Offset square) { boxes_[keyOf(square)].push_back(box); });
  }

  [[nodiscard]] bool touches(CellRect box) const {
    bool found = false;
    forEachIn(squaresOf(box), [&](Offset square) {
      const auto listed = found ? boxes_.end() : boxes_.find(keyOf(square));
      if (listed != boxes_.end())
        found = std::ranges::any_of(listed->second, [&](CellRect other) { return !overlap(box, other).empty(); });
    });
    return found;
  }

 private:
  [[nodiscard]] CellRect squaresOf(CellRect box) const { return blocksOf(overlap(box, {{}, box.end}), pitch_); }
  static std::uint64_t keyOf(Offset square) { return std::bit_cast<std::uint64_t>(square); }

  int pitch_;
  std::unordered_map<std::uint64_t, std::vector<CellRect>> boxes_;
};

/// Returns the rectangle of `size` whole pixels whose middle is nearest to `centre`.
inline CellRect boxAround(glm::dvec2 centre, glm::ivec2 size) {
  const glm::ivec2 corner(glm::round(centre - (glm::dvec2(size) / 2.0)));
  return {{corner.x, corner.y}, {corner.x + size.x, corner.y + size.y}};
}

}  // namespace hexmap
