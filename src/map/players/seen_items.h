#pragma once

#include "map/chunk_tree.h"
#include "map/map.h"
#include "map/members/description.h"

// Helpers for building the terrain and the data fields of the players' map.

namespace hexmap {

/// Whether a hex exists and is not hidden from the players.
inline bool isSeen(const Map& map, Offset at) { return map.grid.at(at).absent == 0 && !map.fog.hides(at); }

/// A set of 16 x 16 chunks of the map, stored as a `CellSet` of their chunk coordinates.
using ChunkSet = CellSet;

CellSet cellsOfChunks(const HexGrid& grid, const ChunkSet& chunks);

/// Returns the chunks that lie within `reach` cells of any of `chunks`, counted in columns and rows.
ChunkSet chunksNear(const HexGrid& grid, const ChunkSet& chunks, int reach);

/// Calls `visit(slot)` with the array index of each hex in `chunk` that is neither under fog nor cut out of the map.
template <class Visit>
void forEachSeenSlot(const Map& map, Offset chunk, const Visit& visit) {
  const ChunkCells& cells = map.grid.chunk(chunk)->cells;
  const FieldCells::Cells& hidden = map.fog.cellsOfChunk(chunk);
  forEachIn(map.grid.chunkBounds(chunk), [&](Offset at) {
    if (const int slot = slotOf(at); cells[slot].absent == 0 && hidden[slot] == 0) visit(slot);
  });
}

/// Assigns the indices that terrains or regions have in the players' map. A newly revealed one goes at the end, so that
/// hexes which the players already have keep their values.
struct SeenItemNumbering {
  explicit SeenItemNumbering(std::size_t count = 0) : hexes(count), numbers(count) {}

  /// Updates the players' indices of terrains or regions from the counts in `hexes`. Returns true if one is no longer
  /// visible anywhere, in which case all were renumbered.
  bool renumber();

  /// For each of the game master's terrains or regions, how many revealed hexes use it.
  std::vector<int> hexes;
  std::vector<std::size_t> order;  ///< Maps the players' index of a terrain or region to the game master's index.
  /// Maps the game master's index of a revealed terrain or region to the players' index.
  std::vector<int> numbers;
};

/// Returns a copy of `value` for the players, with only its `Secrecy::kPublic` members and no secret list items.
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
