#pragma once

#include <array>

#include "mesh/mesh.h"

// The points of the ground. Every mesher takes them from here, which is what makes shared points identical.

namespace hexmap {

/// Rounds a length below 64 to a multiple of 2^-16, by adding a number whose last digit is worth just that.
inline float snapped(float length) { return (length + 192.0F) - 192.0F; }

/// Blends sRGB values, with `weight` from 0 (all `from`) to 256 (all `to`). Two channels share each multiplication.
constexpr VertexColour blend(VertexColour from, VertexColour to, unsigned weight) {
  constexpr VertexColour kLanes = 0x00ff00ff;
  constexpr VertexColour kHalves = 0x00800080;
  const VertexColour even = ((from & kLanes) * (256 - weight)) + ((to & kLanes) * weight) + kHalves;
  const VertexColour odd = (((from >> 8) & kLanes) * (256 - weight)) + (((to >> 8) & kLanes) * weight) + kHalves;
  return ((even >> 8) & kLanes) | (odd & ~kLanes);
}

/// How far a point lies along the way from one top to another.
struct Fraction {
  float across;
  float up;
  unsigned weight;  ///< `across` in 256ths, for the colour.
};

constexpr Fraction fraction(float across, float up) {
  return {across, up, (static_cast<unsigned>(across * 512) + 1) / 2};
}

/// Always go from the lower point to the higher: the reverse rounds differently.
inline Vertex pointBetween(const Vertex& low, const Vertex& high, Fraction way) {
  const glm::vec3 span = high.position - low.position;
  return {low.position + glm::vec3(snapped(span.x * way.across), span.y * way.up, snapped(span.z * way.across)),
          blend(low.colour, high.colour, way.weight)};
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

  int count;
  std::array<Fraction, std::size_t{2} * Style::kMaxTerraces> points{};
};

/// Places the corners of cells' tops in a mesh.
class Tops {
 public:
  Tops(const Map& map, glm::vec2 origin) : layout_(map.grid.layout()), palette_(map.palette->data()), origin_(origin) {
    // Half a corner is still a multiple of 2^-16, so opposite corners stay exact mirror images.
    const float size = 2 * snapped(static_cast<float>(map.style.solidFactor) / 2);
    for (int k = 0; k < kDirections; ++k) corners_[k] = latticeCorners(layout_)[k] * size;
  }

  [[nodiscard]] Vertex centre(Offset at, const HexCell& cell) const {
    const glm::vec2 point = latticeCentre(layout_, at) - origin_;
    return {{point.x, cell.level(), point.y}, vertexColour(palette_[cell.terrain].colour)};
  }

  [[nodiscard]] Vertex corner(const Vertex& centre, int k) const {
    return {centre.position + glm::vec3(corners_[k].x, 0, corners_[k].y), centre.colour};
  }

 private:
  Layout layout_;
  const PaletteEntry* palette_;
  glm::vec2 origin_;
  std::array<glm::vec2, kDirections> corners_{};
};

}  // namespace hexmap
