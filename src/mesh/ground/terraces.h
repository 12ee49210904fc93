#pragma once

#include <array>
#include <bit>

#include "mesh/mesh.h"

// The points between tops. Every mesher takes them from here, which is what makes shared points identical.

namespace hexmap {

/// A vertex in one register of the processor: x, y, z, and 0 in place of the colour.
using Lanes = float __attribute__((vector_size(16)));
using LaneBits = std::uint32_t __attribute__((vector_size(16)));

inline Lanes lanesOf(const Vertex& vertex) {
  return std::bit_cast<Lanes>(std::bit_cast<LaneBits>(vertex) & LaneBits{~0U, ~0U, ~0U, 0});
}
inline Vertex vertexFrom(Lanes lanes, VertexColour colour) {
  return std::bit_cast<Vertex>(std::bit_cast<LaneBits>(lanes) | LaneBits{0, 0, 0, colour});
}

/// Adding this to a length below 64 and taking it off again rounds the length to a multiple of 2^-16, the worth of its
/// last digit.
inline constexpr float kSnap = 192;
inline float snapped(float length) { return (length + kSnap) - kSnap; }

/// The four bytes of a colour, each in 16 bits of its own, so that one multiplication scales them all.
constexpr std::uint64_t spreadOut(VertexColour colour) {
  return (colour | (std::uint64_t{colour} << 24U)) & 0x00ff00ff00ff00ffU;
}

/// Blends sRGB values, with `weight` from 0 (all `from`) to 256 (all `to`).
constexpr VertexColour blendSpread(std::uint64_t from, std::uint64_t to, unsigned weight) {
  const std::uint64_t sum = (((from << 8U) + 0x0080008000800080U + ((to - from) * weight)) >> 8U) & 0x00ff00ff00ff00ffU;
  return static_cast<VertexColour>(sum | (sum >> 24U));
}
constexpr VertexColour blend(VertexColour from, VertexColour to, unsigned weight) {
  return blendSpread(spreadOut(from), spreadOut(to), weight);
}

/// How far a point lies along the way from one top to another.
struct Fraction {
  Lanes shares;     ///< Across, up, across.
  unsigned weight;  ///< The share across in 256ths, for the colour.
};

/// A point beyond either end has that end's colour.
constexpr Fraction fraction(float across, float up) {
  return {Lanes{across, up, across, 0}, (static_cast<unsigned>(std::clamp(across, 0.0F, 1.0F) * 512) + 1) / 2};
}

/// The way between two points. Ground always goes from the lower to the higher: the reverse rounds differently.
class Span {
 public:
  Span(const Vertex& low, const Vertex& high)
      : start_(lanesOf(low)),
        length_(lanesOf(high) - start_),
        from_(spreadOut(low.colour & kChannels)),
        to_(spreadOut(high.colour & kChannels)),
        fromSurface_(low.colour & ~kChannels),
        toSurface_(high.colour & ~kChannels) {}

  [[nodiscard]] Vertex at(const Fraction& way) const {
    constexpr Lanes kSnapAcross{kSnap, 0, kSnap, 0};
    return vertexFrom(start_ + (((length_ * way.shares) + kSnapAcross) - kSnapAcross),
                      // Materials do not blend: the nearer one counts.
                      blendSpread(from_, to_, way.weight) | (way.weight < 128 ? fromSurface_ : toSurface_));
  }

 private:
  static constexpr VertexColour kChannels = 0xffffff;

  Lanes start_;
  Lanes length_;
  std::uint64_t from_;
  std::uint64_t to_;
  VertexColour fromSurface_;
  VertexColour toSurface_;
};

inline Vertex pointBetween(const Vertex& low, const Vertex& high, const Fraction& way) {
  return Span(low, high).at(way);
}

/// The profile of a slope, without its two ends. It climbs to each even point and stays level to the next.
struct Terraces {
  explicit Terraces(int terracesPerSlope) : count(2 * terracesPerSlope) {
    for (int i = 0; i < count; ++i) {
      const int tread = (i / 2) + 1;
      points[i] = fraction(static_cast<float>(i + 1) / static_cast<float>(count + 1),
                           static_cast<float>(tread) / static_cast<float>(terracesPerSlope + 1));
    }
  }

  /// Calls `visit` for each point after `from` on the way to `to`, which is `rise` levels higher, ending with `to`.
  template <class Visit>
  void walk(const Vertex& from, const Vertex& to, int rise, const Visit& visit) const {
    for (int i = 0; i < count && (rise == 1 || rise == -1); ++i) {
      visit(rise > 0 ? pointBetween(from, to, points[i]) : pointBetween(to, from, points[count - 1 - i]));
    }
    visit(to);
  }

  int count;
  std::array<Fraction, std::size_t{2} * Style::kMaxTerraces> points{};
};

}  // namespace hexmap
