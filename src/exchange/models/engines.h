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

/// What suits the program that a `.glb` is for. As it starts, it is the file for no engine in particular.
struct Engine {
  std::string_view id;
  std::string_view label;
  bool shared = false;      ///< The ground has no normals, so faces share their vertices and are shaded flat.
  bool quantised = false;   ///< Its positions are 16-bit numbers.
  bool instanced = false;   ///< One node for many copies of a model.
  bool atlas = false;       ///< Colours are in a texture, since the engine leaves those of vertices off.
  bool namedData = false;   ///< Data for shaders is in attributes of our own.
  bool dataInSets = true;   ///< Data for shaders is in sets of texture coordinates.
  bool flipsSets = false;   ///< It turns the second number of each set into 1 - v.
  bool fourSets = false;    ///< It reads no more than four sets.
  bool collision = false;   ///< It goes by the ending of a node's name.
  bool mergeProps = false;  ///< The props of a block are one mesh.
  bool litter = false;      ///< The built-in stones and tufts are among the props.
  bool hasSky = true;       ///< It lights the shadows by itself.
  double fullLight = 0;     ///< The intensity at which a light shows a colour as it is.

  [[nodiscard]] bool chosen() const { return !id.empty(); }
  /// The cells across one mesh.
  [[nodiscard]] int blockSide() const { return chosen() ? 2 * kChunkSide : kChunkSide; }
};

/// "engine" and "merge-props".
OptionRows engineOptions();
/// With what the options "texture", "collision", "merge-props" and "litter" add.
Engine engineOf(const Options& options);

/// What a game needs in order to find its cells in the meshes.
Properties boardOf(const Map& map, CellRect region);

/// A directional light in an exported glTF file.
struct GltfLight {
  std::string name;
  glm::dvec3 colour;  ///< Linear RGB, whose brightest channel is 1.
  double intensity;
  glm::dquat rotation;
};
/// The sun, and for an engine without a sky three soft lights in place of one.
std::vector<GltfLight> lightsOf(const Map& map, const Engine& engine);

}  // namespace hexmap
