#include "map/players/players.h"

#include "base/text.h"
#include "map/game/towns.h"
#include "map/players/disguise.h"
#include "map/players/seen_field.h"
#include "map/players/seen_land.h"

namespace hexmap {
namespace {

/// Returns the chunks whose cells or fog of war differ between two maps, which must have the same size and layout.
ChunkSet chunksChangedBetween(const Map& before, const Map& after) {
  ChunkSet chunks;
  for (const CellRect rect : changedRects(before.grid, after.grid)) chunks.insert(chunkOf(rect.begin));
  for (const Offset chunk : unsharedChunks(before.fog, after.fog, after.grid.shape())) {
    if (before.fog.cellsOfChunk(chunk) != after.fog.cellsOfChunk(chunk)) chunks.insert(chunk);
  }
  return chunks;
}

/// Returns the items of `list` that players may see: those that are not secret and stand on revealed hexes. The result
/// has one block for each block of `list`. `seenBefore` is the earlier result for `listBefore`, and its blocks are
/// reused unless they were edited or have an item within `changed`.
template <class Item>
Shared<PlacedList<Item>> seenItemsOf(const Map& map, const PlacedList<Item>& list, const PlacedList<Item>& listBefore,
                                     const Shared<PlacedList<Item>>& seenBefore, CellRect changed) {
  typename PlacedList<Item>::Blocks blocks;
  for (const auto& block : list.blocks()) {
    const std::size_t index = blocks.size();
    if (index < listBefore.blocks().size() && block == listBefore.blocks()[index] && !block->reaches(changed)) {
      blocks.push_back(seenBefore->blocks()[index]);
      continue;
    }
    std::vector<Item> items;
    for (const Item& item : block->items) {
      if constexpr (requires { isSecret(item); }) {
        if (isSecret(item)) continue;
      }
      if (isSeen(map, item.cell)) items.push_back(publicPartOf(item));
    }
    blocks.push_back(std::make_shared<const typename PlacedList<Item>::ItemBlock>(std::move(items)));
  }
  auto seen = PlacedList<Item>::ofBlocks(std::move(blocks));
  return seen.blocks().size() == seenBefore->blocks().size() && seen == *seenBefore ? seenBefore : std::move(seen);
}

}  // namespace

struct PlayersMapCache::State {
  std::optional<Map> whole;  ///< The game master's map, as of the last update.
  CellSet secretTowns;       ///< The hexes of the secret towns in the game master's map.
  Map disguised;             ///< The game master's map with its secret towns disguised as countryside.
  PlayersLandCache land;
  std::vector<PlayersFieldCache> fields;  ///< A cache for each data field of the game master's map.
  Map seen;

  Fields updateFields(const Map* before, const Map& map, const ChunkSet& changed) {
    Fields shown;
    fields.resize(map.fields->size());
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (const Field& field = (*map.fields)[i]; isWithheld(field)) {
        fields[i] = {};
      } else {
        fields[i].update(before, map, field, changed, land.openChunks());
      }
      if (!fields[i].field().cells.extent().blank()) shown.push_back(fields[i].field());
    }
    return shown;
  }
};

PlayersMapCache::PlayersMapCache() : state_(std::make_unique<State>()) {}
PlayersMapCache::PlayersMapCache(PlayersMapCache&&) noexcept = default;
PlayersMapCache& PlayersMapCache::operator=(PlayersMapCache&&) noexcept = default;
PlayersMapCache::~PlayersMapCache() = default;

const Map& PlayersMapCache::update(const Map& whole) {
  State& state = *state_;
  if (state.whole == whole && state.whole->loaded.theme == whole.loaded.theme) return state.seen;
  if (state.whole && (state.whole->grid.shape() != whole.grid.shape() || state.whole->palette != whole.palette))
    state = {};
  if (!state.whole || state.whole->grid != whole.grid || state.whole->markers != whole.markers)
    state.secretTowns = hexesOfSecretTowns(whole);
  Map map = withSecretTownsDisguised(whole, state.secretTowns);
  if (!checkFogIsReadable(map)) map.fog = Fog(FieldCells(map.grid.shape(), 1));

  const Map* before = state.whole ? &state.disguised : nullptr;
  const ChunkSet changed =
      before != nullptr ? chunksChangedBetween(*before, map) : ChunkSet(blocksOf(map.grid.bounds(), kChunkSide));
  state.land.update(before, map, changed);
  const CellRect chunks = changed.bounds();
  const CellRect changedCells{cellsOf(chunks.begin, kChunkSide).begin, cellsOf(chunks.end, kChunkSide).begin};

  Map seen;
  forEachMember<Map>([&]<class Value>(const Member<Map, Value>& row) {
    if (row.secrecy != Secrecy::kPublic) return;
    Value& value = seen.*row.pointer;
    if constexpr (std::same_as<Value, HexGrid>) {
      value = state.land.grid();
    } else if constexpr (std::same_as<Value, Shared<Palette>>) {
      value = state.land.palette();
    } else if constexpr (std::same_as<Value, Shared<Fields>>) {
      value = state.updateFields(before, map, changed);
    } else if constexpr (kIsA<WithoutSharedWrapper<Value>, PlacedList>) {
      value =
          seenItemsOf(map, *(map.*row.pointer), *(state.disguised.*row.pointer), state.seen.*row.pointer, changedCells);
    } else {
      value = publicPartOf(map.*row.pointer);
    }
  });
  // The random seed is withheld from the players, who could use it to regenerate the land under the fog.
  if (map.fog.any()) seen.style.seed = 0;

  state.whole = whole;
  state.disguised = std::move(map);
  return state.seen = std::move(seen);
}

Map forPlayers(const Map& whole) { return PlayersMapCache().update(whole); }

Result<> checkFogIsReadable(const Map& map) {
  for (const Property& own : map.data->unknownKeys) {
    const std::string key = lowerCase(trimmed(own.key));
    const bool rows = own.json.starts_with('[') && trimmed(std::string_view(own.json).substr(1)).starts_with('[');
    if ((key == "hidden" && rows) || (key == "layers" && lowerCase(own.json).contains("\"hidden\"")))
      return failure(
          "the players' map cannot be made: \"{}\" at the top of the file looks like fog, but hides nothing there. The "
          "layer \"hidden\" belongs inside \"layers\", in a file of version 2 or later",
          trimmed(own.key));
  }
  return {};
}

}  // namespace hexmap
