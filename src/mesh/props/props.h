#pragma once

#include "mesh/landscape/patch.h"
#include "mesh/props/prop_models.h"

namespace hexmap {

/// One copy of a model.
struct Prop {
  glm::vec3 position;  ///< As a vertex's, from the patch's origin.
  glm::vec2 axis;      ///< Where the model's (1, 0, 0) goes, in radii east and south.
  float size = 1;      ///< Scales its height and its depth.
  float shade = 1;     ///< Scales its colours, so that neighbours differ.
  Model model{};

  bool operator==(const Prop&) const = default;
};
using Props = std::vector<Prop>;

/// Appends trees, fields, houses and landmarks: on dry tops, clear of roads and rivers, by a hash of cell and seed.
void addFeatures(const Patch& patch, Props& props);

/// Appends walls between walled and unwalled cells, with their gates and towers.
void addWalls(const Patch& patch, Props& props);

/// Appends a bridge wherever roads lie on several banks of a river.
void addRoadBridges(const Patch& patch, Props& props);

/// No prop stands higher above its place than this, in radii, among cells that have only these layers between them.
double propHeightAmong(const Style& style, HexCell layers);

/// A model that runs from one place to another, such as a wall.
Prop propBetween(const Patch& patch, Model model, glm::vec3 from, glm::vec3 to);

/// How many props of its kind a density gives a cell that has room.
inline constexpr std::array<int, 4> kPlantCounts{0, 2, 4, 6};
inline constexpr std::array<int, 4> kFarmCounts{0, 2, 4, 6};
inline constexpr std::array<int, 4> kBuildingCounts{0, 2, 4, 7};

/// The detailed models of `props` as ordinary meshes, as many as 16-bit indices call for.
std::vector<Mesh> bakeProps(const Map& map, glm::vec2 origin, const Props& props);

}  // namespace hexmap
