#include "team/fog_merge.h"

#include <set>

#include "base/find.h"

namespace hexmap {
namespace {

/// Finds the hexes where one side of a merge made a change that the players would see if the hex were revealed.
class PlayerVisibleEditFinder {
 public:
  PlayerVisibleEditFinder(const Map& base, const Map& side) : base_(base), side_(side) {
    std::set<std::pair<Offset, std::string_view>> known;
    for (const Marker& marker : *base.markers) known.emplace(marker.cell, marker.name);
    for (const Marker& marker : *side.markers) {
      if (!isSecret(marker) && !known.contains({marker.cell, marker.name})) newPlaces_.insert(marker.cell);
    }
    for (const Field& field : *side.fields) {
      if (!isWithheld(field)) fields_.emplace_back(findIn(*base.fields, field.name, &Field::name), &field);
    }
  }

  [[nodiscard]] bool changed(Offset at) const {
    HexCell before = base_.grid.at(at);
    HexCell after = side_.grid.at(at);
    const PaletteEntry& was = (*base_.palette)[std::exchange(before.terrain, 0)];
    const PaletteEntry& is = (*side_.palette)[std::exchange(after.terrain, 0)];
    const auto painted = [&](const auto& pair) {
      const auto [old, now] = pair;
      return now->at(at) != 0 && (old == nullptr || valueText(*old, old->at(at)) != valueText(*now, now->at(at)));
    };
    // Two palette entries count as the same terrain if they share a uid or, for files without uids, a name or a colour.
    const bool otherTerrain = was.uid != is.uid && was.name != is.name && was.colour != is.colour;
    return before != after || otherTerrain || newPlaces_.contains(at) || std::ranges::any_of(fields_, painted);
  }

 private:
  const Map& base_;
  const Map& side_;
  CellSet newPlaces_;
  /// For each data field that players can see: its version in the merge base (or null), and its edited version.
  std::vector<std::pair<const Field*, const Field*>> fields_;
};

}  // namespace

MergedFog mergeFog(const BaseOursTheirs<Map>& maps, const BaseOursTheirs<CellRect>& frames, const Progress& progress) {
  const Map& ours = maps.ours;
  const Map& theirs = maps.theirs;
  if (!ours.fog.any() && !theirs.fog.any()) return {};
  const GridShape& shape = ours.grid.shape();
  const auto isNewIn = [&](const Map& side, CellRect frame, Offset at) {
    return frame.contains(at) && side.grid.at(at).absent == 0 &&
           (!frames.base.contains(at) || maps.base.grid.at(at).absent != 0);
  };
  // If the other side hid only some of the hexes that it added, it revealed the rest on purpose.
  const bool theyHidNewHexes = !cellsWhere(shape.bounds(), [&](Offset at) {
                                  return isNewIn(theirs, frames.theirs, at) && theirs.fog.hides(at);
                                }).empty();
  const auto inBoth = [&](Offset at) { return frames.ours.contains(at) && frames.theirs.contains(at); };
  const auto revealedByOne = [&](Offset at) {
    return inBoth(at) && frames.base.contains(at) && maps.base.fog.hides(at) &&
           ours.fog.hides(at) != theirs.fog.hides(at);
  };
  const PlayerVisibleEditFinder ourWork(maps.base, ours);
  const PlayerVisibleEditFinder theirWork(maps.base, theirs);
  MergedFog merged{.disputed = cellsWhere(shape.bounds(), [&](Offset at) {
                     return revealedByOne(at) && (ours.fog.hides(at) ? ourWork : theirWork).changed(at);
                   })};

  const auto hidden = [&](Offset at) {
    if (revealedByOne(at)) return merged.disputed.contains(at);
    const bool newInOurs = isNewIn(ours, frames.ours, at);
    const bool newInTheirs = isNewIn(theirs, frames.theirs, at);
    if (newInTheirs && !newInOurs && ours.fog.any() && !theyHidNewHexes) return true;
    if (newInOurs && !newInTheirs && !ours.fog.any() && !maps.base.fog.any()) return true;
    if (frames.ours.contains(at) != frames.theirs.contains(at))
      return (frames.ours.contains(at) ? ours : theirs).fog.hides(at);
    return ours.fog.hides(at) || theirs.fog.hides(at);
  };
  merged.fog = makeFog(shape, hidden, progress);
  return merged;
}

}  // namespace hexmap
