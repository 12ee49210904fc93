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
  /// Whether the ground's mesh is exported without normals, so that its triangles share vertices and the game engine
  /// shades them flat.
  bool shared = false;
  bool quantised = false;   ///< Whether vertex positions are exported as 16-bit integers.
  bool instanced = false;   ///< Whether nearby copies of a model share one glTF node, by GPU instancing.
  bool atlas = false;       ///< Whether colours go into a texture atlas, for engines that ignore vertex colours.
  bool namedData = false;   ///< Whether data for a game's shaders goes into custom vertex attributes.
  bool dataInSets = true;   ///< Whether data for a game's shaders goes into UV sets.
  bool flipsSets = false;   ///< Whether the game engine turns each UV set's v into 1 - v on import.
  bool fourSets = false;    ///< Whether the game engine reads no more than four UV sets.
  bool collision = false;   ///< Whether solid glTF nodes get the suffix "-col", which gives them collision in Godot.
  bool mergeProps = false;  ///< Whether the props, such as trees, in each block of cells are merged into one mesh.
  bool litter = false;      ///< Whether the built-in stones and grass tufts are exported with the other props.
  bool hasSky = true;       ///< Whether the game engine has its own ambient light, so that the file needs only a sun.
  double fullLight = 0;     ///< The light intensity at which the game engine shows a surface's colour unchanged.

  [[nodiscard]] bool chosen() const { return !id.empty(); }
  /// Returns the number of cells along the side of one exported mesh.
  [[nodiscard]] int blockSide() const { return chosen() ? 2 * kChunkSide : kChunkSide; }
};

/// Returns the export options "engine" and "merge-props".
OptionDeclarations engineOptions();
/// Returns the glTF settings for the chosen game engine, adjusted by the export options "texture", "collision",
/// "merge-props" and "litter".
EngineProfile engineOf(const Options& options);

/// Returns the hex grid's size, layout, scale and terrain palette, which a game needs to locate cells in the exported
/// meshes.
Properties boardOf(const Map& map, CellRect region);

/// A directional light in an exported glTF file.
struct GltfLight {
  std::string name;
  glm::dvec3 colour;  ///< The light's colour in linear RGB, scaled so that its brightest channel is 1.
  double intensity;
  glm::dquat rotation;
};
/// Returns the lights of a glTF export: the sun, and three soft sky lights if the game engine has no ambient light.
std::vector<GltfLight> lightsOf(const Map& map, const EngineProfile& engine);

}  // namespace hexmap
