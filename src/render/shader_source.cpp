#include "render/shader_source.h"

#include <fmt/format.h>

// The build embeds the files of shaders/ as these null-terminated strings.
extern "C" {
extern const char hexmap_light_glsl[], hexmap_place_glsl[], hexmap_surface_glsl[], hexmap_overlay_glsl[],
    hexmap_terrain_vert[], hexmap_ground_frag[], hexmap_rock_frag[], hexmap_masonry_frag[], hexmap_road_frag[],
    hexmap_lake_frag[], hexmap_prop_vert[], hexmap_prop_frag[], hexmap_shadow_frag[], hexmap_sky_vert[],
    hexmap_sky_frag[], hexmap_lens_frag[];
}

namespace hexmap {
namespace {

struct PassShaderFiles {
  const char* vertex;
  const char* fragment;
  std::string_view features;
};

/// The shader files and defines of each render pass, in the order of `RenderPass`.
constexpr std::array<PassShaderFiles, kPassCount> kStages{
    {{hexmap_terrain_vert, hexmap_ground_frag, "GROUND "},
     {hexmap_terrain_vert, hexmap_ground_frag, "GROUND COARSE "},
     {hexmap_terrain_vert, hexmap_rock_frag, "ROCK PULLED "},
     {hexmap_terrain_vert, hexmap_masonry_frag, "MASONRY PULLED "},
     {hexmap_terrain_vert, hexmap_road_frag, "PULLED "},
     {hexmap_terrain_vert, hexmap_lake_frag, "PULLED "},
     {hexmap_terrain_vert, hexmap_lake_frag, "RIVER PULLED "},
     {hexmap_terrain_vert, hexmap_rock_frag, "ROCK SKIRT "},
     {hexmap_prop_vert, hexmap_prop_frag, "PULLED "},
     {hexmap_prop_vert, hexmap_prop_frag, "BLOT PULLED "},
     {hexmap_terrain_vert, hexmap_shadow_frag, "SHADOW "},
     {hexmap_prop_vert, hexmap_prop_frag, "SHADOW "},
     {hexmap_sky_vert, hexmap_sky_frag, "TABLE "},
     {hexmap_sky_vert, hexmap_sky_frag, ""},
     {hexmap_sky_vert, hexmap_lens_frag, ""}}};

/// The shader macros that each `ShaderFeature` defines, in that enum's order. A space follows each name.
constexpr std::array<std::string_view, 6> kFeatureNames{"",          "GRAIN ",           "CANOPY ", "GRAIN CANOPY ",
                                                        "TEXTURED ", "TEXTURED CUT_OUT "};

/// GLSL ES needs these precision lines. GLSL 3.30 allows no precision for a sampler, and AMD's driver for Windows
/// refuses one.
constexpr std::string_view kEsPrecisions = R"(precision highp float; precision highp int;
precision highp sampler2D; precision highp sampler2DShadow; precision highp sampler2DArray;
precision highp usampler2D; precision highp usampler2DArray;
)";

}  // namespace

std::vector<ShaderFeature> featuresOf(RenderPass pass) {
  using enum ShaderFeature;
  switch (pass) {
    case RenderPass::kGround: return {kNone, kGrain, kCanopy, kGrainAndCanopy};
    case RenderPass::kProp: return {kNone, kTextured, kCutOut};
    case RenderPass::kPropShadow: return {kNone, kCutOut};
    default: return {kNone};
  }
}

std::string definesFor(RenderPass pass, ShaderFeature feature, const ShaderVariant& variant) {
  using enum SceneContentFlag;
  const bool ground = pass <= RenderPass::kRiver;
  const auto shows = [&](SceneContentFlag overlay) { return ground && variant.has(overlay); };
  const bool marks = shows(kMeasure) || shows(kCursor) || shows(kSelection);
  const bool fields = ground && !variant.fields.empty();
  const bool lines = shows(kUnderlay) || marks || shows(kFog) || fields || shows(kGrid);
  const bool plain = variant.has(kPlain);
  const bool coast = pass == RenderPass::kLake && !plain;
  // The map's plain display style draws the ground without surface patterns and without a forest canopy.
  if (plain && pass == RenderPass::kGround) feature = ShaderFeature::kNone;
  const bool grain = feature == ShaderFeature::kGrain || feature == ShaderFeature::kGrainAndCanopy;
  std::string defines =
      fmt::format("#define SHADOW_SAMPLES {}\n#define GRAIN_PIXELS {}.0\n", variant.shadowSamples, kGrainPixels);
  if (fields) {
    // The shader macro FIELDS lists each visible data layer with its kind, so that a numeric layer skips the code that
    // draws region borders.
    defines += "#define FIELDS";
    for (std::size_t i = 0; i < variant.fields.size(); ++i)
      defines += fmt::format(" {}({})", variant.fields[i] == FieldKind::kNumber ? "NUMBERS" : "REGIONS", i);
    defines += '\n';
  }
  for (const auto& [name, on] :
       {std::pair{"MARKS", marks},
        {"MEASURE", shows(kMeasure)},
        {"FOG", shows(kFog)},
        {"UNDERLAY", shows(kUnderlay)},
        {"SELECTION", shows(kSelection)},
        {"OVERLAYS", lines},
        {"WRAP", (lines || coast) && variant.has(kWrap)},
        {"IRREGULAR", (lines || coast) && variant.has(kIrregular)},
        {"PLAIN", plain},
        {"PLAN", variant.has(kPlan)},
        {"ICE", pass == RenderPass::kLake && variant.has(kIce)},
        {"SHADES", coast || (!plain && (pass == RenderPass::kGround || pass == RenderPass::kCliff))},
        {"MANY_LAYERS", grain && variant.has(kManyGrains)},
        {"SIZED", grain && variant.has(kSizedGrains)}}) {
    if (on) defines += fmt::format("#define {}\n", name);
  }
  for (std::string_view names :
       {kStages[static_cast<std::size_t>(pass)].features, kFeatureNames[static_cast<std::size_t>(feature)]}) {
    for (; !names.empty(); names.remove_prefix(names.find(' ') + 1))
      defines += fmt::format("#define {}\n", names.substr(0, names.find(' ')));
  }
  return defines;
}

ShaderSource shaderSourceOf(RenderPass pass, const std::string& defines, GlslDialect dialect) {
  const PassShaderFiles& stages = kStages[static_cast<std::size_t>(pass)];
  const std::string start =
      fmt::format("{}\n{}{}{}", versionLineOf(dialect), dialect == GlslDialect::kEs300 ? kEsPrecisions : "", defines,
                  hexmap_light_glsl);
  return {start + hexmap_place_glsl + stages.vertex,
          start + hexmap_surface_glsl + (pass <= RenderPass::kSkirt ? hexmap_overlay_glsl : "") + stages.fragment};
}

}  // namespace hexmap
