#include "text/marker_index.h"

#include <tuple>

#include <glm/gtc/bitfield.hpp>

#include "text/map_icons.h"

namespace hexmap {
namespace {

/// Returns a cell's Morton code, which interleaves the bits of its column and its row.
std::uint32_t keyOf(Offset cell) {
  return glm::bitfieldInterleave(static_cast<std::uint16_t>(cell.col), static_cast<std::uint16_t>(cell.row));
}

}  // namespace

int importanceOf(const Marker& marker) {
  constexpr int kPlain = 2;
  constexpr int kStart = 8;
  if (const std::optional<LabelLettering>& lettering = marker.details.lettering) return 3 + (2 * lettering->size);
  if (isStart(marker)) return kStart;
  const MapIcon* icon = iconNamed(marker.details.icon);
  return icon != nullptr ? icon->rank : kPlain;
}

std::optional<MarkerOnScreen> seenMarker(const Map& map, const View& view, int index, int importance, Offset place) {
  if (!map.grid.topology().find(place)) return std::nullopt;
  const glm::dvec3 top = topOf(map, place);
  const std::optional<glm::dvec2> pixel = pixelOf(view, top);
  if (!pixel || glm::clamp(*pixel, glm::dvec2(0), glm::dvec2(view.pixels)) != *pixel) return std::nullopt;
  return MarkerOnScreen{index, importance, *pixel, kCellWidth * pixelsPerRadius(view, top)};
}

void MarkerIndex::build(int first, int end) {
  const std::size_t own = nodes_.size();
  nodes_.push_back({rectOf(order_[first].cell), first, end});
  const std::uint32_t bit = std::bit_floor(order_[first].key ^ order_[end - 1].key);
  if (bit == 0) return;
  const auto middle = std::partition_point(order_.begin() + first, order_.begin() + end,
                                           [bit](const IndexedMarker& entry) { return (entry.key & bit) == 0; });
  build(first, static_cast<int>(middle - order_.begin()));
  const auto second = static_cast<int>(nodes_.size());
  build(static_cast<int>(middle - order_.begin()), end);
  const MarkerTreeNode& a = nodes_[own + 1];
  const MarkerTreeNode& b = nodes_[second];
  const auto rank = [&](const MarkerTreeNode& node) {
    return std::pair(order_[node.best].importance, -order_[node.best].index);
  };
  nodes_[own] = {around(a.cells, b.cells), rank(a) > rank(b) ? a.best : b.best, end, second};
}

void MarkerIndex::rebuild() {
  order_.clear();
  nodes_.clear();
  for (const Marker& marker : *markers_)
    order_.push_back({keyOf(marker.cell), importanceOf(marker), static_cast<int>(order_.size()), marker.cell});
  std::ranges::sort(order_, {},
                    [](const IndexedMarker& entry) { return std::tuple(entry.key, -entry.importance, entry.index); });
  if (!order_.empty()) build(0, static_cast<int>(order_.size()));
}

std::vector<MarkerOnScreen> MarkerIndex::seenIn(const Map& map, const View& view, double pitch) {
  constexpr int kMostOnOneCell = 8;
  constexpr std::size_t kMostChanged = 64;
  const bool sameCount = markers_->size() == map.markers->size();
  std::vector<int> changed = sameCount ? map.markers->indicesChangedSince(*markers_) : std::vector<int>();
  // With few markers, the spatial index is rebuilt after any change, so that the markers shown do not depend on the
  // history of edits.
  constexpr std::size_t kLongList = 2000;
  if (!sameCount || changed.size() > (markers_->size() < kLongList ? 0 : kMostChanged)) {
    markers_ = map.markers;
    changed.clear();
    rebuild();
  }

  const GridShape& shape = map.grid.shape();
  const Box whole = boundsOf(map, shape.bounds());
  const glm::dvec2 step = cellPitch(shape.layout);
  const Frustum frustum(view);
  std::vector<MarkerOnScreen> seen;
  for (const int lap : lapsOf(shape)) {
    for (const int index : changed) {
      const Marker& marker = (*map.markers)[index];
      const Offset place{marker.cell.col + (lap * shape.width), marker.cell.row};
      if (const auto found = seenMarker(map, view, index, importanceOf(marker), place)) seen.push_back(*found);
    }
    for (std::vector<int> open(nodes_.empty() ? 0 : 1); !open.empty();) {
      const int at = open.back();
      open.pop_back();
      const MarkerTreeNode& node = nodes_[at];
      const glm::dvec2 low =
          glm::dvec2(node.cells.begin.col + (lap * shape.width) - 1, node.cells.begin.row - 1) * step;
      const glm::dvec2 spread = glm::dvec2(node.cells.width() - 1, node.cells.height() - 1) * step;
      const glm::dvec2 high = low + spread + (2.0 * step);
      const Box box{{low.x, whole.min.y, low.y}, {high.x, whole.max.y, high.y}};
      if (!frustum.touches(box)) continue;
      if (node.second != 0 && std::max(spread.x, spread.y) * pixelsPerRadius(view, box) >= pitch) {
        open.insert(open.end(), {at + 1, node.second});
        continue;
      }
      for (int i = node.best; i < (node.second != 0 ? node.best + 1 : std::min(node.end, node.best + kMostOnOneCell));
           ++i) {
        const IndexedMarker& entry = order_[i];
        if (std::ranges::binary_search(changed, entry.index)) continue;
        if (const auto found = seenMarker(map, view, entry.index, entry.importance,
                                          {entry.cell.col + (lap * shape.width), entry.cell.row}))
          seen.push_back(*found);
      }
    }
  }
  return seen;
}

}  // namespace hexmap
