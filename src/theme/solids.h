#pragma once

#include "format/json_reader.h"
#include "map/colour.h"
#include "theme/model.h"

namespace hexmap {

// Models that a theme spells out as simple solids. docs/themes.md describes them.

struct Solid {
  static constexpr int kFinest = 2;

  // It is one of these three.
  std::optional<glm::vec3> box;
  std::vector<glm::vec2> lathe;  ///< Rings from the bottom up: a radius and a height each.
  std::string use;               ///< An earlier model.

  glm::vec2 taper{1};  ///< The top of a box, as shares of its width and depth.
  int sides = 6;
  float twist = 0;  ///< From one ring to the next, in sides.
  float rough = 0;  ///< How far the points of rings stray, as a share of their radius.
  bool smooth = false;

  std::vector<std::string> colours;  ///< One for each band of a lathe; the last goes on.
  std::string top;                   ///< The colour fades to this at the top.
  bool glow = false;

  // In the order in which they apply.
  glm::vec3 scale{1};
  float lean = 0;  ///< Toward +x, in degrees.
  float turn = 0;  ///< Clockwise.
  glm::vec3 at{};
  glm::vec4 row{1, 0, 0, 0};  ///< A count, and the step from one copy to the next.
  int around = 1;             ///< Copies of all that, turned about the model's middle.

  glm::ivec2 detail{0, kFinest};  ///< The levels that have it, from the coarsest.
};

using Solids = std::vector<Solid>;

Solids readSolids(JsonReader& json, JsonValue array, const std::string& what);

/// What solids may name.
struct SolidNames {
  std::function<std::optional<Colour>(const std::string&)> paint;
  std::function<const Geometry*(const std::string&)> model;  ///< Null unless it is made of solids too.
};

/// Takes its triangles off `budget`, and fails if that runs out.
Result<Geometry> sculpt(const Solids& solids, const SolidNames& names, int& budget);

}  // namespace hexmap
