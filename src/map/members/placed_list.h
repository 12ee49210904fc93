#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "map/cell_rect.h"
#include "map/members/uid.h"

namespace hexmap {

/// An immutable list of items that stand on hexes, such as markers. Each has a `cell` and a `uid`. Items are stored in
/// blocks, and an edited copy shares the unchanged blocks, so an edit costs about as much in a long list as in a short
/// one.
template <class Item>
class PlacedList {
 public:
  /// A run of consecutive list items. Their cells and the hashes of their uids are duplicated in separate arrays,
  /// because searching those is many times quicker than searching the items.
  struct ItemBlock {
    explicit ItemBlock(std::vector<Item> content) : items(std::move(content)) {
      for (const Item& item : items) {
        if constexpr (requires { hasModel(item); }) {
          if (hasModel(item)) withModels.push_back(cells.size());
        }
        cells.push_back(item.cell);
        uidHashes.push_back(hashOf(item.uid));
        bounds = around(bounds, rectOf(item.cell));
      }
    }

    /// Whether any item in this block stands on a cell within `rect`.
    [[nodiscard]] bool reaches(CellRect rect) const {
      return !overlap(bounds, rect).empty() && std::ranges::any_of(cells, [&](Offset at) { return rect.contains(at); });
    }

    std::vector<Item> items;
    std::vector<Offset> cells;
    std::vector<std::uint32_t> uidHashes;
    std::vector<std::size_t> withModels;  ///< The positions in `items` of the items that place a 3D model.
    CellRect bounds;
  };
  using Blocks = std::vector<std::shared_ptr<const ItemBlock>>;

  class Iterator {
   public:
    using value_type = Item;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(const Blocks* blocks, std::size_t block) : blocks_(blocks), block_(block) { skipEndsOfBlocks(); }

    const Item& operator*() const { return (*blocks_)[block_]->items[item_]; }
    const Item* operator->() const { return &**this; }
    Iterator& operator++() {
      ++item_;
      skipEndsOfBlocks();
      return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
    bool operator==(const Iterator&) const = default;

   private:
    void skipEndsOfBlocks() {
      for (; block_ < blocks_->size() && item_ == (*blocks_)[block_]->items.size(); ++block_) item_ = 0;
    }

    const Blocks* blocks_ = nullptr;
    std::size_t block_ = 0;
    std::size_t item_ = 0;
  };
  using value_type = Item;

  PlacedList() = default;
  PlacedList(std::vector<Item> items) : PlacedList(withItems({}, std::move(items))) {}
  /// Makes a list by joining existing blocks of items. Empty blocks are allowed.
  static PlacedList ofBlocks(Blocks blocks) {
    PlacedList list;
    for (const auto& block : blocks) list.ends_.push_back(list.size() + block->items.size());
    list.blocks_ = std::move(blocks);
    return list;
  }

  [[nodiscard]] std::size_t size() const { return ends_.empty() ? 0 : ends_.back(); }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] Iterator begin() const { return {&blocks_, 0}; }
  [[nodiscard]] Iterator end() const { return {&blocks_, blocks_.size()}; }
  [[nodiscard]] const Item& front() const { return (*this)[0]; }
  [[nodiscard]] const Item& back() const { return (*this)[size() - 1]; }
  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[nodiscard]] std::vector<Item> toVector() const { return {begin(), end()}; }

  /// Returns the items that place a 3D model on the map. It is quick however many other items the list has.
  [[nodiscard]] std::vector<std::reference_wrapper<const Item>> withModels() const {
    std::vector<std::reference_wrapper<const Item>> found;
    for (const auto& block : blocks_) {
      for (const std::size_t position : block->withModels) found.emplace_back(block->items[position]);
    }
    return found;
  }

  const Item& operator[](std::size_t index) const { return at(index); }

  /// Throws `std::out_of_range` if there is no item at `index`.
  [[nodiscard]] const Item& at(std::size_t index) const {
    const std::size_t block = blockOf(index);
    return blocks_.at(block)->items[index - startOf(block)];
  }

  /// The index of the item with this uid. An empty uid finds nothing.
  [[nodiscard]] std::optional<int> indexOf(const Uid& uid) const {
    const std::uint32_t hash = hashOf(uid);
    for (std::size_t block = 0; block < blocks_.size() && !uid.empty(); ++block) {
      const ItemBlock& each = *blocks_[block];
      for (std::size_t i = 0; i < each.uidHashes.size(); ++i) {
        if (each.uidHashes[i] == hash && each.items[i].uid == uid) return static_cast<int>(startOf(block) + i);
      }
    }
    return std::nullopt;
  }

