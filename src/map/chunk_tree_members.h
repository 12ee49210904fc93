#pragma once

#include <cstring>
#include <map>

#include "map/chunk_tree.h"
#include "map/grid.h"

namespace hexmap {

template <class Cell, class Summary>
ChunkTree<Cell, Summary>::ChunkTree() {
  static const ChunkTree kSingle(GridShape{});
  root_ = kSingle.root_;
}

template <class Cell, class Summary>
ChunkTree<Cell, Summary>::ChunkTree(GridShape shape, Cell fill)
    : shape_(shape), pagesAcross_(blocksOf(shape.bounds(), kPageSide).width()) {
  const std::shared_ptr<const Chunk> only = uniformChunk(fill);
  const auto onlyPage = std::make_shared<PageOfChunks>();
  onlyPage->chunks.fill(only);
  onlyPage->extents.fill(only->extent);
  onlyPage->extent = only->extent;
  root_ = std::make_shared<ChunkTreeRoot>(
      std::vector<std::shared_ptr<const PageOfChunks>>(blocksOf(bounds(), kPageSide).area(), onlyPage), only->extent);
}

template <class Cell, class Summary>
auto ChunkTree<Cell, Summary>::uniformChunk(Cell fill) -> std::shared_ptr<const Chunk> {
  const auto make = [](Cell cell) {
    auto made = std::make_shared<Chunk>();
    made->cells.fill(cell);
    made->extent.include(cell);
    return made;
  };
  static const std::shared_ptr<const Chunk> kBlank = make(Cell{});
  return fill == Cell{} ? kBlank : make(fill);
}

template <class Cell, class Summary>
auto ChunkTree<Cell, Summary>::sealed(Offset place, std::shared_ptr<Chunk> fresh) const
    -> std::shared_ptr<const Chunk> {
  if (std::ranges::all_of(fresh->cells, [](const Cell& cell) { return cell == Cell{}; })) return uniformChunk({});
  Summary summary;
  forEachIn(chunkBounds(place), [&](Offset cell) { summary.include(fresh->cells[slotOf(cell)]); });
  fresh->extent = summary;
  return fresh;
}

template <class Cell, class Summary>
Summary ChunkTree<Cell, Summary>::extentIn(CellRect rect) const {
  Summary extent;
  forEachPartOnMap(shape_, rect, [&](CellRect part) { includeIn(extent, part); });
  return extent;
}

template <class Cell, class Summary>
void ChunkTree<Cell, Summary>::includeIn(Summary& extent, CellRect rect) const {
  constexpr int kMostCells = 64;
  constexpr int kMostChunks = 100;
  if (rect == bounds()) {
    extent.include(root_->extent);
  } else if (rect.area() <= kMostCells) {
    forEachIn(rect, [&](Offset cell) { extent.include(at(cell)); });
  } else if (const CellRect chunks = blocksOf(rect, kChunkSide); chunks.area() <= kMostChunks) {
    forEachIn(chunks, [&](Offset place) { extent.include(page(chunkOf(place))->extents[slotOf(place)]); });
  } else {
    forEachIn(blocksOf(rect, kPageSide), [&](Offset place) { extent.include(page(place)->extent); });
  }
}

template <class Cell, class Summary>
void ChunkTree<Cell, Summary>::swapChunks(std::span<ChunkWithPosition> chunks) {
  if (chunks.empty()) return;
  const auto root = std::make_shared<ChunkTreeRoot>(root_->pages);
  std::map<Offset, std::shared_ptr<PageOfChunks>> copies;
  for (ChunkWithPosition& placed : chunks) {
    std::shared_ptr<PageOfChunks>& copy = copies[chunkOf(placed.place)];
    if (!copy) copy = std::make_shared<PageOfChunks>(*page(chunkOf(placed.place)));
    copy->extents[slotOf(placed.place)] = placed.chunk->extent;
    std::swap(copy->chunks[slotOf(placed.place)], placed.chunk);
  }
  for (const auto& [place, copy] : copies) {
    Summary extent;
    const PageOfChunks& changed = *copy;
    forEachIn(chunksInPage(place), [&](Offset chunk) { extent.include(changed.extents[slotOf(chunk)]); });
    copy->extent = extent;
    root->pages[pageIndex(place)] = copy;
  }
  for (const auto& each : root->pages) root->extent.include(each->extent);
  root_ = root;
}

template <class Cell, class Summary>
std::vector<Offset> ChunkTree<Cell, Summary>::unsharedChunks(const ChunkTree& other) const {
  std::vector<Offset> places;
  if (root_ == other.root_) return places;
  forEachIn(blocksOf(bounds(), kPageSide), [&](Offset pagePlace) {
    const PageOfChunks& ours = *page(pagePlace);
    const PageOfChunks& theirs = *other.page(pagePlace);
    if (&ours == &theirs) return;
    forEachIn(chunksInPage(pagePlace), [&](Offset place) {
      if (ours.chunks[slotOf(place)] != theirs.chunks[slotOf(place)]) places.push_back(place);
    });
  });
  return places;
}

template <class Cell, class Summary>
CellRect ChunkTree<Cell, Summary>::changedRect(const ChunkTree& other, Offset place) const {
  const Cells& ours = chunk(place)->cells;
  const Cells& theirs = other.chunk(place)->cells;
  CellRect rect;
  forEachIn(chunkBounds(place), [&](Offset cell) {
    if (std::memcmp(&ours[slotOf(cell)], &theirs[slotOf(cell)], sizeof(Cell)) != 0) rect = around(rect, rectOf(cell));
  });
  return rect;
}

template <class Cell, class Summary>
bool ChunkTree<Cell, Summary>::operator==(const ChunkTree& other) const {
  bool equal = shape_ == other.shape_;
  if (!equal || root_ == other.root_) return equal;
  forEachIn(blocksOf(bounds(), kPageSide), [&](Offset pagePlace) {
    if (!equal || page(pagePlace) == other.page(pagePlace)) return;
    forEachIn(chunksInPage(pagePlace), [&](Offset place) {
      equal = equal && (chunk(place) == other.chunk(place) || changedRect(other, place).empty());
    });
  });
  return equal;
}

}  // namespace hexmap
