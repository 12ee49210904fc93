#include "edit/clip.h"

#include <set>

#include "edit/field_edit.h"
#include "edit/marker_edit.h"
#include "edit/water_edit.h"
#include "map/game/towns.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/members/description.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

/// The position and orientation of one of the copies that a paste under symmetry makes.
struct SymmetricPasteCopy {
  Axial anchor;
  HexTransform transform;

  [[nodiscard]] Axial target(const CopiedCells& clip, Offset source) const {
    if (source.col < clip.bounds.begin.col) source.col += clip.source.grid.shape().width;
    return anchor + transformed(toAxial(clip.source.grid.layout(), source) - clip.anchor, transform);
  }

  /// Returns the clipboard cell that a paste puts on `target`, if any. If several land there because the map wraps
  /// around, the one nearest to the paste's anchor is chosen.
  [[nodiscard]] std::optional<Offset> source(const CopiedCells& clip, const GridShape& shape, Offset target) const {
    const GridShape& from = clip.source.grid.shape();
    const int laps = shape.wrap ? 1 + ((clip.bounds.width() + clip.bounds.height()) / shape.width) : 0;
    target = shape.placeNear(target, toOffset(shape.layout, anchor));
    for (int i = 0; i <= 2 * laps; ++i) {
      const Offset place{target.col + ((i % 2 == 0 ? -i / 2 : (i + 1) / 2) * shape.width), target.row};
      const Offset cell =
          toOffset(from.layout, clip.anchor + transformed(toAxial(shape.layout, place) - anchor, inverse(transform)));
      if (clip.bounds.contains(cell) && clip.cells.contains(from.wrapped(cell))) return from.wrapped(cell);
    }
    return std::nullopt;
  }
};

std::vector<SymmetricPasteCopy> stampsOf(Layout layout, PastePlacement placement, const Symmetry& symmetry) {
  std::vector<SymmetricPasteCopy> stamps;
  for (const HexTransform transform : symmetry.transforms()) {
    stamps.push_back(
        {symmetry.image(toAxial(layout, placement.cell), transform), combined(placement.transform, transform)});
  }
  return stamps;
}

/// Returns the bounding rectangle of `cells`. On a map that wraps, it starts after the longest run of columns without
/// any of the cells.
CellRect boundsOfPlaces(const GridShape& shape, const CellSet& cells) {
  CellRect bounds = cells.bounds();
  if (!shape.wrap) return bounds;
  std::vector<bool> used(shape.width);
  forEachIn(cells, [&](Offset cell) { used[cell.col] = true; });
  int longest = shape.width - bounds.width();
  for (int col = bounds.begin.col, last = col; col < shape.width; ++col) {
    if (!used[col]) continue;
    if (col - last - 1 > longest) {
      longest = col - last - 1;
      bounds = {{col, bounds.begin.row}, {last + 1 + shape.width, bounds.end.row}};
    }
    last = col;
  }
  return bounds;
}

HexCell settled(HexCell copy, const HexCell& under, PastePlacement::PasteMode mode, int floor) {
  if (mode == PastePlacement::PasteMode::kOnGround) copy.setLevel(surfaceLevel(under) + copy.level() - floor);
  if (mode != PastePlacement::PasteMode::kThings) return copy;
  copy.water = 0;
  if (under.water > 0 || !copy.hasScenery()) return under;
  if (copy.river == 0) copy.river = under.river;
  copy.roads |= under.roads;
  copy.terrain = under.terrain;
  copy.elevation = under.elevation;
  return copy;
}

/// Repairs the roads in the cells that border `cells`, so that they still join up after an edit has changed the grid
/// `before` into `after`.
HexGrid mendRoads(const HexGrid& before, const HexGrid& after, const CellSet& cells) {
  CellSet near;
  forEachIn(cells, [&](Offset cell) {
    for (unsigned bits = before.at(cell).roads | after.at(cell).roads; bits != 0; bits &= bits - 1) {
      if (const std::optional<Offset> next = after.topology().next(cell, std::countr_zero(bits))) near.insert(*next);
    }
  });
  const HexGrid cut = changeCells(after, near - cells, [&](Offset at, HexCell& cell) {
    after.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (cells.contains(next)) cell.roads &= static_cast<std::uint8_t>(~edgeBit(direction));
    });
  });
  return joinRoads(cut, near);
}

