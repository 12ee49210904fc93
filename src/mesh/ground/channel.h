#pragma once

#include "map/landscape.h"
#include "mesh/ground/tops.h"

// The shape of a river's channel, for the ground that it is cut into and the water that it holds.
//
// A channel takes the middle half of an edge and runs straight in to a *hub*, a ring with a point toward each corner.
// The ring is wide where a channel joins it and narrow elsewhere, so one rule gives sources, bends and confluences.

namespace hexmap {

struct Channel {
  static constexpr float kDepth = 0.9F;     ///< In levels.
  static constexpr float kSurface = 0.22F;  ///< Below the banks.
  static constexpr float kBank = 0.25F;     ///< Along the edge, from either end.
  static constexpr float kBed = 0.36F;
};

/// Where a channel crosses an edge, clockwise: bank, bed, bed, bank.
using Mouth = std::array<Vertex, 4>;

inline Vertex asRiverBed(const Vertex& vertex) {
  return {lowered(vertex, Channel::kDepth).position, blend(vertex.colour, vertexColour(rgb(0x6b5a48)), 190)};
}

inline Mouth mouthOf(RimView rim, int direction) {
  return {edgePoint(rim, direction, Channel::kBank), asRiverBed(edgePoint(rim, direction, Channel::kBed)),
          asRiverBed(edgePoint(rim, direction, 1 - Channel::kBed)), edgePoint(rim, direction, 1 - Channel::kBank)};
}

/// Whether either edge beside corner `k` is in `edges`.
constexpr bool besideCorner(unsigned edges, int k) { return hasEdge(edges, k) || hasEdge(edges, k - 1); }

/// How far toward corner `k` the hub's bank lies, as a share of the way from the centre.
constexpr float hubReach(unsigned edges, int k) {
  if (besideCorner(edges, k)) return 1 - (2 * Channel::kBank);
  return std::has_single_bit(edges) ? 0.42F : 0.28F;
}

}  // namespace hexmap
