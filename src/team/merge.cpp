#include "team/merge.h"

#include <tuple>

#include "edit/field_edit.h"
#include "map/grid_edit.h"
#include "map/layers.h"
#include "map/members/uids.h"
#include "map/reframe.h"
#include "map/validate.h"
#include "team/alignment.h"
#include "team/cell_merge.h"
#include "team/diff.h"
#include "team/fog_merge.h"

namespace hexmap {
namespace {

/// Returns the bounding box of all that the edited map `side` changed or added since `base`, in `base`'s coordinates.
CellRect workOf(const Map& base, const Map& side, CellRect frame, const Progress& progress) {
  CellRect work;
  for (const MapDiffEntry& change : differenceBetween(base, side, progress).changes)
    work = around(work, change.cells.bounds());
  // `differenceBetween` ignores hexes that a resize added. Such hexes start out identical, so any that differ were
  // edited.
  const CellRect own = side.grid.bounds();
  const CellSet added =
      CellSet(own) - CellSet(overlap(own, movedBy(base.grid.bounds(), {-frame.begin.col, -frame.begin.row})));
  const HexCell fill = added.empty() ? HexCell() : side.grid.at(firstOf(added));
  forEachIn(added, [&](Offset at) {
    if (side.grid.at(at) != fill ||
        std::ranges::any_of(*side.fields, [&](const Field& field) { return field.at(at) != 0; }))
      work = around(work, rectOf(at));
  });
  return movedBy(work, frame.begin);
}

bool liesIn(CellRect part, CellRect whole) { return around(part, whole) == whole; }

/// Returns the conflicts from earlier merges that remain open: those that neither side has resolved, and those that
/// either side has gained since the merge base.
MergeConflicts unsettledConflicts(const BaseOursTheirs<Map>& maps) {
  const auto has = [](const Map& map, const MergeConflict& conflict) {
    return std::ranges::count(*map.conflicts, conflict) > 0;
  };
  MergeConflicts conflicts;
  for (const MergeConflict& conflict : *maps.ours.conflicts) {
    if (has(maps.theirs, conflict) || !has(maps.base, conflict)) conflicts.push_back(conflict);
  }
  for (const MergeConflict& conflict : *maps.theirs.conflicts) {
    if (!has(maps.ours, conflict) && !has(maps.base, conflict)) conflicts.push_back(conflict);
  }
  return conflicts;
}

class MapMerger : StructMemberMerger {
 public:
  static constexpr std::size_t kMostPatches = 500;

  MergeResult merge(const Map& base, const Map& ours, const Map& theirs, const Progress& progress) && {
    const GridShape shape = chooseFrame(base, ours, theirs, partOf(progress, 0, 0.3));
    seen_ = {seenThrough(base, frames_.base, frame_, shape, partOf(progress, 0.3, 0.33)),
             seenThrough(ours, frames_.ours, frame_, shape, partOf(progress, 0.33, 0.36)),
             seenThrough(theirs, frames_.theirs, frame_, shape, partOf(progress, 0.36, 0.4))};
    Map map = seen_.ours;
    mergeMembers(baseWithoutCroppedItems(), map, seen_.theirs, {});
    map.conflicts = unsettledConflicts(seen_);
    mergeGrid(map, partOf(progress, 0.4, 0.8));
    map.fields = mergeFields(partOf(progress, 0.8, 0.9));
    map.fog = mergedFog(partOf(progress, 0.9, 1));

    // The hex radius and the height of an elevation level may be valid on each side, yet out of proportion once merged.
    if (!styleFault(map.style).empty()) {
      if (map.style != seen_.ours.style)
        conflict("the map: the radius of one side does not suit the height of a level of the other");
      map.style = seen_.ours.style;
    }
    return {withUids(std::move(map)), std::move(conflicts)};
  }

