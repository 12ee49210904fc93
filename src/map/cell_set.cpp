#include "map/cell_set.h"

#include <vector>

#include "base/parallel.h"

namespace hexmap {

CellSet::CellSet(CellRect rect) {
  forEachIn(blocksOf(rect, kChunkSide), [&](Offset chunk) {
    const CellRect part = overlap(rect, cellsOf(chunk, kChunkSide));
    Mask mask{};
    const auto bits = static_cast<std::uint16_t>(((1U << part.width()) - 1) << (part.begin.col % kChunkSide));
    std::fill_n(mask.begin() + (part.begin.row % kChunkSide), part.height(), bits);
    insert(chunk, mask);
  });
}

void CellSet::insert(Offset cell) { mark(chunks_[chunkOf(cell)], cell); }

void CellSet::insert(Offset chunk, const Mask& mask) {
  if (mask == Mask{}) return;
  Mask& own = chunks_.try_emplace(chunks_.end(), chunk)->second;
  for (int row = 0; row < kChunkSide; ++row) own[row] |= mask[row];
}

bool CellSet::contains(Offset cell) const {
  const auto found = chunks_.find(chunkOf(cell));
  return found != chunks_.end() && ((found->second[cell.row & 15] >> (cell.col & 15)) & 1) != 0;
}

int CellSet::size() const {
  int count = 0;
  for (const auto& [chunk, mask] : chunks_) {
    for (const auto rows : std::bit_cast<std::array<std::uint64_t, 4>>(mask)) count += std::popcount(rows);
  }
  return count;
}

CellRect CellSet::bounds() const {
  CellRect rect;
  for (const auto& [chunk, mask] : chunks_) {
    const Offset first = cellsOf(chunk, kChunkSide).begin;
    for (int row = 0; row < kChunkSide; ++row) {
      rect = around(rect, {{first.col + std::countr_zero(mask[row]), first.row + row},
                           {first.col + kChunkSide - std::countl_zero(mask[row]), first.row + row + 1}});
    }
  }
  return rect;
}

CellSet& CellSet::operator|=(const CellSet& other) {
  for (const auto& [chunk, mask] : other.chunks_) insert(chunk, mask);
  return *this;
}

CellSet CellSet::filtered(const CellSet& other, bool keepShared) const {
  CellSet result;
  for (auto [chunk, mask] : chunks_) {
    const auto found = other.chunks_.find(chunk);
    const Mask theirs = found == other.chunks_.end() ? Mask{} : found->second;
    for (int row = 0; row < kChunkSide; ++row) {
      mask[row] &= static_cast<std::uint16_t>(keepShared ? theirs[row] : ~theirs[row]);
    }
    result.insert(chunk, mask);
  }
  return result;
}

CellSet cellsOnMap(const GridShape& shape, std::span<const Axial> cells) {
  CellSet set;
  // Consecutive cells mostly lie in the same chunk, so the chunk is looked up only when it changes.
  Offset chunk;
  CellSet::Mask run{};
  for (const Axial axial : cells) {
    const std::optional<Offset> found = Topology(shape).find(axial);
    if (!found) continue;
    const Offset cell = *found;
    if (chunkOf(cell) != chunk) set.insert(std::exchange(chunk, chunkOf(cell)), std::exchange(run, {}));
    mark(run, cell);
  }
  set.insert(chunk, run);
  return set;
}

CellSet cellsWhere(CellRect rect, const std::function<bool(Offset)>& test) {
  std::vector<std::pair<Offset, CellSet::Mask>> masks;
  forEachIn(blocksOf(rect, kChunkSide), [&](Offset chunk) { masks.emplace_back(chunk, CellSet::Mask{}); });
  parallelFor(masks.size(), [&](std::size_t index) {
    forEachIn(overlap(rect, cellsOf(masks[index].first, kChunkSide)), [&](Offset cell) {
      if (test(cell)) mark(masks[index].second, cell);
    });
  });
  CellSet set;
  for (const auto& [chunk, mask] : masks) set.insert(chunk, mask);
  return set;
}

CellSet cellsOnMap(const GridShape& shape, CellRect rect) {
  CellSet set;
  forEachPartOnMap(shape, rect, [&](CellRect part) { set |= CellSet(part); });
  return set;
}

CellSet existing(const HexGrid& grid, CellSet cells) {
  if (grid.extent().layers().absent == 0) return cells;
  CellSet absent;
  for (const auto& [place, mask] : cells.chunks()) {
    const Chunk& chunk = *grid.chunk(place);
    if (chunk.extent.layers().absent == 0) continue;
    CellSet::Mask holes{};
    forEachIn(place, mask, [&](Offset cell) {
      if (chunk.cells[slotOf(cell)].absent != 0) mark(holes, cell);
    });
    absent.insert(place, holes);
  }
  return cells - absent;
}

std::vector<Offset> rimOfMap(const HexGrid& grid) {
  const Topology topology = grid.topology();
  std::vector<Offset> rim;
  for (const CellRect piece : piecesOf(grid.bounds(), kChunkSide)) {
    if (topology.inland(piece) || grid.extentIn(piece).levels.empty()) continue;
    forEachIn(piece, [&](Offset cell) {
      int neighbours = 0;
      topology.forEachNeighbour(cell, [&](int, Offset) { ++neighbours; });
      if (neighbours < kDirections && topology.exists(cell)) rim.push_back(cell);
    });
  }
  return rim;
}

}  // namespace hexmap
