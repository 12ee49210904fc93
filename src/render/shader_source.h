#pragma once

#include <array>
#include <string>
#include <vector>

#include "map/game/field.h"

// Puts the text of a shader together from the files of shaders/. It needs no OpenGL.

namespace hexmap {

/// What a program draws. Those up to `kRiver` show the overlays.
enum class Pass : std::uint8_t {
  kGround,
  kCoarseGround,
  kCliff,
  kWorks,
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
inline constexpr std::size_t kPassCount = static_cast<std::size_t>(Pass::kLens) + 1;

/// Materials have no grain where cells are narrower than this on screen.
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

/// All of a scene that decides the text of its shaders.
struct ShaderVariant {
  int shadowSamples = 1;
  std::vector<FieldKind> fields;  ///< Of those that are drawn.
  unsigned traits = 0;            ///< A bit for each `SceneTrait`.

  [[nodiscard]] bool has(SceneTrait trait) const { return ((traits >> static_cast<unsigned>(trait)) & 1U) != 0; }
};

/// What one tile or one model needs besides the scene's traits.
enum class DrawFeature : std::uint8_t { kNone, kGrain, kCanopy, kGrainAndCanopy, kTextured, kCutOut };

/// The features with which a pass can be drawn.
std::vector<DrawFeature> featuresOf(Pass pass);

/// The `#define` lines of a program. Programs of one pass with equal lines are the same.
std::string definesFor(Pass pass, DrawFeature feature, const ShaderVariant& variant);

enum class GlslDialect : std::uint8_t { kDesktop330, kEs300 };

struct ShaderSource {
  std::string vertex;
  std::string fragment;
};

ShaderSource shaderSourceOf(Pass pass, const std::string& defines, GlslDialect dialect);

/// The first line of a shader, without its line end.
constexpr const char* versionLineOf(GlslDialect dialect) {
  return dialect == GlslDialect::kEs300 ? "#version 300 es" : "#version 330 core";
}

}  // namespace hexmap
