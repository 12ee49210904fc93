#pragma once

#include "mesh/ground/tops.h"
#include "plan/geometry.h"

namespace hexmap {

/// The outline of a cell's flat top, taken from its mesh vertices. It converts 2D points in the cell to mesh vertices.
class MeshedHexTop : public HexTopOutline {
 public:
  MeshedHexTop(HexTopCornersView rim, Layout layout) : centre_(centreOf(rim)), unit_(latticeUnit(layout)) {
    for (int k = 0; k < kDirections; ++k)
      corners[k] = glm::vec2(rim[k].position.x - centre_.position.x, rim[k].position.z - centre_.position.z) * unit_;
  }

  [[nodiscard]] Vertex vertexAt(glm::vec2 point) const {
    return {centre_.position + glm::vec3(snapped(point.x / unit_.x), 0, snapped(point.y / unit_.y)), centre_.colour};
  }

 private:
  Vertex centre_;
  glm::vec2 unit_;
};

}  // namespace hexmap
