#include "render/shader_source.h"

#include <fmt/format.h>

// The files of shaders/, embedded by the build. Each ends with a zero.
extern "C" {
extern const char hexmap_light_glsl[], hexmap_place_glsl[], hexmap_surface_glsl[], hexmap_overlay_glsl[],
    hexmap_terrain_vert[], hexmap_ground_frag[], hexmap_rock_frag[], hexmap_works_frag[], hexmap_road_frag[],
    hexmap_lake_frag[], hexmap_prop_vert[], hexmap_prop_frag[], hexmap_shadow_frag[], hexmap_sky_vert[],
    hexmap_sky_frag[], hexmap_lens_frag[];
}

namespace hexmap {
namespace {

struct Stages {
  const char* vertex;
  const char* fragment;
  std::string_view features;
};

/// In the order of `Pass`.
constexpr std::array<Stages, kPassCount> kStages{{{hexmap_terrain_vert, hexmap_ground_frag, "GROUND "},
                                                  {hexmap_terrain_vert, hexmap_ground_frag, "GROUND COARSE "},
                                                  {hexmap_terrain_vert, hexmap_rock_frag, "ROCK PULLED "},
                                                  {hexmap_terrain_vert, hexmap_works_frag, "WORKS PULLED "},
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

/// The names to define, each followed by a space, in the order of `DrawFeature`.
constexpr std::array<std::string_view, 6> kFeatureNames{"",          "GRAIN ",           "CANOPY ", "GRAIN CANOPY ",
                                                        "TEXTURED ", "TEXTURED CUT_OUT "};

/// GLSL ES needs these lines. GLSL 3.30 allows no precision for a sampler, and AMD's driver for Windows refuses it.
constexpr std::string_view kEsPrecisions = R"(precision highp float; precision highp int;
precision highp sampler2D; precision highp sampler2DShadow; precision highp sampler2DArray;
precision highp usampler2D; precision highp usampler2DArray;
)";

}  // namespace

std::vector<DrawFeature> featuresOf(Pass pass) {
  using enum DrawFeature;
  switch (pass) {
    case Pass::kGround: return {kNone, kGrain, kCanopy, kGrainAndCanopy};
    case Pass::kProp: return {kNone, kTextured, kCutOut};
    case Pass::kPropShadow: return {kNone, kCutOut};
    default: return {kNone};
  }
}

std::string definesFor(Pass pass, DrawFeature feature, const ShaderVariant& variant) {
  using enum SceneTrait;
  const bool ground = pass <= Pass::kRiver;
  const auto shows = [&](SceneTrait overlay) { return ground && variant.has(overlay); };
  const bool marks = shows(kMeasure) || shows(kCursor) || shows(kSelection);
  const bool fields = ground && !variant.fields.empty();
  const bool lines = shows(kUnderlay) || marks || shows(kFog) || fields || shows(kGrid);
  const bool plain = variant.has(kPlain);
  const bool coast = pass == Pass::kLake && !plain;
  // The plain style has neither grain nor canopy.
  if (plain && pass == Pass::kGround) feature = DrawFeature::kNone;
  const bool grain = feature == DrawFeature::kGrain || feature == DrawFeature::kGrainAndCanopy;
  std::string defines =
      fmt::format("#define SHADOW_SAMPLES {}\n#define GRAIN_PIXELS {}.0\n", variant.shadowSamples, kGrainPixels);
  if (fields) {
    // Spelled out, so that a field of numbers does not pay for borders.
    defines += "#define FIELDS";
    for (std::size_t i = 0; i < variant.fields.size(); ++i)
      defines += fmt::format(" {}({})", variant.fields[i] == FieldKind::kNumber ? "NUMBERS" : "REGIONS", i);
    defines += '\n';
  }
  for (const auto& [name, on] : {std::pair{"MARKS", marks},
                                 {"MEASURE", shows(kMeasure)},
                                 {"FOG", shows(kFog)},
                                 {"UNDERLAY", shows(kUnderlay)},
                                 {"SELECTION", shows(kSelection)},
                                 {"OVERLAYS", lines},
                                 {"WRAP", (lines || coast) && variant.has(kWrap)},
                                 {"IRREGULAR", (lines || coast) && variant.has(kIrregular)},
                                 {"PLAIN", plain},
                                 {"PLAN", variant.has(kPlan)},
                                 {"ICE", pass == Pass::kLake && variant.has(kIce)},
                                 {"SHADES", coast || (!plain && (pass == Pass::kGround || pass == Pass::kCliff))},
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

ShaderSource shaderSourceOf(Pass pass, const std::string& defines, GlslDialect dialect) {
  const Stages& stages = kStages[static_cast<std::size_t>(pass)];
  const std::string start =
      fmt::format("{}\n{}{}{}", versionLineOf(dialect), dialect == GlslDialect::kEs300 ? kEsPrecisions : "", defines,
                  hexmap_light_glsl);
  return {start + hexmap_place_glsl + stages.vertex,
          start + hexmap_surface_glsl + (pass <= Pass::kSkirt ? hexmap_overlay_glsl : "") + stages.fragment};
}

}  // namespace hexmap
