#pragma once

#include "map/cell.h"
#include "map/cell_rect.h"
#include "map/colour.h"
#include "map/map.h"
#include "mesh/landscape/patch.h"
#include "mesh/mesh.h"
#include "theme/theme.h"

namespace hexmap {

/// One placed copy of a model, such as a tree or a house. Its scale factors convert the model's own units into hex
/// radii.
struct Prop {
  /// The prop's position relative to its chunk's origin, in hex lattice units and elevation levels.
  glm::vec3 position{};
  glm::vec2 axis{1, 0};  ///< The model's x axis after rotation and scaling, as east and south components.
  float depth = 1;       ///< This factor scales the model's z axis.
  float height = 1;
  Colour tint = rgb(0xffffff);  ///< Multiplies the model's colours, so that neighbouring props differ.
  bool inLevels = false;        ///< Whether `height` scales the model to elevation levels instead of hex radii.
  ModelId model = 0;

  bool operator==(const Prop&) const = default;
};

using Props = std::vector<Prop>;

class ModelFootprints;

/// The limits, in hex radii, on the height and the sideways reach of a scattered prop, such as a tree. A larger model
/// is scaled down.
inline constexpr float kHighestProp = 6;
inline constexpr float kWidestProp = 1.6F;
/// No scattered prop is drawn larger than its model by more than this factor.
inline constexpr float kMostGrowth = 1.3F;
/// A flat model is taken to be this thick, so that nothing is divided by zero.
inline constexpr float kSmallestModelSide = 1e-6F;

/// Uses a random number to choose one of a material's models for a role, such as wall or bridge. Returns nothing if it
/// has none.
inline std::optional<ModelId> modelIn(const Material& material, ThemeModelRole slot, std::uint32_t random) {
  const std::vector<ModelId>& models = material[slot];
  return models.empty() ? std::nullopt : std::optional(models[random % models.size()]);
}

/// Places a model at `size` times its own size, with its front toward `facing`.
Prop propAt(const Theme& theme, ModelId model, const Vertex& place, glm::vec2 facing, float size);
/// Places a model, such as a wall, so that its longer side runs from one point to another.
Prop propBetween(const SceneryMesherArea& patch, ModelId model, glm::vec3 from, glm::vec3 to);

/// Appends the props for a cell's trees, fields, houses, landmark and river bridges. Trees, fields and houses that
/// overlap a marker's model are left out.
void addFeatures(const SceneryMesherArea& patch, const SceneryMesherCell& site, const ModelFootprints& placed,
                 Props& props);
/// Appends walls between walled and unwalled cells, with their gates and towers.
void addWalls(const SceneryMesherArea& patch, const SceneryMesherCell& site, Props& props);

/// Tells whether `addPeaks` could put a mountain peak on any of the cells that `extent` summarises.
bool mayHavePeaks(const Map& map, const CellSummary& extent);
/// Appends mountain peak models on bare, high cells that have a lower neighbour, if their material has such models.
void addPeaks(const Map& map, CellRect rect, Props& props);
/// Returns the litter of `rect`, which is the stones and tufts on bare ground. The user cannot click on litter.
Props litterOf(const Map& map, CellRect rect);
/// Returns the stones and tufts to export for `rect`: those with built-in models if `builtin` is set, and otherwise
/// those with the user's models. A map in the plain style has none.
Props exportedLitter(const Map& map, CellRect rect, bool builtin);

/// Returns the models of the markers in `region`, each with the origin that its position is measured from.
std::vector<std::pair<glm::vec2, Prop>> placedModels(const Map& map, CellRect region);

/// Returns an upper bound on the world height of the markers' models in `placed`, in hex radii.
double ceilingOf(const Map& map, const std::vector<std::pair<glm::vec2, Prop>>& placed);

/// Returns an upper bound, in hex radii, on how far props rise above the highest surface of the cells that `extent`
/// summarises.
double propHeightAmong(const Map& map, const CellSummary& extent);

/// Returns a prop's world position in hex radii. `origin` is the point that its stored position is relative to.
glm::dvec3 placeOf(const Map& map, glm::vec2 origin, const Prop& prop);
/// Returns the cell that a prop stands in.
Offset cellOf(const Map& map, glm::vec2 origin, const Prop& prop);

/// Returns the matrix that converts a model's coordinates into offsets from the prop's position, in hex radii.
glm::mat3 formOf(const Prop& prop, double levelHeight);

/// Bakes props into ordinary meshes, split to fit 16-bit indices, with textures sampled into vertex colours. Each prop
/// uses its finest level of detail that has at most `mostTriangles`, or else its simplest.
std::vector<Mesh> bakeProps(const Map& map, glm::vec2 origin, const Props& props, int mostTriangles = INT_MAX);

}  // namespace hexmap