 private:
  GridShape chooseFrame(const Map& base, const Map& ours, const Map& theirs, const Progress& progress) {
    const MapVersionOffset own = alignmentOf(ours, base, partOf(progress, 0, 0.25));
    const MapVersionOffset other = alignmentOf(theirs, base, partOf(progress, 0.25, 0.5));
    frames_ = {base.grid.bounds(), own.frame, other.frame};
    frame_ = own.frame;
    bool agreed = true;
    for (const auto corner : {&CellRect::begin, &CellRect::end}) {
      for (const auto axis : {&Offset::col, &Offset::row})
        agreed = mergeValue(frames_.base.*corner.*axis, frame_.*corner.*axis, other.frame.*corner.*axis) && agreed;
    }
    if (!agreed || !checkMapSize(frame_.width(), frame_.height())) {
      conflict("the map: both resized it");
      frame_ = own.frame;
    }
    // Finding where one side of the merge made edits is slow, so it is done only if a resize might crop or misplace
    // them.
    CellRect ourWork;
    if (!liesIn(own.frame, frame_) || !other.certain)
      ourWork = workOf(base, ours, own.frame, partOf(progress, 0.5, 0.75));
    if (!liesIn(ourWork, frame_)) {
      conflict("the map: they cropped off hexes that we changed, so it keeps our size");
      frame_ = own.frame;
    }
    CellRect theirWork;
    if (!liesIn(other.frame, frame_) || !own.certain)
      theirWork = workOf(base, theirs, other.frame, partOf(progress, 0.75, 1));
    if (!liesIn(theirWork, frame_)) conflict("the map: we cropped off hexes that they changed");
    if ((!own.certain && !theirWork.empty()) || (!other.certain && !ourWork.empty()))
      conflict(
          "the map: nothing tells at which edges it was resized, so its north-west corner was taken to have stayed");

    const auto layoutOf = [&](const Map& map, CellRect frame) {
      return shapeThrough(map.grid.layout(),
                          rectOf({frame_.begin.col - frame.begin.col, frame_.begin.row - frame.begin.row}))
          .layout;
    };
    GridShape shape{frame_.width(), frame_.height(), layoutOf(ours, own.frame), ours.grid.shape().wrap};
    if (!mergeValue(layoutOf(base, frames_.base), shape.layout, layoutOf(theirs, other.frame)))
      conflict("the map: both changed the hexes' orientation or stagger");
    mergeValue(base.grid.shape().wrap, shape.wrap, theirs.grid.shape().wrap);
    if (!checkShape(shape)) {
      conflict("the map: at this width, east cannot meet west");
      shape.wrap = false;
    }
    return shape;
  }

  /// Returns the merge base without the markers that the other side lost only through a crop that the merge rejects.
  /// Our side's copies of those markers then count as additions, and so are kept.
  [[nodiscard]] Map baseWithoutCroppedItems() const {
    Map base = seen_.base;
    if (liesIn(frame_, frames_.theirs)) return base;
    const CellRect theirs = movedBy(frames_.theirs, {-frame_.begin.col, -frame_.begin.row});
    forEachPlacedList([&](const auto& row) {
      auto& list = base.*row.pointer;
      const std::vector<int> matches =
          matchKeys(allKeysOf(list->toVector()), allKeysOf((seen_.theirs.*row.pointer)->toVector()));
      list =
          list->without([&](int index, const auto& item) { return matches[index] < 0 && !theirs.contains(item.cell); });
    });
    return base;
  }

  /// Does a three-way merge of one value of a hex, and returns false on a conflict. If only one side's map contains the
  /// hex, that side's value is used.
  template <class Value>
  bool mergeAt(Offset at, const Value& base, Value& ours, const Value& theirs) const {
    const Offset place{at.col + frame_.begin.col, at.row + frame_.begin.row};
    if (!frames_.theirs.contains(place)) return true;
    if (frames_.ours.contains(place)) return mergeValue(base, ours, theirs);
    ours = theirs;
    return true;
  }

  /// Does a three-way merge of a hex's terrain or region index, and returns false on a conflict. An index of -1 means
  /// that the item did not fit in the merged list.
  bool mergeNumberAt(Offset at, BaseOursTheirs<int> values, int& merged) const {
    merged = values.ours;
    const bool agreed = mergeAt(at, values.base, merged, values.theirs) && merged >= 0;
    if (merged < 0) merged = std::max(values.ours, 0);
    return agreed;
  }

  /// Merges all layers of one hex, and returns false on a conflict. `swapSides` makes the other side's values win
  /// conflicts, and is allowed only if both sides' maps contain the hex.
  bool mergeCell(Offset at, const MergeIndexRemap& terrains, HexCell& merged, bool swapSides = false) const {
    const HexCell base = seen_.base.grid.at(at);
    HexCell theirs = seen_.theirs.grid.at(at);
    merged = seen_.ours.grid.at(at);
    BaseOursTheirs<int> numbers = terrains.of({base.terrain, merged.terrain, theirs.terrain});
    if (swapSides) std::swap(merged, theirs);
    if (swapSides && numbers.theirs >= 0) std::swap(numbers.ours, numbers.theirs);
    int terrain = 0;
    bool agreed = mergeNumberAt(at, numbers, terrain);
    if (base != theirs || merged != base) {
      // Water depth and bridge height are relative to the elevation, so the three are merged as one value.
      const auto heightsOf = [](const HexCell& cell) { return std::tuple(cell.elevation, cell.water, cell.bridge); };
      auto heights = heightsOf(merged);
      agreed = mergeAt(at, heightsOf(base), heights, heightsOf(theirs)) && agreed;
      for (const CellLayer& layer : std::span(kLayers).subspan(1)) {
        int value = layer.get(merged);
        const bool alike = mergeAt(at, layer.get(base), value, layer.get(theirs));
        // Each bit of a hex's `roads` is a road in one direction, so the bits are merged independently.
        if (!alike && layer.name == "roads") value = (value & theirs.roads) | ((value | theirs.roads) & ~base.roads);
        agreed = agreed && (alike || layer.name == "roads");
        layer.set(merged, value);
      }
      std::tie(merged.elevation, merged.water, merged.bridge) = heights;
    }
    merged.terrain = static_cast<std::uint8_t>(terrain);
    return agreed;
  }