/// Identifies the items, such as markers, that a paste adds. Each key is an item's hex and its `likenessOf` text.
using PastedItemKeys = std::set<std::pair<Offset, std::string>>;

/// Returns whether a marker belongs to a town or a landmark that a paste has replaced, and should be removed with it.
bool isReplacedByPaste(const Marker& marker, const HexCell& was, const HexCell& now, const PastedItemKeys& brought) {
  // A pasted town replaces an existing town of the same size if it comes with a different marker.
  const auto other = brought.lower_bound({marker.cell, ""});
  const bool changed = was.buildings != now.buildings || was.landmark != now.landmark ||
                       (other != brought.end() && other->first == marker.cell);
  return was.buildings + was.landmark > 0 && changed && !marker.details.lettering &&
         !brought.contains({marker.cell, likenessOf(marker)});
}

/// Pastes one list of items, such as the markers, into `map`, whose cells have already been pasted. `before` is the
/// grid before the paste. An item is skipped if the map has an equivalent one on the same hex, so that pasting twice
/// changes nothing.
template <class Item>
Result<> pasteItems(Map& map, const Member<Map, Shared<PlacedList<Item>>>& row, const HexGrid& before,
                    const CopiedCells& clip, const std::vector<SymmetricPasteCopy>& stamps, const CellSet& covered) {
  const Shared<PlacedList<Item>> own = map.*row.pointer;
  PastedItemKeys taken;
  for (const int index : own->indicesIn(covered.bounds())) taken.emplace((*own)[index].cell, likenessOf((*own)[index]));
  const PlacedList<Item>& copied = *(clip.source.*row.pointer);
  const std::vector<int> inClip = copied.indicesIn(clip.cells.bounds());
  std::vector<Item> added;
  PastedItemKeys brought;
  for (const SymmetricPasteCopy& stamp : stamps) {
    // Several equivalent items on one hex are all pasted, but only by the first symmetric copy that reaches that hex.
    const PastedItemKeys earlier = brought;
    for (const int index : inClip) {
      const Item& item = copied[index];
      const Offset cell = map.grid.shape().wrapped(toOffset(map.grid.layout(), stamp.target(clip, item.cell)));
      if (!clip.cells.contains(item.cell) || !covered.contains(cell)) continue;
      const auto& key = *brought.emplace(cell, likenessOf(item)).first;
      if (earlier.contains(key) || taken.contains(key)) continue;
      Item& copy = added.emplace_back(item);
      copy.cell = cell;
      copy.uid = {};
      if constexpr (std::same_as<Item, Marker>)
        copy.details = turnedDetails(item.details, map.grid.layout(), stamp.transform);
    }
  }
  PlacedList<Item> kept = *own;
  if constexpr (std::same_as<Item, Marker>) {
    kept = own->without([&](int, const Marker& marker) {
      return covered.contains(marker.cell) &&
             isReplacedByPaste(marker, before.at(marker.cell), map.grid.at(marker.cell), brought);
    });
  }
  if (const std::size_t count = kept.size() + added.size(); count > row.most)
    return failure("That makes {} {}s, and the limit is {}", count, row.label, row.most);
  if (!added.empty() || kept.size() < own->size()) map.*row.pointer = kept.appended(std::move(added));
  return {};
}

/// Returns the fog of war after a paste, which must reveal nothing to the players. Hidden hexes stay hidden, and the
/// copy of a hidden hex is hidden too. The copy of a secret town's hex is hidden unless it also belongs to a secret
/// town in `map`. Everything else must have been pasted into `map` already.
Fog pastedFog(const Map& map, const CopiedCells& clip, const std::vector<SymmetricPasteCopy>& stamps,
              const CellSet& covered) {
  const CellSet copiedTowns = hexesOfSecretTowns(clip.source);
  if (!clip.source.fog.any() && copiedTowns.empty()) return map.fog;
  const CellSet towns = hexesOfSecretTowns(map);
  const GridShape& shape = map.grid.shape();
  return Fog(changeCells(map.fog.cells(shape), covered, [&](Offset at, FieldValue& hidden) {
    for (const SymmetricPasteCopy& stamp : stamps) {
      const std::optional<Offset> source = stamp.source(clip, shape, at);
      if (source && (clip.source.fog.hides(*source) || (copiedTowns.contains(*source) && !towns.contains(at))))
        hidden = 1;
    }
  }));
}

