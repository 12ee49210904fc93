#include "edit/secret_keeping.h"

#include <set>

#include "base/find.h"
#include "map/game/towns.h"

namespace hexmap {
namespace {

CellSet restoredHexes(const HexGrid& before, const HexGrid& after) {
  CellSet cells;
  if (before.extent().layers().absent == 0) return cells;
  for (const CellRect rect : changedRects(before, after)) {
    forEachIn(rect, [&](Offset at) {
      if (before.at(at).absent != 0 && after.at(at).absent == 0) cells.insert(at);
    });
  }
  return cells;
}

/// The settled hexes of `towns` that no secret town of `map` withholds any longer.
CellSet unguardedHexes(const CellSet& towns, const Map& map) {
  CellSet cells;
  forEachIn(towns, [&](Offset at) {
    if (isSettled(map.grid.at(at))) cells.insert(at);
  });
  return cells.empty() ? cells : cells - hexesOfSecretTowns(map);
}

/// Makes secret each of `others` that has the key of a secret one of `own`, unless a public one has that key too.
template <class Item, class KeyOf>
void keepSecret(const std::vector<Item>& own, std::vector<Item>& others, const KeyOf& ownKey, const auto& otherKey) {
  std::set<std::decay_t<std::invoke_result_t<KeyOf, const Item&>>> keys;
  for (const Item& item : own) {
    if (isSecret(item)) keys.insert(ownKey(item));
  }
  for (const Item& item : own) {
    if (!isSecret(item)) keys.erase(ownKey(item));
  }
  for (Item& item : others) {
    if (!isSecret(item) && keys.contains(otherKey(item))) setSecret(item, true);
  }
}

Fields withSecretFieldsKept(const Fields& own, Fields others) {
  for (Field& field : others) {
    const Field* known = findIn(own, field.name, &Field::name);
    if (known == nullptr) continue;
    if (isWithheld(*known) && !isWithheld(field)) {
      field.secret = isSecret(*known);
      field.shown = known->shown;
    }
    Regions regions = *field.regions;
    keepSecret(*known->regions, regions, std::mem_fn(&Region::name), std::mem_fn(&Region::name));
    field.regions = std::move(regions);
  }
  return others;
}

}  // namespace

Map withExposedHexesHidden(const Map& before, Map after) {
  const GridShape shape = after.grid.shape();
  // A resize moves the hexes, so `reframe` sees to both cases itself.
  if (before.grid.bounds() != shape.bounds() || before.style.origin != after.style.origin) return after;
  CellSet towns = hexesOfSecretTowns(before);
  if (!towns.empty() && !before.markers.sameAs(after.markers)) {
    std::set<MarkerId> nowPublic;
    for (const Marker& marker : *after.markers) {
      if (!isSecret(marker)) nowPublic.insert(marker.id);
    }
    for (const SecretTown& town : secretTownsOf(before)) {
      if (nowPublic.contains((*before.markers)[town.marker].id)) towns = towns - town.cells;
    }
  }
  CellSet exposed = unguardedHexes(towns, after);
  if (before.fog.any()) exposed |= restoredHexes(before.grid, after.grid);
  after.fog = setHidden(after.fog, shape, exposed, true);
  return after;
}

Map withSecretsKept(const Map& map, Map other, CellRect frame) {
  const auto ownCell = [&](Offset at) { return Offset{at.col + frame.begin.col, at.row + frame.begin.row}; };
  Markers markers = *other.markers;
  // A place may have been moved, or renamed where it stands.
  const auto nameOf = [](const Marker& marker) { return std::pair(marker.name, marker.details.model); };
  keepSecret(*map.markers, markers, nameOf, nameOf);
  keepSecret(*map.markers, markers, std::mem_fn(&Marker::cell), [&](const Marker& each) { return ownCell(each.cell); });
  other.markers = std::move(markers);
  other.fields = withSecretFieldsKept(*map.fields, *other.fields);

  const GridShape shape = other.grid.shape();
  CellSet towns;
  forEachIn(hexesOfSecretTowns(map), [&](Offset at) {
    if (frame.contains(at)) towns.insert({at.col - frame.begin.col, at.row - frame.begin.row});
  });
  other.fog = setHidden(other.fog, shape, unguardedHexes(towns, other), true);
  if (!map.fog.any()) return other;
  other.fog = makeFog(shape, [&, fog = other.fog](Offset at) {
    const Offset own = ownCell(at);
    return fog.hides(at) || !map.grid.contains(own) || map.fog.hides(own) ||
           (map.grid.at(own).absent != 0 && other.grid.at(at).absent == 0);
  });
  return other;
}

}  // namespace hexmap