  /// Records a merge conflict for each connected patch of `cells`. `theirsAt` describes the other side's version of a
  /// hex for the message, and `collect` stores that version so that the user can choose it later.
  void noteCells(const GridShape& shape, const CellSet& cells, const std::string& owner,
                 const std::function<std::string(Offset)>& theirsAt,
                 const std::function<void(Offset, ConflictHexValueCollector&)>& collect, const Progress& progress) {
    for (CellSet& patch : patchesOf(shape, cells, kMostPatches, progress)) {
      const Offset first = firstOf(patch);
      const int count = patch.size();
      ConflictHexValueCollector theirs;
      if (count <= roomForTheirHexes_) {
        roomForTheirHexes_ -= count;
        forEachIn(patch, [&](Offset at) { collect(at, theirs); });
      }
      conflict(fmt::format("{}both changed {} {}; at {} theirs has {}", owner, count, count == 1 ? "hex" : "hexes",
                           shortForm(first), theirsAt(first)),
               std::move(patch), theirs.take());
    }
  }

  void mergeGrid(Map& map, const Progress& progress) {
    const MergedList palette = mergeList<PaletteEntry>(
        {*seen_.base.palette, *seen_.ours.palette, *seen_.theirs.palette}, rowOf(&Map::palette), {});
    const MergeIndexRemap terrains{palette.newIndices};
    const CellSet all(map.grid.bounds());
    const CellSet disputed = mergeCells(
        map.grid, all, [&](Offset at, HexCell& cell) { return mergeCell(at, terrains, cell); },
        partOf(progress, 0, 0.6));
    map.grid = joinRoads(map.grid, all);
    const auto theirsAt = [&](Offset at) {
      const HexCell& theirs = seen_.theirs.grid.at(at);
      std::string text = titleOf("terrain", (*seen_.theirs.palette)[theirs.terrain]);
      for (const CellLayer& layer : std::span(kLayers).subspan(1)) {
        if (layer.get(theirs) != layer.get(map.grid.at(at)))
          text += fmt::format(", {} {}", layer.name, layer.get(theirs));
      }
      return text;
    };
    const auto collect = [&](Offset at, ConflictHexValueCollector& values) {
      // Merging a hex with the sides swapped gives the other side's value for each layer in conflict, and keeps our
      // changes to the remaining layers.
      HexCell theirs;
      mergeCell(at, terrains, theirs, frames_.ours.contains({at.col + frame_.begin.col, at.row + frame_.begin.row}));
      if (theirs.terrain != map.grid.at(at).terrain)
        values.add({"layers", "terrain"}, palette.items[theirs.terrain].uid.text, at);
      for (const CellLayer& layer : std::span(kLayers).subspan(1)) {
        if (layer.name != "roads" && layer.get(theirs) != layer.get(map.grid.at(at)))
          values.add({"layers", std::string(layer.name)}, std::to_string(layer.get(theirs)), at);
      }
    };
    noteCells(map.grid.shape(), disputed, "", theirsAt, collect, partOf(progress, 0.6, 0.9));
    map.palette =
        itemsInUse(palette, 0, map.grid, [](auto& cell) -> auto& { return cell.terrain; }, partOf(progress, 0.9, 1));
  }

  Fog mergedFog(const Progress& progress) {
    const auto within = [&](CellRect frame) { return movedBy(frame, {-frame_.begin.col, -frame_.begin.row}); };
    const auto [fog, disputed] =
        mergeFog(seen_, {within(frames_.base), within(frames_.ours), within(frames_.theirs)}, partOf(progress, 0, 0.7));
    for (CellSet& patch : patchesOf(seen_.ours.grid.shape(), disputed, kMostPatches, partOf(progress, 0.7, 1))) {
      const int count = patch.size();
      conflicts.push_back({fmt::format("one side revealed {} {} that the other changed under the fog; the fog stays",
                                       count, count == 1 ? "hex" : "hexes"),
                           std::move(patch)});
    }
    return fog;
  }

