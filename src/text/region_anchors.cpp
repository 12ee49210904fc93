#include "text/region_anchors.h"

#include <cmath>
#include <numbers>
#include <ranges>
#include <utility>

namespace hexmap {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

/// Finds a cell for the label of a region that does not contain its own centroid. It searches along rays from `centre`,
/// and returns the middle of the nearest ray segment that lies inside the region.
std::optional<Offset> nearestInside(const GridShape& shape, Offset centre, const std::function<bool(Offset)>& inside) {
  constexpr int kRays = 24;
  constexpr double kGrowth = 1.2;
  const auto at = [&](int ray, double reach) {
    const double angle = kTurn * ray / kRays;
    return shape.wrapped({centre.col + static_cast<int>(std::lround(reach * std::cos(angle))),
                          centre.row + static_cast<int>(std::lround(reach * std::sin(angle)))});
  };
  const auto further = [](double reach) { return std::max(reach + 1, reach * kGrowth); };
  double reach = 1;
  for (; reach < std::max(shape.width, shape.height); reach = further(reach)) {
    for (int ray = 0; ray < kRays; ++ray) {
      if (!inside(at(ray, reach))) continue;
      double end = reach;
      while (end < shape.width && inside(at(ray, further(end)))) end = further(end);
      return at(ray, inside(at(ray, (reach + end) / 2)) ? (reach + end) / 2 : reach);
    }
  }
  return std::nullopt;
}

/// Tells whether two hex grids of the same size and layout are known to have the same cells cut out of the map.
bool sameHoles(const HexGrid& a, const HexGrid& b) {
  if (a.extent().layers().absent + b.extent().layers().absent == 0) return true;
  const auto isAbsent = [](const HexCell& cell) { return cell.absent != 0; };
  return std::ranges::all_of(a.unsharedChunks(b), [&](Offset place) {
    return std::ranges::equal(a.chunk(place)->cells, b.chunk(place)->cells, {}, isAbsent, isAbsent);
  });
}

}  // namespace

void RegionAnchorCache::count(const FieldCells& cells, Offset chunk, int sign) {
  const FieldCells::Chunk& held = *cells.chunk(chunk);
  if (held.extent.blank()) return;
  forEachIn(cells.chunkBounds(chunk), [&](Offset cell) {
    RegionCentroidSums& sums = sums_[held.cells[slotOf(cell)]];
    sums.cells += sign;
    sums.rows += sign * cell.row;
    sums.columns += directions_[cell.col] * std::int64_t{sign};
    if (sign > 0) sums.sample = cell;
  });
}

std::optional<RegionLabelAnchor> RegionAnchorCache::middleOf(int number) const {
  const GridShape& shape = grid_.shape();
  const RegionCentroidSums& sums = sums_[number];
  if (sums.cells == 0) return std::nullopt;
  const auto cells = static_cast<double>(sums.cells);
  const glm::dvec2 columns(sums.columns);
  const double col = shape.wrap ? std::atan2(columns.y, columns.x) / kTurn * shape.width : columns.x / cells;
  const Offset centre = shape.wrapped(
      {static_cast<int>(std::lround(col)), static_cast<int>(std::lround(static_cast<double>(sums.rows) / cells))});

  const Topology topology = grid_.topology();
  const auto inside = [&](Offset cell) { return topology.exists(cell) && cells_.at(cell) == number; };
  // A region such as a crescent or a group of islands may not contain its own centroid, so its label moves to a nearby
  // cell that is inside.
  const Offset cell = inside(centre) ? centre : nearestInside(shape, centre, inside).value_or(sums.sample);
  return inside(cell) ? std::optional(RegionLabelAnchor{number, cell, std::sqrt(cells)}) : std::nullopt;
}

const std::vector<RegionLabelAnchor>& RegionAnchorCache::of(const HexGrid& grid, const Field& field) {
  constexpr std::size_t kMostNamed = 2000;
  const GridShape& shape = grid.shape();
  if (directions_.empty() || cells_.shape() != shape) {
    constexpr double kRadius = 1 << 20;
    *this = {};
    grid_ = grid;
    cells_ = FieldCells(shape);
    for (int col = 0; col < shape.width; ++col) {
      const double angle = kTurn * col / shape.width;
      directions_.push_back(shape.wrap ? glm::i64vec2(kRadius * glm::dvec2(std::cos(angle), std::sin(angle)))
                                       : glm::i64vec2(col, 0));
    }
  }
  const std::vector<Offset> changed = field.cells.unsharedChunks(cells_);
  const HexGrid before = std::exchange(grid_, grid);
  if (changed.empty() && sameHoles(before, grid)) return middles_;

  sums_.resize(std::max<std::size_t>(sums_.size(), field.cells.extent().lastRegion + 1));
  for (const Offset chunk : changed) {
    count(cells_, chunk, -1);
    count(field.cells, chunk, 1);
  }
  cells_ = field.cells;

  std::vector<int> numbers(sums_.size() - 1);
  std::ranges::copy(std::views::iota(std::size_t{1}, sums_.size()), numbers.begin());
  std::ranges::stable_sort(numbers, std::greater(), [&](int number) { return sums_[number].cells; });
  middles_.clear();
  for (const int number : numbers | std::views::take(kMostNamed)) {
    if (const std::optional<RegionLabelAnchor> middle = middleOf(number)) middles_.push_back(*middle);
  }
  return middles_;
}

}  // namespace hexmap
