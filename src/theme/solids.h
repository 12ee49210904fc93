#pragma once

#include "format/json_reader.h"
#include "map/colour.h"
#include "theme/model.h"

namespace hexmap {

// A theme can build a model from primitives, which are boxes and lathed shapes, instead of loading a file. Theme files
// and docs/themes.md call these primitives "solids".

struct ModelPrimitive {
  static constexpr int kFinest = 2;

  // A model primitive sets exactly one of `box`, `lathe` and `use`.
  std::optional<glm::vec3> box;
  /// The profile of a lathed shape, as a radius and a height for each ring from the bottom up.
  std::vector<glm::vec2> lathe;
  std::string use;  ///< The name of a model defined earlier in the theme, which this primitive copies.

  glm::vec2 taper{1};  ///< The size of a box's top, as fractions of its width and depth.
  int sides = 6;
  /// How far each ring of a lathed shape is rotated against the ring below, as a fraction of the angle between two of
  /// its vertices.
  float twist = 0;
  float rough = 0;  ///< The random displacement of a lathed shape's vertices, as a fraction of their ring's radius.
  bool smooth = false;

  /// The colours of a lathed shape, one for each band between two rings, from the bottom up. The last colour is used
  /// for all further bands.
  std::vector<std::string> colours;
  std::string top;  ///< The primitive's colour fades to this colour at its top.
  bool glow = false;

  // A primitive is transformed by `scale`, `lean`, `turn`, `at`, `row` and `around`, in that order.
  glm::vec3 scale{1};
  float lean = 0;  ///< The primitive is tilted toward +x by this many degrees.
  float turn = 0;  ///< The primitive is rotated clockwise about the vertical axis by this many degrees.
  glm::vec3 at{};
  /// Repeats the primitive along a line. It holds the number of copies, then the x, y and z of the step between them.
  glm::vec4 row{1, 0, 0, 0};
  /// Repeats the primitive and its `row` copies this many times, evenly around the model's vertical axis.
  int around = 1;

  glm::ivec2 detail{0, kFinest};  ///< The coarsest and the finest level of detail that include this primitive.
};

std::vector<ModelPrimitive> readSolids(JsonReader& json, JsonValue array, const std::string& what);

/// Looks up the theme's named colours and earlier models that a model primitive refers to.
struct PrimitiveNameLookup {
  std::function<std::optional<Colour>(const std::string&)> paint;
  /// Returns the geometry of the named model, or null unless that model is built from primitives.
  std::function<const ModelGeometry*(const std::string&)> model;
};

/// Builds a model's mesh from its primitives. It subtracts the number of triangles from `budget`, and fails if the
/// budget runs out.
Result<ModelGeometry> sculpt(const std::vector<ModelPrimitive>& solids, const PrimitiveNameLookup& names, int& budget);

}  // namespace hexmap
