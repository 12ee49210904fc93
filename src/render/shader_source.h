#pragma once

#include <array>
#include <string>
#include <vector>

#include "map/game/field.h"

// These functions assemble a shader's source from the files of shaders/. They need no OpenGL.

namespace hexmap {

/// What a shader program draws. The passes up to `kRiver` also show the overlays, such as the grid and the selection.
enum class RenderPass : std::uint8_t {
  kGround,
  kCoarseGround,
  kCliff,
  kMasonry,
  kRoad,
  kLake,
  kRiver,
  kSkirt,
  kProp,
  kBlot,
  kGroundShadow,
  kPropShadow,
  kTable,
  kSky,
  kLens
};
inline constexpr std::size_t kPassCount = static_cast<std::size_t>(RenderPass::kLens) + 1;

/// A material's surface pattern is not drawn where cells are narrower on screen than this many pixels.
inline constexpr int kGrainPixels = 16;

/// The things that a scene either has or lacks, and that its shaders are compiled for.
enum class SceneContentFlag : std::uint8_t {
  kCursor,
  kSelection,
  kMeasure,
  kFog,
  kUnderlay,
  kGrid,
  kWrap,
  kIrregular,
  kPlain,
  kPlan,
  kIce,
  kManyGrains,
  kSizedGrains
};
inline constexpr unsigned kSceneTraitCount = static_cast<unsigned>(SceneContentFlag::kSizedGrains) + 1;

/// The properties of a scene that decide which source its shaders are compiled from.
struct ShaderVariant {
  int shadowSamples = 1;
  std::vector<FieldKind> fields;  ///< The kind of each of the map's data layers that is drawn.
  unsigned traits = 0;            ///< A bit mask of the `SceneContentFlag` values that the scene has.

  [[nodiscard]] bool has(SceneContentFlag trait) const { return ((traits >> static_cast<unsigned>(trait)) & 1U) != 0; }
};

/// The shader features that one terrain tile or one 3D model needs, besides those that the whole scene needs.
enum class ShaderFeature : std::uint8_t { kNone, kGrain, kCanopy, kGrainAndCanopy, kTextured, kCutOut };

/// Lists the shader features with which a render pass can be drawn.
std::vector<ShaderFeature> featuresOf(RenderPass pass);

/// Returns a shader program's `#define` lines. Two programs for the same render pass are identical if these lines are.
std::string definesFor(RenderPass pass, ShaderFeature feature, const ShaderVariant& variant);

enum class GlslDialect : std::uint8_t { kDesktop330, kEs300 };

struct ShaderSource {
  std::string vertex;
  std::string fragment;
};

ShaderSource shaderSourceOf(RenderPass pass, const std::string& defines, GlslDialect dialect);

/// Returns a shader's `#version` line, without a newline.
constexpr const char* versionLineOf(GlslDialect dialect) {
  return dialect == GlslDialect::kEs300 ? "#version 300 es" : "#version 330 core";
}

}  // namespace hexmap
