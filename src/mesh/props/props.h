#pragma once

#include "map/cell.h"
#include "map/cell_rect.h"
#include "map/colour.h"
#include "map/map.h"
#include "mesh/landscape/patch.h"
#include "mesh/mesh.h"
#include "theme/theme.h"

namespace hexmap {

/// One placed copy of a model, such as a tree or a house. Its sizes turn the model's own units into radii.
struct Prop {
  glm::vec3 position{};  ///< The position is in lattice units and levels, from the origin of the prop's chunk.
  glm::vec2 axis{1, 0};  ///< The model's x axis, scaled, points this far east and south.
  float depth = 1;       ///< This factor scales the model's z axis.
  float height = 1;
  Colour tint = rgb(0xffffff);  ///< The tint multiplies the model's colours, so that neighbours differ.
  bool inLevels = false;        ///< `height` turns the model's units into levels instead of radii.
  ModelId model = 0;

  bool operator==(const Prop&) const = default;
};

using Props = std::vector<Prop>;

class ModelFootprints;

/// No prop that hexmap scatters stands higher above its place than this, in radii, or reaches further to any side.
/// A larger model is drawn smaller.
inline constexpr float kHighestProp = 6;
inline constexpr float kWidestProp = 1.6F;
/// No scattered prop is drawn larger than its model by more than this factor.
inline constexpr float kMostGrowth = 1.3F;
/// A flat model is taken to be this thick, so that nothing is divided by zero.
inline constexpr float kSmallestModelSide = 1e-6F;

/// Chooses one of the models in a material's slot by a random number, if the slot has any.
inline std::optional<ModelId> modelIn(const Material& material, ModelSlot slot, std::uint32_t random) {
  const std::vector<ModelId>& models = material[slot];
  return models.empty() ? std::nullopt : std::optional(models[random % models.size()]);
}

/// Places a model at `size` times its own size, with its front toward `facing`.
Prop propAt(const Theme& theme, ModelId model, const Vertex& place, glm::vec2 facing, float size);
/// Places a model, such as a wall, so that its longer side runs from one point to another.
Prop propBetween(const SceneryPatch& patch, ModelId model, glm::vec3 from, glm::vec3 to);

/// Appends the trees, fields, houses, landmarks and river bridges of a cell's plan. Trees, fields and houses give way
/// to the models of markers.
void addFeatures(const SceneryPatch& patch, const PatchCell& site, const ModelFootprints& placed, Props& props);
/// Appends walls between walled and unwalled cells, with their gates and towers.
void addWalls(const SceneryPatch& patch, const PatchCell& site, Props& props);

/// Tells whether `addPeaks` could put a peak on cells of that extent.
bool mayHavePeaks(const Map& map, const CellSummary& extent);
/// Appends mountain peaks on bare, high ground that falls away, if the ground's material has any.
void addPeaks(const Map& map, CellRect rect, Props& props);
/// Returns the litter of `rect`, which is the stones and tufts on bare ground. Litter cannot be picked.
Props litterOf(const Map& map, CellRect rect);
/// Returns either the litter that is made of built-in models, or the litter that is made of the user's own. A plain
/// board has no litter.
Props exportedLitter(const Map& map, CellRect rect, bool builtin);

/// Returns the models of the markers in `region`, each with the origin that its position is measured from.
std::vector<std::pair<glm::vec2, Prop>> placedModels(const Map& map, CellRect region);

/// Returns a height in radii that none of the `placed` models passes.
double ceilingOf(const Map& map, const std::vector<std::pair<glm::vec2, Prop>>& placed);

/// Returns a height in radii above the extent's `surface` that no prop on its cells passes.
double propHeightAmong(const Map& map, const CellSummary& extent);

/// Returns where a prop stands, in radii. `origin` is the point that its position is measured from.
glm::dvec3 placeOf(const Map& map, glm::vec2 origin, const Prop& prop);
/// Returns the cell that a prop stands in.
Offset cellOf(const Map& map, glm::vec2 origin, const Prop& prop);

/// Returns the matrix that turns a model's coordinates into radii from the prop's position.
glm::mat3 formOf(const Prop& prop, double levelHeight);

/// Turns props into ordinary meshes, as many as 16-bit indices call for, with their textures' colours at their
/// vertices. Each prop uses its finest level of detail that has at most `mostTriangles`, or else its simplest.
std::vector<Mesh> bakeProps(const Map& map, glm::vec2 origin, const Props& props, int mostTriangles = INT_MAX);

}  // namespace hexmap