Result<Map> withPastedFields(Map map, const CopiedCells& clip, const std::vector<SymmetricPasteCopy>& stamps,
                             const CellSet& covered, const Progress& progress) {
  for (const Field& other : *clip.source.fields) {
    const Result<std::optional<PastedFieldMapping>> merged = mergeField(map, other, clip.cells);
    if (!merged) return std::unexpected(merged.error());
    if (!*merged) continue;
    const PastedFieldMapping& merge = **merged;
    Field field = (*map.fields)[merge.index];
    const auto put = [&](Offset at, FieldValue& value) {
      std::optional<Offset> chosen;
      for (const SymmetricPasteCopy& stamp : stamps) {
        if (const auto source = stamp.source(clip, field.cells.shape(), at); source && (!chosen || *source < *chosen))
          chosen = source;
      }
      value = other.numeric() ? other.cells.at(*chosen) : merge.regions[other.cells.at(*chosen)];
    };
    field.cells = changeCells(field.cells, covered, put, progress);
    map = replaceField(map, merge.index, field);
  }
  return map;
}

}  // namespace

CopiedCells copyCells(const Map& map, const CellSet& cells) {
  const CellRect bounds = boundsOfPlaces(map.grid.shape(), cells);
  int floor = INT_MAX;
  forEachIn(cells, [&](Offset at) { floor = std::min(floor, surfaceLevel(map.grid.at(at))); });
  return {map,
          cells,
          toAxial(map.grid.layout(), bounds.middle()),
          terrainsIn(map.grid, cells),
          bounds,
          existing(map.grid, cells) != cells,
          floor};
}

Result<Map> mapOfClip(const CopiedCells& clip) {
  std::size_t first = 0;
  while (!clip.terrains[first]) ++first;
  const Map blank{HexGrid(shapeThrough(clip.source.grid.layout(), clip.bounds)),
                  Palette{(*clip.source.palette)[first]}};
  const Offset middle = clip.bounds.middle();
  const PastePlacement placement{{middle.col - clip.bounds.begin.col, middle.row - clip.bounds.begin.row}};
  Result<Map> map = paste(blank, clip, placement, {});
  if (!map) return map;
  std::string mask(blank.grid.bounds().area(), '0');
  forEachIn(pastedCells(blank.grid, clip, placement, {}),
            [&](Offset at) { mask[(at.row * clip.bounds.width()) + at.col] = '1'; });
  if (mask.contains('0')) map->data = UserData{{{"cells", '"' + mask + '"'}}};
  return map;
}

CopiedCells clipOfMap(const Map& map) {
  const CellRect bounds = map.grid.bounds();
  const std::string* mask = propertyJson(map.data->properties, "cells");
  const bool masked = mask != nullptr && std::ssize(*mask) == bounds.area() + 2;
  const CellSet cells =
      cellsWhere(bounds, [&](Offset at) { return !masked || (*mask)[1 + (at.row * bounds.width()) + at.col] == '1'; });
  return copyCells(map, cells.empty() ? CellSet(bounds) : cells);
}

Map clearCells(Map map, const CellSet& cells, const Progress& progress) {
  map.grid = mendRoads(map.grid, emptyCells(map.grid, cells, progress), cells);
  for (int field = 0; field < std::ssize(*map.fields); ++field) map = paintField(map, field, cells, 0, progress);
  forEachPlacedList([&](const auto& row) {
    auto& list = map.*row.pointer;
    if (auto kept = list->without([&](int, const auto& item) { return cells.contains(item.cell); });
        kept.size() < list->size())
      list = std::move(kept);
  });
  return map;
}

CellSet pastedCells(const HexGrid& grid, const CopiedCells& clip, PastePlacement placement, const Symmetry& symmetry,
                    const Progress& progress) {
  const GridShape& shape = grid.shape();
  const SymmetricPasteCopy stamp{toAxial(shape.layout, placement.cell), placement.transform};
  CellSet cells;
  std::vector<Axial> targets;
  for (int done = 0; const auto& [chunk, mask] : clip.cells.chunks()) {
    report(progress, done++, clip.cells.chunks().size());
    targets.clear();
    forEachIn(chunk, mask, [&](Offset source) { targets.push_back(stamp.target(clip, source)); });
    cells |= symmetry.spread(shape, targets);
  }
  return clip.shaped ? cells : existing(grid, std::move(cells));
}

