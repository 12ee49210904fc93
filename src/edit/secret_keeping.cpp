#include "edit/secret_keeping.h"

#include <set>

#include "base/find.h"
#include "map/game/towns.h"
#include "map/members/description.h"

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

/// Returns the hexes of `towns` that still have houses or farms, but that no secret town of `map` hides from the
/// players any longer.
CellSet unguardedHexes(const CellSet& towns, const Map& map) {
  CellSet cells;
  forEachIn(towns, [&](Offset at) {
    if (isSettled(map.grid.at(at))) cells.insert(at);
  });
  return cells.empty() ? cells : cells - hexesOfSecretTowns(map);
}

/// Marks an item of `others` as secret if a secret item of `own` has the same key, and no public item of `own` does.
template <class Item, class KeyOf>
void keepSecret(const std::ranges::range auto& own, std::vector<Item>& others, const KeyOf& ownKey,
                const auto& otherKey) {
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
    const Field* known = findIn(own, field.uid, &Field::uid);
    if (known == nullptr || field.uid.empty()) known = findIn(own, field.name, &Field::name);
    if (known == nullptr) continue;
    if (isWithheld(*known) && !isWithheld(field)) {
      field.secret = isSecret(*known);
      field.shown = known->shown;
    }
    Regions regions = *field.regions;
    keepSecret(*known->regions, regions, std::mem_fn(&Region::uid), std::mem_fn(&Region::uid));
    keepSecret(*known->regions, regions, std::mem_fn(&Region::name), std::mem_fn(&Region::name));
    field.regions = std::move(regions);
  }
  return others;
}

/// Returns whether an edit changed anything near a marker that is secret from the players. Most edits do not, and can
/// skip the slow search for secret towns.
bool isNearSecretPlace(const Map& before, const Map& after) {
  // An edit within this many hexes of a secret marker may affect its town. That is several times a town's radius,
  // because neighbouring towns influence which hexes belong to the secret one.
  constexpr int kReach = 16;
  constexpr std::size_t kMostToTry = 16;
  std::vector<CellRect> rects = changedRects(before.grid, after.grid);
  for (const auto& [map, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
    for (const int index : map->markers->indicesChangedSince(*other->markers))
      rects.push_back(rectOf((*map->markers)[index].cell));
  }
  bool near = rects.size() > kMostToTry || before.palette != after.palette || before.grid.shape() != after.grid.shape();
  for (std::size_t i = 0; i < rects.size() && !near; ++i) {
    forEachPartOnMap(before.grid.shape(), grown(rects[i], kReach), [&](CellRect part) {
      for (const int index : before.markers->indicesIn(part)) near = near || isSecret((*before.markers)[index]);
    });
  }
  return near;
}

}  // namespace

Map withExposedHexesHidden(const Map& before, Map after) {
  const GridShape shape = after.grid.shape();
  // Resizing the map moves all hexes, and `reframe` has already put fog of war over whatever that would expose.
  if (before.grid.bounds() != shape.bounds() || before.style.origin != after.style.origin) return after;
  CellSet towns;
  for (const SecretTown& town : isNearSecretPlace(before, after) ? secretTownsOf(before) : std::vector<SecretTown>()) {
    const std::optional<int> place = after.markers->indexOf((*before.markers)[town.marker].uid);
    if (!place || isSecret((*after.markers)[*place])) towns |= town.cells;
  }
  CellSet exposed = unguardedHexes(towns, after);
  if (before.fog.any()) exposed |= restoredHexes(before.grid, after.grid);
  after.fog = setHidden(after.fog, shape, exposed, true);
  return after;
}

Map withSecretsKept(const Map& map, Map other, CellRect frame) {
  const auto ownCell = [&](Offset at) { return Offset{at.col + frame.begin.col, at.row + frame.begin.row}; };
  forEachPlacedList([&]<class Item>(const Member<Map, Shared<PlacedList<Item>>>& row) {
    if constexpr (requires(Item item) { isSecret(item); }) {
      const PlacedList<Item>& own = *(map.*row.pointer);
      std::vector<Item> items = (other.*row.pointer)->toVector();
      keepSecret(own, items, std::mem_fn(&Item::uid), std::mem_fn(&Item::uid));
      // Another program may have dropped the unique ids from the map's file, and moved or renamed a marker. So secret
      // items are also matched by name and by hex.
      keepSecret(own, items, likenessOf<Item>, likenessOf<Item>);
      keepSecret(own, items, std::mem_fn(&Item::cell), [&](const Item& each) { return ownCell(each.cell); });
      other.*row.pointer = std::move(items);
    }
  });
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