  /// Returns the indices of the items that stand on cells within `rect`, in ascending order.
  [[nodiscard]] std::vector<int> indicesIn(CellRect rect) const {
    std::vector<int> indices;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      const ItemBlock& each = *blocks_[block];
      if (!each.reaches(rect)) continue;
      for (std::size_t i = 0; i < each.cells.size(); ++i) {
        if (rect.contains(each.cells[i])) indices.push_back(static_cast<int>(startOf(block) + i));
      }
    }
    return indices;
  }

  /// Returns a copy of the list with `change(index, item)` applied to the items at `indices`, which must not repeat.
  [[nodiscard]] PlacedList changed(std::span<const int> indices, const std::function<void(int, Item&)>& change) const {
    std::vector<std::vector<Item>> copies(blocks_.size());
    for (const int index : indices) {
      const std::size_t block = blockOf(index);
      if (copies[block].empty()) copies[block] = blocks_[block]->items;
      change(index, copies[block][index - startOf(block)]);
    }
    PlacedList list = *this;
    for (std::size_t block = 0; block < copies.size(); ++block) {
      if (!copies[block].empty()) list.blocks_[block] = std::make_shared<const ItemBlock>(std::move(copies[block]));
    }
    return list;
  }

  /// Returns a copy of the list without the items for which `test(index, item)` is true.
  [[nodiscard]] PlacedList without(const std::function<bool(int, const Item&)>& test) const {
    Blocks blocks;
    for (int index = 0; const auto& block : blocks_) {
      std::vector<const Item*> kept;
      for (const Item& item : block->items) {
        if (!test(index++, item)) kept.push_back(&item);
      }
      if (kept.size() == block->items.size()) {
        blocks.push_back(block);
      } else if (!kept.empty()) {
        std::vector<Item> items;
        items.reserve(kept.size());
        for (const Item* item : kept) items.push_back(*item);
        blocks.push_back(std::make_shared<const ItemBlock>(std::move(items)));
      }
    }
    return ofBlocks(std::move(blocks));
  }

  /// Returns a copy of the list with `items` added at the end.
  [[nodiscard]] PlacedList appended(std::vector<Item> items) const {
    Blocks blocks = blocks_;
    if (!blocks.empty() && blocks.back()->items.size() < kItemsInBlock) {
      items.insert(items.begin(), blocks.back()->items.begin(), blocks.back()->items.end());
      blocks.pop_back();
    }
    return withItems(std::move(blocks), std::move(items));
  }

  /// Returns the indices of the items whose storage this list does not share with `other`, in ascending order.
  [[nodiscard]] std::vector<int> indicesNotSharedWith(const PlacedList& other) const {
    Blocks shared;
    if (ends_ != other.ends_) {
      shared = other.blocks_;
      std::ranges::sort(shared);
    }
    std::vector<int> indices;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      if (shared.empty() && block < other.blocks_.size() ? blocks_[block] == other.blocks_[block]
                                                         : std::ranges::binary_search(shared, blocks_[block]))
        continue;
      for (std::size_t index = startOf(block); index < ends_[block]; ++index)
        indices.push_back(static_cast<int>(index));
    }
    return indices;
  }

  /// Returns the indices of the items that may be new or changed since the older list `other`, in ascending order. If
  /// the lists have the same length, these are exactly the indices at which they differ.
  [[nodiscard]] std::vector<int> indicesChangedSince(const PlacedList& other) const {
    if (size() != other.size()) return indicesNotSharedWith(other);
    std::vector<int> indices;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      if (block < other.blocks_.size() && ends_[block] == other.ends_[block] && blocks_[block] == other.blocks_[block])
        continue;
      for (std::size_t index = startOf(block); const Item& item : blocks_[block]->items) {
        if (item != other[index]) indices.push_back(static_cast<int>(index));
        ++index;
      }
    }
    return indices;
  }

  bool operator==(const PlacedList& other) const {
    return size() == other.size() && indicesChangedSince(other).empty();
  }

 private:
  static constexpr std::size_t kItemsInBlock = 128;

  static std::uint32_t hashOf(const Uid& uid) { return static_cast<std::uint32_t>(std::hash<std::string>()(uid.text)); }

  static PlacedList withItems(Blocks blocks, std::vector<Item> items) {
    for (auto first = items.begin(); first != items.end();) {
      const auto last = first + std::min<std::ptrdiff_t>(kItemsInBlock, items.end() - first);
      blocks.push_back(
          std::make_shared<const ItemBlock>(std::vector<Item>(std::move_iterator(first), std::move_iterator(last))));
      first = last;
    }
    return ofBlocks(std::move(blocks));
  }

  [[nodiscard]] std::size_t blockOf(std::size_t index) const {
    return std::ranges::upper_bound(ends_, index) - ends_.begin();
  }
  [[nodiscard]] std::size_t startOf(std::size_t block) const { return block == 0 ? 0 : ends_[block - 1]; }

  Blocks blocks_;
  std::vector<std::size_t> ends_;  ///< For each block of items, the list index just past its last item.
};

}  // namespace hexmap
