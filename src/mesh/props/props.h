#pragma once

#include "map/cell.h"
#include "map/cell_rect.h"
#include "map/colour.h"
#include "map/map.h"
#include "mesh/landscape/patch.h"
#include "mesh/mesh.h"
#include "theme/theme.h"

namespace hexmap {

/// One copy of a model. Its sizes take the model's own units to radii.
struct Prop {
  glm::vec3 position{};  ///< As a vertex's, from the patch's origin.
  glm::vec2 axis{1, 0};  ///< Where the model's (1, 0, 0) goes, east and south.
  float depth = 1;       ///< Scales its z.
  float height = 1;
  Colour tint = rgb(0xffffff);  ///< Multiplies its colours, so that neighbours differ.
  bool inLevels = false;        ///< Its height gives levels instead of radii.
  ModelId model = 0;

  bool operator==(const Prop&) const = default;
};

using Props = std::vector<Prop>;

class Footprints;

/// No prop that hexmap scatters stands higher above its place than this, in radii, or reaches further to any side.
/// A larger model is drawn smaller.
inline constexpr float kHighestProp = 6;
inline constexpr float kWidestProp = 1.6F;
/// Nor is any drawn larger than its model by more than this.
inline constexpr float kMostGrowth = 1.3F;

/// A model at `size` times its own, with its front toward `facing`.
Prop propAt(const Theme& theme, ModelId model, const Vertex& place, glm::vec2 facing, float size);
/// A model whose longer side runs from one place to another, such as a wall.
Prop propBetween(const Patch& patch, ModelId model, glm::vec3 from, glm::vec3 to);

/// Appends trees, fields, houses, landmarks and the bridges over rivers: on dry tops, clear of roads and rivers, by a
/// hash of cell and seed. Trees, fields and houses give way to placed models.
void addFeatures(const Patch& patch, const Site& site, const Footprints& placed, Props& props);
/// Appends walls between walled and unwalled cells, with their gates and towers.
void addWalls(const Patch& patch, const Site& site, Props& props);

/// Whether such cells could have any of the next.
bool mayHavePeaks(const Map& map, const Extent& extent);
/// Appends crags on bare, high ground that falls away, if its material has any.
void addPeaks(const Map& map, CellRect rect, Props& props);
/// Stones and tufts on bare ground. They cannot be picked.
Props litterOf(const Map& map, CellRect rect);
/// The part of that litter which is made of built-in models, or else of the user's own. A plain board has none.
Props exportedLitter(const Map& map, CellRect rect, bool builtin);

/// The models of the markers in `region`, each with the origin that its position is from.
std::vector<std::pair<glm::vec2, Prop>> placedModels(const Map& map, CellRect region);

/// A height that none of those passes, in radii.
double ceilingOf(const Map& map, const std::vector<std::pair<glm::vec2, Prop>>& placed);

/// No prop stands higher above such cells' `surface` than this, in radii.
double propHeightAmong(const Map& map, const Extent& extent);

/// How many props of its kind a density gives a cell that has room.
inline constexpr std::array<int, 4> kPlantCounts{0, 2, 4, 7};
inline constexpr std::array<int, 4> kFarmCounts{0, 2, 3, 4};
inline constexpr std::array<int, 4> kBuildingCounts{0, 2, 3, 5};

/// Where a prop stands, in radii. `origin` is what its position is from.
glm::dvec3 placeOf(const Map& map, glm::vec2 origin, const Prop& prop);
/// The cell that it stands in.
Offset cellOf(const Map& map, glm::vec2 origin, const Prop& prop);

/// From a model's units to radii, from the prop's position.
glm::mat3 formOf(const Prop& prop, double levelHeight);

/// `props` as ordinary meshes, as many as 16-bit indices call for, with their textures' colours at their vertices.
/// Each has the finest level with at most `mostTriangles`, or else its simplest.
std::vector<Mesh> bakeProps(const Map& map, glm::vec2 origin, const Props& props, int mostTriangles = INT_MAX);

/// Numbers that a cell always gets in the same order.
class CellDice {
 public:
  CellDice(const Style& style, Offset cell, std::uint32_t purpose)
      : style_(style), cell_(cell), seed_(style.seed + purpose) {}

  /// From 0 up to 1.
  float roll() { return static_cast<float>(patternAt(style_, cell_, ++draws_, seed_) >> 8U) * 0x1p-24F; }
  float between(float least, float most) { return glm::mix(least, most, roll()); }
  int below(std::size_t count) { return static_cast<int>(roll() * static_cast<float>(count)); }
  glm::vec2 heading() {
    const float east = roll() - 0.5F;
    return glm::normalize(glm::vec2(east, roll() - 0.499F));
  }

 private:
  const Style& style_;
  Offset cell_;
  std::uint32_t seed_;
  int draws_ = 0;
};

}  // namespace hexmap
