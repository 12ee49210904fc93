#include "map/topology.h"

namespace hexmap {

Result<> checkMapSize(std::int64_t width, std::int64_t height) {
  if (width >= 1 && height >= 1 && width <= kMaxMapSide && height <= kMaxMapSide) return {};
  return failure("a map cannot be {} x {} cells: each side must be from 1 to {}", width, height, kMaxMapSide);
}

int Topology::directionTo(Offset from, Offset to) const {
  return static_cast<int>(std::ranges::find(kSteps, toAxial(shape_.layout, to) - toAxial(shape_.layout, from)) -
                          kSteps.begin());
}

}  // namespace hexmap
