#pragma once

#include "mesh/ground/top_plan.h"
#include "mesh/landscape/patch.h"

namespace hexmap {

/// The roads of one top, in its plan.
struct RoadPlan {
  /// A stretch of an arc.
  struct Course {
    Arc arc;
    glm::vec2 halfWidths;  ///< At the arc's two ends, with the verge.
    float from = 0;
    float to = 1;

    /// `share` is of the stretch.
    [[nodiscard]] float along(float share) const { return glm::mix(from, to, share); }
    [[nodiscard]] float halfWidthAt(float t) const { return glm::mix(halfWidths.x, halfWidths.y, t); }
  };

  std::vector<Course> courses;
  float square = 0;                                      ///< The radius of the open place in the middle.
  std::vector<std::pair<glm::vec2, glm::vec2>> bridges;  ///< Over its river, from bank to bank.

  /// What the roads take up, and a little of them beyond the rim.
  [[nodiscard]] Capsules room() const;
};

/// `site` must be inside the patch. Roads on a deck are not on the top.
RoadPlan roadPlanOf(const Patch& patch, const Site& site);

/// Appends the roads that lie on the ground. The fourth byte of a vertex goes from 0 to 255 across its road.
void addRoads(const Patch& patch, const Site& site, Mesh& mesh);

}  // namespace hexmap
