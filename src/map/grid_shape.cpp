#include "map/grid_shape.h"

namespace hexmap {

Result<> checkMapSize(std::int64_t width, std::int64_t height) {
  if (width >= 1 && height >= 1 && width <= kMaxMapSide && height <= kMaxMapSide) return {};
  return failure("a map cannot be {} x {} cells: each side must be from 1 to {}", width, height, kMaxMapSide);
}

Result<> checkShape(const GridShape& shape) {
  if (shape.wrap && !shape.layout.pointy() && shape.width % 2 != 0)
    return failure("a map of flat hexes needs an even width to wrap, not {}", shape.width);
  return checkMapSize(shape.width, shape.height);
}

}  // namespace hexmap
