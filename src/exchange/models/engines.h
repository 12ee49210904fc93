#pragma once

#include <glm/gtc/quaternion.hpp>

#include "base/options.h"
#include "map/cell_rect.h"
#include "map/map.h"

namespace hexmap {

/// The game engine that a glTF file is written for.
enum class EngineChoice : std::uint8_t { kThreejs, kGodot, kUnity, kBlender };
inline constexpr OptionKey<EngineChoice> kEngineOption{"engine"};
inline constexpr OptionKey<bool> kMergePropsOption{"merge-props"};
inline constexpr OptionKey<bool> kCollisionOption{"collision"};
inline constexpr OptionKey<bool> kLitterOption{"litter"};

/// The features of a `.glb` export that suit one game engine. The defaults give a file for no engine in particular.
struct EngineProfile {
  std::string_view id;
  std::string_view label;
  /// The ground has no normals, so its faces share their vertices and the engine shades them flat.
  bool shared = false;
  bool quantised = false;   ///< Vertex positions are 16-bit numbers.
  bool instanced = false;   ///< All copies of a model in a block share one node, by GPU instancing.
  bool atlas = false;       ///< Colours go into a texture atlas, since the engine ignores vertex colours by default.
  bool namedData = false;   ///< Data for shaders goes into custom vertex attributes.
  bool dataInSets = true;   ///< Data for shaders goes into UV sets.
  bool flipsSets = false;   ///< The engine turns each UV set's v into 1 - v when it imports the file.
  bool fourSets = false;    ///< The engine reads no more than four UV sets.
  bool collision = false;   ///< Solid nodes' names end in "-col", from which Godot makes collision shapes.
  bool mergeProps = false;  ///< The props of a block are merged into one mesh.
  bool litter = false;      ///< The built-in stones and tufts are exported with the props.
  bool hasSky = true;       ///< The engine has ambient light of its own, so the file needs only a sun.
  double fullLight = 0;     ///< The light intensity at which the engine shows a colour unchanged.

  [[nodiscard]] bool chosen() const { return !id.empty(); }
  /// Returns the number of cells along the side of one exported mesh.
  [[nodiscard]] int blockSide() const { return chosen() ? 2 * kChunkSide : kChunkSide; }
};

/// Returns the export options "engine" and "merge-props".
OptionRows engineOptions();
/// Returns the chosen engine's profile, changed by the options "texture", "collision", "merge-props" and "litter".
EngineProfile engineOf(const Options& options);

/// Returns the grid's size, layout, scale and palette, which a game needs in order to find its cells in the meshes.
Properties boardOf(const Map& map, CellRect region);

/// A directional light in an exported glTF file.
struct GltfLight {
  std::string name;
  glm::dvec3 colour;  ///< Linear RGB, whose brightest channel is 1.
  double intensity;
  glm::dquat rotation;
};
/// Returns the sun, and for an engine without ambient light also three soft lights that stand in for the sky.
std::vector<GltfLight> lightsOf(const Map& map, const EngineProfile& engine);

}  // namespace hexmap
