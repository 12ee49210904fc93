#include "team/merge.h"

#include <tuple>

#include "edit/field_edit.h"
#include "map/grid_edit.h"
#include "map/layers.h"
#include "map/reframe.h"
#include "team/alignment.h"
#include "team/diff.h"
#include "team/fog_merge.h"
#include "team/list_merge.h"

namespace hexmap {
namespace {

/// The rectangle around all that `side` has changed or added, by the base's numbers.
CellRect workOf(const Map& base, const Map& side, CellRect frame, const Progress& progress) {
  CellRect work;
  for (const Remark& remark : differenceBetween(base, side, progress).remarks)
    work = around(work, remark.cells.bounds());
  // A difference leaves out the hexes that a resize added. Those start out alike, and in no field.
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

/// A version's numbers for terrains or regions, as the merged list has them. -1 where that has no room.
struct Renumbering {
  const Three<std::vector<int>>& places;
  int first = 0;  ///< The number of the first item. Those below it stay.

  [[nodiscard]] Three<int> of(Three<int> values) const {
    const auto one = [&](const std::vector<int>& table, int value) {
      if (value < first) return value;
      return table[value - first] < 0 ? -1 : table[value - first] + first;
    };
    return {one(places.base, values.base), one(places.ours, values.ours), one(places.theirs, values.theirs)};
  }
};

/// Applies `merge(Offset, Cell&)` to each of `cells`, and returns those for which that returns false.
template <class Grid, class Merge>
CellSet mergeCells(Grid& grid, const CellSet& cells, const Merge& merge, const Progress& progress) {
  // Each chunk is the work of one thread.
  std::map<Offset, CellSet::Mask> masks = cells.chunks();
  for (auto& [chunk, mask] : masks) mask = {};
  const auto mergeOne = [&](Offset at, auto& cell) {
    if (!merge(at, cell)) mark(masks.at(chunkOf(at)), at);
  };
  grid = changeCells(grid, cells, mergeOne, progress);
  CellSet disputed;
  for (const auto& [chunk, mask] : masks) disputed.insert(chunk, mask);
  return disputed;
}

/// The terrains or regions of a merged list. One that a side has removed stays only if the other has painted with it,
/// and `grid` is renumbered to suit. `numberIn(cell)` is a cell's number, which is `first` for the first item.
template <class Item, class Grid, class NumberIn>
std::vector<Item> itemsInUse(const MergedList<Item>& list, std::size_t first, Grid& grid, const NumberIn& numberIn,
                             const Progress& progress) {
  std::vector<Item> items = list.living();
  if (list.kept == list.items.size()) return items;
  std::vector<bool> used(first + list.items.size());
  forEachIn(grid.bounds(), [&](Offset at) { used[numberIn(grid.at(at))] = true; });
  std::vector<std::size_t> numbers(used.size());
  for (std::size_t old = 0; old < used.size(); ++old) {
    numbers[old] = std::min(old, first + items.size());
    if (old >= first + list.kept && used[old]) items.push_back(list.items[old - first]);
  }
  const auto renumber = [&](Offset, auto& cell) {
    auto& number = numberIn(cell);
    number = static_cast<std::remove_reference_t<decltype(number)>>(numbers[number]);
  };
  grid = changeCells(grid, CellSet(grid.bounds()), renumber, progress);
  return items;
}

class MapMerger : ListMerger {
 public:
  static constexpr std::size_t kMostPatches = 500;

  Merged merge(const Map& base, const Map& ours, const Map& theirs, const Progress& progress) && {
    const GridShape shape = chooseFrame(base, ours, theirs, partOf(progress, 0, 0.3));
    seen_ = {seenThrough(base, frames_.base, frame_, shape, partOf(progress, 0.3, 0.33)),
             seenThrough(ours, frames_.ours, frame_, shape, partOf(progress, 0.33, 0.36)),
             seenThrough(theirs, frames_.theirs, frame_, shape, partOf(progress, 0.36, 0.4))};
    Map map = mergeItem(&seen_.base, seen_.ours, seen_.theirs, "the map");
    mergeValue(seen_.base.style.origin, map.style.origin, seen_.theirs.style.origin);
    Aids aids = mergeItem(&*seen_.base.aids, *seen_.ours.aids, *seen_.theirs.aids, "the map");
    aids.views = mergeList<SavedView>({seen_.base.aids->views, seen_.ours.aids->views, seen_.theirs.aids->views}, "",
                                      Aids::kMostViews)
                     .living();
    map.aids = std::move(aids);
    const Markers known = markersOfBase();
    map.markers = mergeList<Marker>({known, *seen_.ours.markers, *seen_.theirs.markers}, "", kMaxMarkers).living();
    mergeGrid(map, partOf(progress, 0.4, 0.8));
    map.fields = mergeFields(partOf(progress, 0.8, 0.9));
    map.fog = mergedFog(partOf(progress, 0.9, 1));

    // Each of the two may be sound alone, and not with the other.
    if (const double height = map.style.levelHeight();
        height < Style::kLevelHeight.min || height > Style::kLevelHeight.max) {
      if (map.style != seen_.ours.style)
        conflict("the map: the radius of one side does not suit the height of a level of the other");
      map.style = seen_.ours.style;
    }
    return {std::move(map), std::move(conflicts)};
  }

 private:
  GridShape chooseFrame(const Map& base, const Map& ours, const Map& theirs, const Progress& progress) {
    const Alignment own = alignmentOf(ours, base, partOf(progress, 0, 0.25));
    const Alignment other = alignmentOf(theirs, base, partOf(progress, 0.25, 0.5));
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
    // A side's work takes long to find, and matters only if some of it may be cropped off or misplaced.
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

  /// Without those that they lost only by cropping off hexes which stay. Ours of those then count as added.
  [[nodiscard]] Markers markersOfBase() const {
    const Markers& all = *seen_.base.markers;
    if (liesIn(frame_, frames_.theirs)) return all;
    const CellRect theirs = movedBy(frames_.theirs, {-frame_.begin.col, -frame_.begin.row});
    const std::vector<int> matches = matchKeys(allKeysOf(all), allKeysOf(*seen_.theirs.markers));
    Markers markers;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (matches[i] >= 0 || theirs.contains(all[i].cell)) markers.push_back(all[i]);
    }
    return markers;
  }

  /// What one side has in a cell counts alone if the other has no such cell. Returns false on a conflict.
  template <class Value>
  bool mergeAt(Offset at, const Value& base, Value& ours, const Value& theirs) const {
    const Offset place{at.col + frame_.begin.col, at.row + frame_.begin.row};
    if (!frames_.theirs.contains(place)) return true;
    if (frames_.ours.contains(place)) return mergeValue(base, ours, theirs);
    ours = theirs;
    return true;
  }

  /// The same for a number that may have found no room.
  bool mergeNumberAt(Offset at, Three<int> values, int& merged) const {
    merged = values.ours;
    const bool agreed = mergeAt(at, values.base, merged, values.theirs) && merged >= 0;
    if (merged < 0) merged = std::max(values.ours, 0);
    return agreed;
  }

  bool mergeCell(Offset at, const Renumbering& terrains, HexCell& merged) const {
    const HexCell base = seen_.base.grid.at(at);
    const HexCell theirs = seen_.theirs.grid.at(at);
    merged = seen_.ours.grid.at(at);
    int terrain = 0;
    bool agreed = mergeNumberAt(at, terrains.of({base.terrain, merged.terrain, theirs.terrain}), terrain);
    if (base != theirs || merged != base) {
      // Water and decks are measured from the ground, so the three mean something only together.
      const auto heightsOf = [](const HexCell& cell) { return std::tuple(cell.elevation, cell.water, cell.bridge); };
      auto heights = heightsOf(merged);
      agreed = mergeAt(at, heightsOf(base), heights, heightsOf(theirs)) && agreed;
      for (const Layer& layer : std::span(kLayers).subspan(1)) {
        int value = layer.get(merged);
        const bool alike = mergeAt(at, layer.get(base), value, layer.get(theirs));
        // Each road is a thing of its own.
        if (!alike && layer.name == "roads") value = (value & theirs.roads) | ((value | theirs.roads) & ~base.roads);
        agreed = agreed && (alike || layer.name == "roads");
        layer.set(merged, value);
      }
      std::tie(merged.elevation, merged.water, merged.bridge) = heights;
    }
    merged.terrain = static_cast<std::uint8_t>(terrain);
    return agreed;
  }

  void noteCells(const GridShape& shape, const CellSet& cells, const std::string& owner,
                 const std::function<std::string(Offset)>& theirsAt, const Progress& progress) {
    for (CellSet& patch : patchesOf(shape, cells, kMostPatches, progress)) {
      const Offset first = firstOf(patch);
      const int count = patch.size();
      conflicts.push_back({fmt::format("{}both changed {} {}; at {} theirs has {}", owner, count,
                                       count == 1 ? "hex" : "hexes", shortForm(first), theirsAt(first)),
                           std::move(patch)});
    }
  }

  void mergeGrid(Map& map, const Progress& progress) {
    const MergedList palette =
        mergeList<PaletteEntry>({*seen_.base.palette, *seen_.ours.palette, *seen_.theirs.palette}, "", kMaxPaletteSize);
    const Renumbering terrains{palette.places};
    const CellSet all(map.grid.bounds());
    const CellSet disputed = mergeCells(
        map.grid, all, [&](Offset at, HexCell& cell) { return mergeCell(at, terrains, cell); },
        partOf(progress, 0, 0.6));
    map.grid = joinRoads(map.grid, all);
    const auto theirsAt = [&](Offset at) {
      const HexCell& theirs = seen_.theirs.grid.at(at);
      std::string text = titleOf((*seen_.theirs.palette)[theirs.terrain]);
      for (const Layer& layer : std::span(kLayers).subspan(1)) {
        if (layer.get(theirs) != layer.get(map.grid.at(at)))
          text += fmt::format(", {} {}", layer.name, layer.get(theirs));
      }
      return text;
    };
    noteCells(map.grid.shape(), disputed, "", theirsAt, partOf(progress, 0.6, 0.9));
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

  /// `merged` has the cells and the regions of ours.
  void mergeField(const Field& base, const Field& ours, const Field& theirs, Field& merged, const Progress& progress) {
    const std::string owner = titleOf(merged) + ": ";
    const MergedList regions = mergeList<Region>({*base.regions, *ours.regions, *theirs.regions}, owner, kMaxRegions);
    const Renumbering numbers{regions.places, merged.numeric() ? INT_MAX : 1};
    const auto mergeOne = [&](Offset at, FieldValue& cell) {
      int value = 0;
      const bool agreed = mergeNumberAt(at, numbers.of({base.cells.at(at), cell, theirs.cells.at(at)}), value);
      cell = static_cast<FieldValue>(value);
      return agreed;
    };
    const CellSet disputed = mergeCells(merged.cells, paintedChunks(ours.cells) | paintedChunks(theirs.cells), mergeOne,
                                        partOf(progress, 0, 0.6));
    noteCells(
        merged.cells.shape(), disputed, owner, [&](Offset at) { return jsonString(valueText(theirs, theirs.at(at))); },
        partOf(progress, 0.6, 0.9));
    merged.regions = itemsInUse(regions, 1, merged.cells, std::identity(), partOf(progress, 0.9, 1));
  }

  Fields mergeFields(const Progress& progress) {
    const Three<const Fields&> all{*seen_.base.fields, *seen_.ours.fields, *seen_.theirs.fields};
    const MergedList list = mergeList<Field>(all, "", kMaxFields, partOf(progress, 0, 0.3));
    const Field blank{.cells = FieldCells(seen_.ours.grid.shape())};
    const double each = 0.7 / std::max(1.0, static_cast<double>(list.kept));
    Fields fields;
    for (int index = 0; std::cmp_less(index, list.kept); ++index) {
      const auto [base, ours, theirs] = list.slots[index];
      Field field = list.items[index];
      if (ours >= 0 && theirs >= 0)
        mergeField(base >= 0 ? all.base[base] : blank, all.ours[ours], all.theirs[theirs], field,
                   partOf(progress, 0.3 + (index * each), 0.3 + ((index + 1) * each)));
      if (std::string name = freeFieldName(fields, index, field.name); name != field.name) {
        conflict(fmt::format("{}: another has its name, so it is now {}", titleOf(field), jsonString(name)));
        field.name = std::move(name);
      }
      fields.push_back(std::move(field));
    }
    return fields;
  }

  Three<CellRect> frames_;  ///< By the base's numbers, like the next.
  CellRect frame_;
  Three<Map> seen_;  ///< Through that.
};

}  // namespace

Merged mergeMaps(const Map& base, const Map& ours, const Map& theirs, const Progress& progress) {
  if (ours == theirs || theirs == base) return {ours};
  // Hexes that they added to a fogged map must come under its fog.
  if (ours == base && !ours.fog.any()) return {theirs};
  return MapMerger().merge(base, ours, theirs, progress);
}

}  // namespace hexmap