  /// Merges the regions and the per-hex values of a data field. `merged` starts as a copy of our side's version.
  void mergeField(const Field& base, const Field& ours, const Field& theirs, Field& merged, const Progress& progress) {
    const MapPartBeingMerged owner{titleOf("field", merged), {"fields", merged.uid.text}};
    const MergedList regions =
        mergeList<Region>({*base.regions, *ours.regions, *theirs.regions}, rowOf(&Field::regions), owner);
    const MergeIndexRemap numbers{regions.newIndices, merged.numeric() ? INT_MAX : 1};
    const auto mergeOne = [&](Offset at, FieldValue& cell) {
      int value = 0;
      const bool agreed = mergeNumberAt(at, numbers.of({base.cells.at(at), cell, theirs.cells.at(at)}), value);
      cell = static_cast<FieldValue>(value);
      return agreed;
    };
    const CellSet disputed = mergeCells(merged.cells, paintedChunks(ours.cells) | paintedChunks(theirs.cells), mergeOne,
                                        partOf(progress, 0, 0.6));
    const auto collect = [&, path = owner.then("cells").path](Offset at, ConflictHexValueCollector& values) {
      const int value = merged.numeric() ? theirs.at(at) : numbers.of({0, 0, theirs.at(at)}).theirs;
      if (merged.numeric()) values.add(path, std::to_string(value), at);
      if (!merged.numeric() && value >= 0) values.add(path, value == 0 ? "" : regions.items[value - 1].uid.text, at);
    };
    noteCells(
        merged.cells.shape(), disputed, owner.prefix(),
        [&](Offset at) { return jsonString(valueText(theirs, theirs.at(at))); }, collect, partOf(progress, 0.6, 0.9));
    merged.regions = itemsInUse(regions, 1, merged.cells, std::identity(), partOf(progress, 0.9, 1));
  }

  Fields mergeFields(const Progress& progress) {
    const BaseOursTheirs<const Fields&> all{*seen_.base.fields, *seen_.ours.fields, *seen_.theirs.fields};
    const MergedList list = mergeList<Field>(all, rowOf(&Map::fields), {}, partOf(progress, 0, 0.3));
    const Field blank{.cells = FieldCells(seen_.ours.grid.shape())};
    const double each = 0.7 / std::max(1.0, static_cast<double>(list.kept));
    Fields fields;
    for (int index = 0; std::cmp_less(index, list.kept); ++index) {
      const auto [base, ours, theirs] = list.origins[index];
      Field field = list.items[index];
      if (ours >= 0 && theirs >= 0)
        mergeField(base >= 0 ? all.base[base] : blank, all.ours[ours], all.theirs[theirs], field,
                   partOf(progress, 0.3 + (index * each), 0.3 + ((index + 1) * each)));
      if (std::string name = freeFieldName(fields, index, field.name); name != field.name) {
        conflict(fmt::format("{}: another has its name, so it is now {}", titleOf("field", field), jsonString(name)));
        field.name = std::move(name);
      }
      fields.push_back(std::move(field));
    }
    return fields;
  }

  BaseOursTheirs<CellRect> frames_;  ///< The area that each version of the map covers, in the merge base's coordinates.
  CellRect frame_;                   ///< The area that the merged map covers, in the merge base's coordinates.
  BaseOursTheirs<Map> seen_;         ///< The map's three versions, each cropped or grown to the merged map's area.
  /// The remaining budget of conflicting hexes for which the merged map may store the other side's values.
  int roomForTheirHexes_ = 200'000;
};

}  // namespace

MergeResult mergeMaps(const Map& base, const Map& ours, const Map& theirs, const Progress& progress) {
  if (ours == theirs || theirs == base) return {ours};
  // Even if our map is unchanged, the other side's cannot be taken as it is when ours has fog of war, because any hexes
  // that they added must be hidden.
  if (ours == base && !ours.fog.any()) return {theirs};
  return MapMerger().merge(withUids(base), withUids(ours), withUids(theirs), progress);
}

Map withConflictsListed(const MergeResult& merged) {
  constexpr std::size_t kMostConflicts = 1000;
  constexpr int kMostHexesShown = 1000;
  MergeConflicts conflicts = merged.conflicts;
  conflicts.insert(conflicts.end(), merged.map.conflicts->begin(), merged.map.conflicts->end());
  conflicts.resize(std::min(conflicts.size(), kMostConflicts));
  for (MergeConflict& conflict : conflicts) {
    int count = 0;
    forEachIn(std::exchange(conflict.cells, {}), [&](Offset at) {
      if (count++ < kMostHexesShown) conflict.cells.insert(at);
    });
  }
  Map map = merged.map;
  map.conflicts = std::move(conflicts);
  return map;
}

}  // namespace hexmap
