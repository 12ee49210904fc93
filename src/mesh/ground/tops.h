#pragma once

#include <span>

#include "mesh/ground/irregularity.h"
#include "mesh/ground/terraces.h"
#include "theme/terrain_materials.h"

namespace hexmap {

/// The six corner vertices of a cell's top, which is the level hexagon in the middle of the cell.
using HexTopCorners = std::array<Vertex, kDirections>;
using HexTopCornersView = std::span<const Vertex, kDirections>;

/// Computes the corner vertices of each cell's flat top, displaced by the map's irregularity setting.
class HexTopPlacer {
 public:
  HexTopPlacer(const Map& map, glm::vec2 origin)
      : shape_(map.grid.shape()), style_(map.style), palette_(map.palette->data()), materials_(map), origin_(origin) {
    // Half of a corner's offset from the cell's centre is still a multiple of 2^-16, so opposite corners stay exact
    // mirror images.
    const float size = 2 * snapped(static_cast<float>(map.style.solidFactor) / 2);
    for (int k = 0; k < kDirections; ++k)
      corners_[k] = Float4{latticeCorners(shape_.layout)[k].x * size, 0, latticeCorners(shape_.layout)[k].y * size, 0};
  }

  /// Writes the six corners of a cell's flat top to `rim`. `at` may lie in any repeat of a wrapping map.
  void place(Offset at, const HexCell& cell, std::span<Vertex, kDirections> rim) const {
    const glm::vec2 centre = latticeCentre(shape_.layout, at);
    const Float4 middle{centre.x - origin_.x, static_cast<float>(cell.level()), centre.y - origin_.y, 0};
    const VertexColour colour = vertexColour(palette_[cell.terrain].colour, groundOf(materials_.indexOf(cell.terrain)));
    for (int k = 0; k < kDirections; ++k) rim[k] = vertexFrom(middle + corners_[k], colour);
    if (style_.irregularity == 0) return;
    const float lift = liftOf(style_, shape_.wrapped(at));
    const glm::dvec2 unit = latticeUnit(shape_.layout);
    const glm::dvec2 perUnit = 1.0 / unit;
    const NoiseGridCache& knots = knotsOf(style_.seed);
    const glm::dvec2 pattern = patternOrigin(style_, shape_.layout);
    for (int k = 0; k < kDirections; ++k) {
      // These floating-point sums are exact, so a hex corner gets the same displacement in every repeat of a wrapping
      // map.
      glm::dvec2 corner = glm::dvec2(centre) + glm::dvec2(corners_[k][0], corners_[k][2]);
      if (shape_.wrap) corner.x = glm::mod(corner.x, 1.0 * shape_.width * latticePitch(shape_.layout).x);
      const double share = shape_.wrap ? fadeToSeam(shape_, corner.x * unit.x) : 1;
      const glm::vec2 shift(displacement(style_, knots, (corner + pattern) * unit) * (share * perUnit));
      rim[k] = vertexFrom(middle + corners_[k] + Float4{snapped(shift.x), lift, snapped(shift.y), 0}, colour);
    }
  }

  [[nodiscard]] const TerrainMaterials& materials() const { return materials_; }

  [[nodiscard]] HexTopCorners rimOf(Offset at, const HexCell& cell) const {
    HexTopCorners rim;
    place(at, cell, rim);
    return rim;
  }

 private:
  GridShape shape_;
  GeometryStyle style_;
  const PaletteEntry* palette_;
  TerrainMaterials materials_;
  glm::vec2 origin_;
  std::array<Float4, kDirections> corners_{};
};

inline Vertex centreOf(HexTopCornersView rim) {
  glm::vec3 sum(0);
  for (const Vertex& corner : rim) sum += corner.position - rim[0].position;
  return {rim[0].position + glm::vec3(snapped(sum.x / kDirections), 0, snapped(sum.z / kDirections)), rim[0].colour};
}

/// Interpolates horizontally between two vertices of one cell's flat top. `share` goes from 0 to 1.
inline Vertex levelBetween(const Vertex& from, const Vertex& to, float share) {
  return pointBetween(from, to, blendWeights(share, 0));
}

/// Returns a vertex on the edge of a cell's flat top that faces `direction`. `share` goes from 0 to 1, clockwise.
inline Vertex edgePoint(HexTopCornersView rim, int direction, float share) {
  return levelBetween(rim[direction], rim[(direction + 1) % kDirections], share);
}

inline Vertex lowered(Vertex vertex, float levels) {
  vertex.position.y -= levels;
  return vertex;
}

}  // namespace hexmap
