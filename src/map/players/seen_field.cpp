#include "map/players/seen_field.h"

#include "map/grid_edit.h"
#include "map/players/disguise.h"

namespace hexmap {

void PlayersFieldCache::update(const Map* before, const Map& map, const Field& field, ChunkSet changed,
                               const ChunkSet& open) {
  const Regions& regions = *field.regions;
  if (before == nullptr || !field.regions.sameAs(whole_.regions) || field.kind != whole_.kind) {
    *this = {};
    regions_ = SeenItemNumbering(regions.size());
    seen_.cells = FieldCells(map.grid.shape());
    before = nullptr;
    changed = open;
  } else {
    for (const Offset chunk : field.cells.unsharedChunks(whole_.cells)) changed.insert(chunk);
  }

  std::vector<bool> secret{false};
  for (const Region& region : regions) secret.push_back(isSecret(region));
  const auto count = [&](const Map& version, const FieldCells& values, Offset chunk, int step) {
    const FieldCells::Chunk& here = *values.chunk(chunk);
    if (field.numeric() || here.extent.blank()) return;
    forEachSeenSlot(version, chunk, [&](int slot) {
      if (const FieldValue value = here.cells[slot]; value != 0 && !secret[value]) regions_.hexes[value - 1] += step;
    });
  };
  forEachIn(changed, [&](Offset chunk) {
    if (before != nullptr) count(*before, whole_.cells, chunk, -1);
    count(map, field.cells, chunk, 1);
  });
  const bool renumbered = regions_.renumber();
  if (renumbered) changed |= open;

  const auto numberOf = [&](FieldValue value) {
    if (field.numeric() || value == 0) return value;
    return static_cast<FieldValue>(secret[value] ? 0 : regions_.numbers[value - 1] + 1);
  };
  ChunkSet painted;
  forEachIn(changed, [&](Offset chunk) {
    if (!field.cells.chunk(chunk)->extent.blank() || !seen_.cells.chunk(chunk)->extent.blank()) painted.insert(chunk);
  });
  const auto paint = [&](Offset chunk, const CellSet::Mask&, FieldCells::Cells& values) {
    values = {};
    forEachSeenSlot(map, chunk,
                    [&, &whole = field.cells.chunk(chunk)->cells](int slot) { values[slot] = numberOf(whole[slot]); });
  };
  auto cells = changeChunks<FieldCells>(seen_.cells, cellsOfChunks(map.grid, painted), paint, {});
  if (std::ranges::count(secret, true) > 0) {
    const SecretRegionDisguise disguise =
        disguiseOfSecretRegions(map, field.cells, secret, cellsOfChunks(map.grid, chunksNear(map.grid, changed, 1)));
    cells = changeCells(cells, disguise.hexes,
                        [&](Offset at, FieldValue& value) { value = numberOf(disguise.values.at(at)); });
  }

  Shared<Regions> seenRegions = seen_.regions;
  if (renumbered || seenRegions->size() != regions_.order.size()) {
    Regions listed;
    for (const std::size_t region : regions_.order) listed.push_back(publicPartOf(regions[region]));
    seenRegions = std::move(listed);
  }
  Field withoutRegions = whole_ = field;
  withoutRegions.regions = {};
  seen_ = publicPartOf(withoutRegions);
  seen_.regions = std::move(seenRegions);
  seen_.cells = std::move(cells);
}

}  // namespace hexmap
