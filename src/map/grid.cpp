#include "map/grid.h"

#include <bit>
#include <map>

namespace hexmap {

namespace {

CellRect changedRect(const HexGrid& before, const HexGrid& after, Offset chunk) {
  const ChunkCells& was = before.chunk(chunk)->cells;
  const ChunkCells& is = after.chunk(chunk)->cells;
  CellRect rect;
  forEachIn(before.chunkBounds(chunk), [&](Offset cell) {
    if (std::bit_cast<std::uint64_t>(was[slotOf(cell)]) != std::bit_cast<std::uint64_t>(is[slotOf(cell)]))
      rect = around(rect, rectOf(cell));
  });
  return rect;
}

}  // namespace

Result<> checkMapSize(std::int64_t width, std::int64_t height) {
  if (width >= 1 && height >= 1 && width <= kMaxMapSide && height <= kMaxMapSide) return {};
  return failure("a map cannot be {} x {} cells: each side must be from 1 to {}", width, height, kMaxMapSide);
}

HexGrid::HexGrid(GridShape shape, HexCell fill)
    : shape_(shape), pagesAcross_(blocksOf(shape.bounds(), kPageSide).width()) {
  const auto chunk = std::make_shared<Chunk>();
  chunk->cells.fill(fill);
  chunk->extent.include(fill);
  const auto page = std::make_shared<Page>();
  page->chunks.fill(chunk);
  page->extents.fill(chunk->extent);
  page->extent = chunk->extent;
  const auto root = std::make_shared<Root>();
  root->pages.assign(blocksOf(bounds(), kPageSide).area(), page);
  root->extent = chunk->extent;
  root_ = root;
}

CellRect HexGrid::chunksInPage(Offset place) const {
  return blocksOf(overlap(cellsOf(place, kPageSide), bounds()), kChunkSide);
}

Extent HexGrid::extentIn(CellRect rect) const {
  constexpr int kMostCells = 64;
  constexpr int kMostChunks = 100;
  rect = overlap(rect, bounds());
  if (rect == bounds()) return root_->extent;
  Extent extent;
  if (rect.area() <= kMostCells) {
    forEachIn(rect, [&](Offset cell) { extent.include(at(cell)); });
  } else if (const CellRect chunks = blocksOf(rect, kChunkSide); chunks.area() <= kMostChunks) {
    forEachIn(chunks, [&](Offset place) { extent.include(page(chunkOf(place))->extents[slotOf(place)]); });
  } else {
    forEachIn(blocksOf(rect, kPageSide), [&](Offset place) { extent.include(page(place)->extent); });
  }
  return extent;
}

void HexGrid::swapChunks(std::span<PlacedChunk> chunks) {
  if (chunks.empty()) return;
  const auto root = std::make_shared<Root>(root_->pages);
  std::map<Offset, std::shared_ptr<Page>> copies;
  for (PlacedChunk& placed : chunks) {
    std::shared_ptr<Page>& copy = copies[chunkOf(placed.place)];
    if (!copy) copy = std::make_shared<Page>(*page(chunkOf(placed.place)));
    copy->extents[slotOf(placed.place)] = placed.chunk->extent;
    std::swap(copy->chunks[slotOf(placed.place)], placed.chunk);
  }
  for (const auto& [place, copy] : copies) {
    Extent extent;
    const Page& changed = *copy;
    forEachIn(chunksInPage(place), [&](Offset chunk) { extent.include(changed.extents[slotOf(chunk)]); });
    copy->extent = extent;
    root->pages[pageIndex(place)] = copy;
  }
  for (const auto& each : root->pages) root->extent.include(each->extent);
  root_ = root;
}

std::vector<Offset> HexGrid::unsharedChunks(const HexGrid& other) const {
  std::vector<Offset> places;
  if (root_ == other.root_) return places;
  forEachIn(blocksOf(bounds(), kPageSide), [&](Offset pagePlace) {
    const Page& ours = *page(pagePlace);
    const Page& theirs = *other.page(pagePlace);
    if (&ours == &theirs) return;
    forEachIn(chunksInPage(pagePlace), [&](Offset place) {
      if (ours.chunks[slotOf(place)] != theirs.chunks[slotOf(place)]) places.push_back(place);
    });
  });
  return places;
}

bool HexGrid::operator==(const HexGrid& other) const {
  return shape_ == other.shape_ && std::ranges::all_of(unsharedChunks(other), [&](Offset place) {
           return changedRect(*this, other, place).empty();
         });
}

std::vector<CellRect> changedRects(const HexGrid& before, const HexGrid& after) {
  std::vector<CellRect> rects;
  for (const Offset place : before.unsharedChunks(after)) {
    if (const CellRect rect = changedRect(before, after, place); !rect.empty()) rects.push_back(rect);
  }
  return rects;
}

}  // namespace hexmap
