#pragma once

#include "format/json_reader.h"
#include "map/colour.h"
#include "theme/model.h"

namespace hexmap {

// A theme can build a model from boxes and lathed shapes instead of loading a file. docs/themes.md describes these
// solids.

struct ModelPrimitive {
  static constexpr int kFinest = 2;

  // A solid has exactly one of `box`, `lathe` and `use`.
  std::optional<glm::vec3> box;
  /// The profile of a lathed shape, as a radius and a height for each ring from the bottom up.
  std::vector<glm::vec2> lathe;
  std::string use;  ///< The name of an earlier model, which this solid copies.

  glm::vec2 taper{1};  ///< The size of a box's top, as fractions of its width and depth.
  int sides = 6;
  float twist = 0;  ///< How far each ring is turned against the ring below, as a fraction of one side.
  float rough = 0;  ///< How far the points of a ring are displaced at random, as a fraction of its radius.
  bool smooth = false;

  /// Each band of a lathed shape has a colour. The last colour is used for all further bands.
  std::vector<std::string> colours;
  std::string top;  ///< The solid's colour fades to this colour at its top.
  bool glow = false;

  // The following transforms are applied in the order in which they are listed.
  glm::vec3 scale{1};
  float lean = 0;  ///< The solid leans toward +x by this many degrees.
  float turn = 0;  ///< The solid is turned clockwise by this many degrees.
  glm::vec3 at{};
  glm::vec4 row{1, 0, 0, 0};  ///< The number of copies in a row, followed by the x, y and z of the step between them.
  int around = 1;  ///< The number of copies of the whole row, spaced evenly around the model's vertical axis.

  glm::ivec2 detail{0, kFinest};  ///< The coarsest and the finest level of detail that include this solid.
};

std::vector<ModelPrimitive> readSolids(JsonReader& json, JsonValue array, const std::string& what);

/// Looks up the named colours and the earlier models that a solid refers to.
struct SolidNameLookup {
  std::function<std::optional<Colour>(const std::string&)> paint;
  /// Returns null unless the named model is made of solids too.
  std::function<const ModelGeometry*(const std::string&)> model;
};

/// Builds a model's triangles from its solids. It subtracts their number from `budget`, and fails if the budget runs
/// out.
Result<ModelGeometry> sculpt(const std::vector<ModelPrimitive>& solids, const SolidNameLookup& names, int& budget);

}  // namespace hexmap
