#include "exchange/boards/board_players.h"

#include "exchange/boards/board_hex.h"
#include "map/game/towns.h"
#include "map/grid_edit.h"

namespace hexmap {

Map withSeenBoardSource(Map seen, const Map& whole) {
  const auto found = std::ranges::find_if(*whole.fields, isBoardSource);
  if (found == whole.fields->end()) return seen;
  Field source = *found;
  const CellSet secretTowns = hexesOfSecretTowns(whole);
  const auto isDisguised = [&](Offset at) {
    const FieldValue kind = source.cells.at(at);
    return secretTowns.contains(at) || (kind != 0 && isSecret((*source.regions)[kind - 1]));
  };
  // A hex that conceals a secret would stand out in the players' MegaMek board if it had no imported data, so it
  // borrows the commonest imported MegaMek hex of the same terrain.
  std::map<std::pair<std::uint8_t, FieldValue>, int> counts;
  std::array<std::pair<int, FieldValue>, kMaxPaletteSize> commonest{};
  forEachIn(seen.grid.bounds(), [&](Offset at) {
    const HexCell& cell = seen.grid.at(at);
    if (cell.absent != 0 || seen.fog.hides(at) || isDisguised(at)) return;
    const FieldValue kind = source.cells.at(at);
    if (const int count = ++counts[{cell.terrain, kind}]; count > commonest[cell.terrain].first)
      commonest[cell.terrain] = {count, kind};
  });
  source.cells = makeGrid<FieldCells>(seen.grid.shape(), [&](Offset at) -> FieldValue {
    if (seen.grid.at(at).absent != 0 || seen.fog.hides(at)) return 0;
    return isDisguised(at) ? commonest[seen.grid.at(at).terrain].second : source.cells.at(at);
  });
  Fields fields = *seen.fields;
  std::erase_if(fields, isBoardSource);
  fields.push_back(std::move(source));
  seen.fields = std::move(fields);
  return seen;
}

}  // namespace hexmap
