#pragma once

#include "map/chunk_tree.h"
#include "map/map.h"
#include "map/members/description.h"

// Helpers for building the land and the fields of the players' map.

namespace hexmap {

/// Whether a hex exists and is not hidden from the players.
inline bool isSeen(const Map& map, Offset at) { return map.grid.at(at).absent == 0 && !map.fog.hides(at); }

/// A set of chunks, stored as a `CellSet` of their columns and rows.
using ChunkSet = CellSet;

CellSet cellsOfChunks(const HexGrid& grid, const ChunkSet& chunks);

/// The chunks that have a cell within `reach` columns and rows of a cell of `chunks`.
ChunkSet chunksNear(const HexGrid& grid, const ChunkSet& chunks, int reach);

/// Calls `visit(slot)` for each hex of a chunk that the players know, and that exists.
template <class Visit>
void forEachSeenSlot(const Map& map, Offset chunk, const Visit& visit) {
  const ChunkCells& cells = map.grid.chunk(chunk)->cells;
  const FieldCells::Cells& hidden = map.fog.cellsOfChunk(chunk);
  forEachIn(map.grid.chunkBounds(chunk), [&](Offset at) {
    if (const int slot = slotOf(at); cells[slot].absent == 0 && hidden[slot] == 0) visit(slot);
  });
}

/// Numbers the terrains or the regions that the players have seen. An item that is seen for the first time goes at the
/// end, so that the hexes which the players had already keep their numbers.
struct SeenItemNumbering {
  explicit SeenItemNumbering(std::size_t count = 0) : hexes(count), numbers(count) {}

  /// Brings `order` and `numbers` up to date with `hexes`. Returns true if an item is no longer seen, in which case all
  /// of them have been numbered again.
  bool renumber();

  std::vector<int> hexes;          ///< For each of the game master's items, how many of its hexes are seen.
  std::vector<std::size_t> order;  ///< For each of the players' items, its index among the game master's.
  std::vector<int> numbers;        ///< For each of the game master's items that is seen, its index in `order`.
};

/// A copy of `value` that has only the members which are described as public, and no secret item.
template <class Value>
Value publicPartOf(const Value& value) {
  Value part{};
  if constexpr (kIsA<Value, Shared>) {
    part = publicPartOf(*value);
  } else if constexpr (HasMemberDescriptions<Value>) {
    forEachMember<Value>([&](const auto& row) {
      if (row.secrecy == Secrecy::kPublic) part.*row.pointer = publicPartOf(value.*row.pointer);
    });
  } else if constexpr (kIsA<Value, std::optional>) {
    if (value) part = publicPartOf(*value);
  } else if constexpr (ItemList<Value>) {
    for (const auto& item : value) {
      if constexpr (requires { isSecret(item); }) {
        if (isSecret(item)) continue;
      }
      part.push_back(publicPartOf(item));
    }
  } else {
    part = value;
  }
  return part;
}

}  // namespace hexmap
