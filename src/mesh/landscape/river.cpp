#include "mesh/ground/channel.h"
#include "mesh/landscape/water.h"

namespace hexmap {
namespace {

/// Rivers take the colour of water this deep, in levels.
constexpr float kRiverLook = 1.3F;

/// The water under a point of the bank.
Vertex riverAt(const Vertex& bank, float along, float across, float ripples = 1) {
  return {lowered(bank, Channel::kSurface).position, packed({kRiverLook, ripples, along, across})};
}

/// Across the mouth of an edge, as seen from the cell's centre; or from outside, if `entering`.
Rung rungAt(const Site& site, int direction, float along, bool entering) {
  const Vertex first = edgePoint(site.rim, direction, Channel::kBank);
  const Vertex second = edgePoint(site.rim, direction, 1 - Channel::kBank);
  return {riverAt(entering ? second : first, along, -1), riverAt(entering ? first : second, along, 1)};
}

/// Closes a channel that leaves the map.
void addRimFace(const Site& site, int direction, Mesh& mesh) {
  const Mouth mouth = mouthOf(site.rim, direction);
  const Fraction waterLine = fraction(Channel::kSurface / Channel::kDepth, Channel::kSurface / Channel::kDepth);
  const auto face = [](const Vertex& place) {
    return Vertex{place.position, packed({.depth = 2 * kRiverLook, .along = 1})};
  };
  addPolygon(mesh, {face(pointBetween(mouth[0], mouth[1], waterLine)),
                    face(pointBetween(mouth[3], mouth[2], waterLine)), face(mouth[2]), face(mouth[1])});
}

}  // namespace

void addRivers(const Patch& patch, Mesh& mesh) {
  const float toEdge = static_cast<float>(patch.map().style.solidFactor) / 2;
  patch.forEachSite([&](const Site& site) {
    if (site.rivers == 0) return;
    const Vertex centre = centreOf(site.rim);
    for (int d = 0; d < kDirections; ++d) {
      // `distance` is from the centre, in steps from cell to cell.
      const auto along = [&](float distance) { return flowsToward(site.cell, d) ? distance : 1 - distance; };
      const bool channel = hasEdge(site.rivers, d);
      const Rung mouth = rungAt(site, d, along(toEdge), false);
      // In a lake the channel is only a furrow in its bed.
      if (site.cell.water == 0 && !site.fog) {
        const auto hub = [&](int k, float across) {
          return riverAt(levelBetween(centre, site.corner(k), hubReach(site.rivers, k)), along(toEdge / 2), across,
                         channel ? 1 : 0);
        };
        addPolygon(mesh, {riverAt(centre, along(0), 0, 0), hub(d + 1, 1), hub(d, -1)});
        if (channel) addPolygon(mesh, {hub(d, -1), hub(d + 1, 1), mouth.right, mouth.left});
        if (channel && !patch.next(site, d).onMap) addRimFace(site, d, mesh);
      }
      if (const Site& next = patch.next(site, d);
          channel && d < 3 && next.onMap && (site.cell.water == 0 || next.cell.water == 0)) {
        addStrip(mesh, patch.terraces(), mouth, rungAt(next, opposite(d), along(1 - toEdge), true),
                 next.cell.level() - site.cell.level());
      }
    }
  });
}

}  // namespace hexmap
