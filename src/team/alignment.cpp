#include "team/alignment.h"

#include "base/hash.h"
#include "map/grid_edit.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

constexpr Offset kWindow{3, 2};
using UniquePatternPositions = std::map<std::size_t, std::optional<Offset>>;

/// Hashes cells by their content, in a way that does not depend on the order of the palette.
class CellHasher {
 public:
  explicit CellHasher(const Map& map) : grid_(map.grid) {
    for (const PaletteEntry& entry : *map.palette) names_.push_back(std::hash<std::string>()(entry.name));
  }
  [[nodiscard]] std::uint32_t at(Offset place) const {
    HexCell cell = grid_.at(place);
    const auto terrain = static_cast<std::uint32_t>(names_[std::exchange(cell.terrain, 0)]);
    const auto [low, high] = std::bit_cast<std::array<int, 2>>(cell);
    return hashOf(low, high, terrain);
  }

 private:
  const HexGrid& grid_;
  std::vector<std::size_t> names_;
};

/// Collects features by which two versions of a map can be aligned: hashes of 3 x 2 blocks of cells, sampled one in
/// `rarity`, and of marker names. Each maps to its position, or to nothing if it occurs more than once.
UniquePatternPositions spotsOf(const Map& map, unsigned rarity, const Progress& progress) {
  UniquePatternPositions spots;
  const auto note = [&](std::size_t key, Offset at) {
    if (const auto [entry, added] = spots.emplace(key, at); !added) entry->second.reset();
  };
  const CellHasher looks(map);
  const Offset end = map.grid.bounds().end;
  forEachIn({{}, {end.col - kWindow.col + 1, end.row - kWindow.row + 1}}, [&](Offset at) {
    if (at.col == 0) report(progress, at.row, end.row);
    std::uint32_t key = 0;
    forEachIn({at, {at.col + kWindow.col, at.row + kWindow.row}},
              [&](Offset cell) { key = hashOf(static_cast<int>(key), 0, looks.at(cell)); });
    if (key % rarity == 0) note(key, at);
  });
  for (const Marker& marker : *map.markers) note(std::hash<std::string>()(marker.name), marker.cell);
  return spots;
}

/// Whether the map has scattered props or irregular ground, whose look depends on `GeometryStyle::origin`. Version
/// 0.2.0 updated that origin on a resize only for such maps.
bool showsPattern(const Map& map) {
  const HexCell layers = map.grid.extent().layers();
  return map.style.irregularity > 0 ||
         layers.plants + layers.farms + layers.buildings + layers.walls + layers.landmark + layers.structure > 0;
}

}  // namespace

MapVersionOffset alignmentOf(const Map& side, const Map& base, const Progress& progress) {
  constexpr int kMostSpots = 100'000;
  const CellRect own = side.grid.bounds();
  const auto keepsLayout = [&](Offset shift) {
    return shapeThrough(base.grid.layout(), movedBy(own, shift)).layout == side.grid.layout();
  };
  const Offset moved{side.style.origin.col - base.style.origin.col, side.style.origin.row - base.style.origin.row};
  const bool sameSize = own == base.grid.bounds();
  // A resize at the north or west edge changes `GeometryStyle::origin`, so the same origin and size mean no resize.
  if (moved == Offset{} && sameSize && showsPattern(base) && showsPattern(side)) return {own};
  if (moved != Offset{} && keepsLayout(moved) && !overlap(movedBy(own, moved), base.grid.bounds()).empty())
    return {movedBy(own, moved)};

  const auto rarity = static_cast<unsigned>(1 + (std::max(own.area(), base.grid.bounds().area()) / kMostSpots));
  const UniquePatternPositions known = spotsOf(base, rarity, partOf(progress, 0, 0.5));
  std::map<Offset, int> votes;
  for (const auto& [key, at] : spotsOf(side, rarity, partOf(progress, 0.5, 1))) {
    const auto found = known.find(key);
    if (at && found != known.end() && found->second)
      ++votes[{found->second->col - at->col, found->second->row - at->row}];
  }
  const int unmoved = votes[{}];
  // If the map's size is unchanged, cells that match at an offset were more likely copied there than shifted by a
  // resize, so more matches are required.
  const auto distinct =
      static_cast<int>(std::ranges::count_if(known, [](const auto& spot) { return spot.second.has_value(); }));
  const int least = sameSize ? std::max({4 * unmoved, distinct / 4, 8}) : unmoved;
  std::erase_if(votes, [&](const auto& vote) { return !keepsLayout(vote.first) || vote.second <= least; });
  if (!votes.empty())
    return {movedBy(own, std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first)};
  return {own, unmoved > 0 || sameSize || showsPattern(base)};
}

Map seenThrough(const Map& map, CellRect own, CellRect frame, const GridShape& shape, const Progress& progress) {
  Map seen = reframe(map, movedBy(frame, {-own.begin.col, -own.begin.row}), {}, progress).value();
  if (seen.grid.layout() != shape.layout) {
    seen.grid = makeGrid(shape, [&, grid = seen.grid](Offset at) { return grid.at(at); });
    seen.fields = movedFields(*seen.fields, shape, std::identity());
  }
  return withWrap(seen, shape.wrap).value();
}

}  // namespace hexmap
