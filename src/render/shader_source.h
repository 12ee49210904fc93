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

/// A material's surface pattern is not drawn where cells are fewer pixels wide than this.
inline constexpr int kGrainPixels = 16;

/// The things that a scene either has or lacks, and that its shaders are compiled for.
enum class SceneTrait : std::uint8_t {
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
inline constexpr unsigned kSceneTraitCount = static_cast<unsigned>(SceneTrait::kSizedGrains) + 1;

/// The properties of a scene that decide which source its shaders are compiled from.
struct ShaderVariant {
  int shadowSamples = 1;
  std::vector<FieldKind> fields;  ///< The kind of each field that is drawn.
  unsigned traits = 0;            ///< A bit for each `SceneTrait`.

  [[nodiscard]] bool has(SceneTrait trait) const { return ((traits >> static_cast<unsigned>(trait)) & 1U) != 0; }
};

/// The shader features that one tile or one model needs, besides the scene's traits.
enum class DrawFeature : std::uint8_t { kNone, kGrain, kCanopy, kGrainAndCanopy, kTextured, kCutOut };

/// Lists the features with which a pass can be drawn.
std::vector<DrawFeature> featuresOf(RenderPass pass);

/// Returns a shader program's `#define` lines. Two programs of one pass are the same if these lines are.
std::string definesFor(RenderPass pass, DrawFeature feature, const ShaderVariant& variant);

enum class GlslDialect : std::uint8_t { kDesktop330, kEs300 };

struct ShaderSource {
  std::string vertex;
  std::string fragment;
};

ShaderSource shaderSourceOf(RenderPass pass, const std::string& defines, GlslDialect dialect);

/// Returns the first line of a shader, without its line end.
constexpr const char* versionLineOf(GlslDialect dialect) {
  return dialect == GlslDialect::kEs300 ? "#version 300 es" : "#version 330 core";
}

}  // namespace hexmap
