#pragma once

#include <array>
#include <bit>

#include "mesh/mesh.h"

// All mesh builders interpolate between neighbouring cells with this file, so the vertices that they share are
// identical.

namespace hexmap {

/// Four floats in one SIMD register. For a vertex they are x, y, z, and 0 in place of the colour.
using Float4 = float __attribute__((vector_size(16)));
using Uint4 = std::uint32_t __attribute__((vector_size(16)));

inline Float4 float4Of(const Vertex& vertex) {
  return std::bit_cast<Float4>(std::bit_cast<Uint4>(vertex) & Uint4{~0U, ~0U, ~0U, 0});
}
inline Vertex vertexFrom(Float4 position, VertexColour colour) {
  return std::bit_cast<Vertex>(std::bit_cast<Uint4>(position) | Uint4{0, 0, 0, colour});
}

/// Adding this number to a length below 64 and subtracting it again rounds the length to a multiple of 2^-16.
inline constexpr float kSnap = 192;
inline float snapped(float length) { return (length + kSnap) - kSnap; }

/// Gives each of a colour's four bytes 16 bits of its own, so that one multiplication scales them all.
constexpr std::uint64_t spreadOut(VertexColour colour) {
  return (colour | (std::uint64_t{colour} << 24U)) & 0x00ff00ff00ff00ffU;
}

/// Blends two sRGB colours that `spreadOut` has widened. `weight` goes from 0 (all `from`) to 256 (all `to`).
constexpr VertexColour blendSpread(std::uint64_t from, std::uint64_t to, unsigned weight) {
  const std::uint64_t sum = (((from << 8U) + 0x0080008000800080U + ((to - from) * weight)) >> 8U) & 0x00ff00ff00ff00ffU;
  return static_cast<VertexColour>(sum | (sum >> 24U));
}
constexpr VertexColour blend(VertexColour from, VertexColour to, unsigned weight) {
  return blendSpread(spreadOut(from), spreadOut(to), weight);
}

/// The weights for interpolating a vertex between two other vertices.
struct BlendWeights {
  Float4 shares;    ///< The interpolation factors for x, y and z.
  unsigned weight;  ///< The interpolation factor for colour, in 256ths. It follows the horizontal factor.
};

/// Builds vertex interpolation weights from a horizontal and a vertical factor, each from 0 to 1. Outside that range
/// the position is extrapolated, but the colour is clamped.
constexpr BlendWeights blendWeights(float across, float up) {
  return {Float4{across, up, across, 0}, (static_cast<unsigned>(std::clamp(across, 0.0F, 1.0F) * 512) + 1) / 2};
}

/// Interpolates between two vertices. For the ground mesh, always pass the lower vertex first, since the reverse order
/// rounds differently.
class VertexInterpolator {
 public:
  VertexInterpolator(const Vertex& low, const Vertex& high)
      : start_(float4Of(low)),
        length_(float4Of(high) - start_),
        from_(spreadOut(low.colour & kChannels)),
        to_(spreadOut(high.colour & kChannels)),
        fromSurface_(low.colour & ~kChannels),
        toSurface_(high.colour & ~kChannels) {}

  [[nodiscard]] Vertex at(const BlendWeights& way) const {
    constexpr Float4 kSnapAcross{kSnap, 0, kSnap, 0};
    return vertexFrom(start_ + (((length_ * way.shares) + kSnapAcross) - kSnapAcross),
                      // Materials do not blend, so an interpolated vertex takes the material of the nearer endpoint.
                      blendSpread(from_, to_, way.weight) | (way.weight < 128 ? fromSurface_ : toSurface_));
  }

 private:
  static constexpr VertexColour kChannels = 0xffffff;

  Float4 start_;
  Float4 length_;
  std::uint64_t from_;
  std::uint64_t to_;
  VertexColour fromSurface_;
  VertexColour toSurface_;
};

inline Vertex pointBetween(const Vertex& low, const Vertex& high, const BlendWeights& way) {
  return VertexInterpolator(low, high).at(way);
}

/// The stair-step profile of a terraced slope, without its two ends. It climbs to each even point and stays level to
/// the next.
struct TerraceProfile {
  explicit TerraceProfile(int terracesPerSlope) : count(2 * terracesPerSlope) {
    for (int i = 0; i < count; ++i) {
      const int tread = (i / 2) + 1;
      points[i] = blendWeights(static_cast<float>(i + 1) / static_cast<float>(count + 1),
                               static_cast<float>(tread) / static_cast<float>(terracesPerSlope + 1));
    }
  }

  /// Calls `visit` for each vertex of the slope after `from`, ending with `to`, which is `rise` elevation levels
  /// higher. Only a slope of one level has terraces.
  template <class Visit>
  void walk(const Vertex& from, const Vertex& to, int rise, const Visit& visit) const {
    for (int i = 0; i < count && (rise == 1 || rise == -1); ++i) {
      visit(rise > 0 ? pointBetween(from, to, points[i]) : pointBetween(to, from, points[count - 1 - i]));
    }
    visit(to);
  }

  int count;
  std::array<BlendWeights, std::size_t{2} * GeometryStyle::kMaxTerraces> points{};
};

}  // namespace hexmap