CellRect pastedBounds(Layout layout, const CopiedCells& clip, PastePlacement placement) {
  const SymmetricPasteCopy stamp{toAxial(layout, placement.cell), placement.transform};
  const auto [begin, end] = clip.bounds;
  CellRect rect;
  for (const Offset corner : {begin, {end.col - 1, begin.row}, {begin.col, end.row - 1}, {end.col - 1, end.row - 1}}) {
    rect = around(rect, rectOf(toOffset(layout, stamp.target(clip, corner))));
  }
  return rect;
}

Result<Map> paste(Map map, const CopiedCells& clip, PastePlacement placement, const Symmetry& symmetry,
                  const Progress& progress) {
  const Result<TerrainIndexMapping> table =
      mergePalette(map.palette, *clip.source.palette,
                   placement.mode == PastePlacement::PasteMode::kThings ? TerrainSet() : clip.terrains);
  if (!table) return std::unexpected(table.error());
  const Layout layout = map.grid.layout();
  const std::vector<SymmetricPasteCopy> stamps = stampsOf(layout, placement, symmetry);
  const CellSet cells = pastedCells(map.grid, clip, placement, symmetry, partOf(progress, 0, 0.2));
  const auto put = [&](Offset at, HexCell& cell) {
    const HexCell under = cell;
    // Where the symmetric copies of a paste overlap, the source cell that sorts first wins. That choice is the same for
    // all mirror images of a cell, so the result stays symmetric.
    std::optional<Offset> chosen;
    for (const SymmetricPasteCopy& stamp : stamps) {
      const std::optional<Offset> source = stamp.source(clip, map.grid.shape(), at);
      if (!source || (chosen && *chosen < *source)) continue;
      const HexCell copy = turnedCell(clip.source.grid.at(*source), stamp.transform);
      // A cell on the axis of symmetry gets the roads of every symmetric copy of the paste.
      if (std::exchange(chosen, source) == source) {
        cell.roads |= copy.roads;
      } else {
        cell = copy;
      }
    }
    cell.terrain = (*table)[cell.terrain];
    cell = settled(cell, under, placement.mode, clip.floor);
  };
  const HexGrid before = map.grid;
  map.grid = mendRoads(map.grid, changeCells(map.grid, cells, put, partOf(progress, 0.2, 0.8)), cells);
  // A paste that includes cut-out hexes, or overlaps itself on a wrapping map, can leave a road on only one side of a
  // hex edge. So the roads are joined up again.
  if (clip.shaped || placement.mode == PastePlacement::PasteMode::kThings || map.grid.shape().wrap ||
      clip.source.grid.shape().wrap)
    map.grid = joinRoads(map.grid, cellsOnMap(map.grid.shape(), grown(cells.bounds(), 1)));
  Result<Map> pasted = withPastedFields(map, clip, stamps, cells, partOf(progress, 0.8, 1));
  forEachPlacedList([&](const auto& row) {
    if (!pasted) return;
    if (const Result<> room = pasteItems(*pasted, row, before, clip, stamps, cells); !room)
      pasted = std::unexpected(room.error());
  });
  if (pasted) pasted->fog = pastedFog(*pasted, clip, stamps, cells);
  return pasted;
}

Result<Map> mirrorCells(const Map& map, const CellSet& cells, MirrorTargetSide side, const Progress& progress) {
  constexpr std::array<glm::dvec2, 4> kOutward{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}};
  const Layout layout = map.grid.layout();
  const CopiedCells clip = copyCells(map, cells);
  const SymmetricPasteCopy inPlace{clip.anchor, {}};
  std::pair<double, Offset> outermost{-HUGE_VAL, {}};
  forEachIn(cells, [&](Offset cell) {
    const Offset place = toOffset(layout, inPlace.target(clip, cell));
    outermost = std::max(outermost, {glm::dot(cellCentre(layout, place), kOutward[std::to_underlying(side)]), place});
  });
  const bool sideways = side == MirrorTargetSide::kEast || side == MirrorTargetSide::kWest;
  const Symmetry mirror(sideways ? SymmetryKind::kEastWest : SymmetryKind::kNorthSouth, layout, outermost.second);
  const PastePlacement placement{toOffset(layout, clip.anchor)};
  if ((pastedCells(map.grid, clip, placement, mirror, partOf(progress, 0, 0.2)) - cells).empty())
    return failure("the map has no room on that side. Choose another, or resize the map first");
  return paste(map, clip, placement, mirror, partOf(progress, 0.2, 1));
}

}  // namespace hexmap
