#include "render/scene_programs.h"

#include <glm/gtc/matrix_transform.hpp>

#include "mesh/landscape/water.h"

// The files of shaders/, embedded by the build. Each ends with a zero.
extern "C" {
extern const char hexmap_place_glsl[], hexmap_light_glsl[], hexmap_overlay_glsl[], hexmap_terrain_vert[],
    hexmap_terrain_frag[], hexmap_water_frag[], hexmap_prop_vert[], hexmap_prop_frag[], hexmap_shadow_frag[],
    hexmap_sky_vert[], hexmap_sky_frag[];
}

namespace hexmap {
namespace {

constexpr Colour kHaze = rgb(0x566c86);

glm::dvec3 channelsOf(Colour colour) { return glm::dvec3(colour.r, colour.g, colour.b) / 255.0; }

/// In the order of `Material`.
constexpr std::array<std::pair<const char*, const char*>, 7> kStages{{{hexmap_terrain_vert, hexmap_terrain_frag},
                                                                      {hexmap_terrain_vert, hexmap_terrain_frag},
                                                                      {hexmap_terrain_vert, hexmap_water_frag},
                                                                      {hexmap_prop_vert, hexmap_prop_frag},
                                                                      {hexmap_terrain_vert, hexmap_shadow_frag},
                                                                      {hexmap_prop_vert, hexmap_shadow_frag},
                                                                      {hexmap_sky_vert, hexmap_sky_frag}}};

bool showsUnderlay(const Scene& scene) {
  return scene.overlays.underlay && scene.map.aids->underlay && scene.map.aids->underlay->shown;
}

void uploadKnots(const GlTexture& texture, std::uint32_t seed) {
  constexpr int kSide = Irregularity::kPeriod;
  std::vector<glm::vec2> knots;
  forEachIn(cellsOf({}, kSide), [&](Offset knot) { knots.emplace_back(knotAt(knot.col, knot.row, seed)); });
  glActiveTexture(GL_TEXTURE0 + kKnotUnit);
  bindWithFilter(texture, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, axis, GL_REPEAT);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, kSide, kSide, 0, GL_RG, GL_FLOAT, knots.data());
  glActiveTexture(GL_TEXTURE0);
}

}  // namespace

void ScenePrograms::begin(const Scene& scene, const SunView& sunView) {
  scene_ = &scene;
  sunView_ = sunView;
  fields_ = drawnFields(scene);
  const HexGrid& grid = scene.map.grid;
  const CellRect anchor =
      cellsOf(chunkOf(clamped(cellAt(grid.layout(), planOf(scene.view.eye)), grid.bounds())), kChunkSide);
  anchor_ = anchor.begin;
  anchorOrigin_ = meshOrigin(grid.layout(), anchor);
  if (std::exchange(knotSeed_, scene.map.style.seed) != scene.map.style.seed) uploadKnots(knots_, scene.map.style.seed);
}

const Program& ScenePrograms::find(Material material) {
  const Overlays& overlays = scene_->overlays;
  const bool ground = material < Material::kProp;
  const bool measure = ground && (!overlays.reached->empty() || !overlays.blocked->empty());
  const bool marks = measure || (ground && (!overlays.cursor->empty() || !overlays.selection->empty()));
  const bool fog = ground && scene_->map.grid.extent().layers().hidden != 0;
  const bool fields = ground && !fields_.empty();
  const bool underlay = ground && showsUnderlay(*scene_);
  const bool lines = underlay || marks || fog || fields || (ground && overlays.grid);
  std::string defines;
  if (fields) {
    // Spelled out, so that a field of numbers does not pay for borders.
    defines = "#define FIELDS";
    for (std::size_t i = 0; i < fields_.size(); ++i)
      defines += fmt::format(" {}({})", fields_[i].numeric() ? "NUMBERS" : "REGIONS", i);
    defines += '\n';
  }
  for (const auto& [name, on] : {std::pair{"MARKS", marks},
                                 {"MEASURE", measure},
                                 {"FOG", fog},
                                 {"UNDERLAY", underlay},
                                 {"SELECTION", ground && !overlays.selection->empty()},
                                 {"OVERLAYS", lines},
                                 {"WRAP", lines && scene_->map.grid.shape().wrap},
                                 {"IRREGULAR", lines && scene_->map.style.irregularity > 0},
                                 {"SOFT_SHADOWS", scene_->quality.samples > 0},
                                 {"COARSE", material == Material::kCoarseGround},
                                 {"WATER", material == Material::kWater}}) {
    if (on) defines += fmt::format("#define {}\n", name);
  }
  const auto [vertexStage, fragmentStage] = kStages[static_cast<std::size_t>(material)];
  const bool lit = material <= Material::kProp;
  const Program::Sources vertex{defines.c_str(), hexmap_place_glsl, vertexStage};
  const Program::Sources fragment{defines.c_str(), lit ? hexmap_light_glsl : "", lit ? hexmap_overlay_glsl : "",
                                  fragmentStage};
  return programs_.try_emplace({material, defines}, vertex, fragment).first->second;
}

const Program& ScenePrograms::use(Material material) {
  const View& view = scene_->view;
  const Program& program = find(material);
  program.use();
  const bool shadow = material == Material::kGroundShadow || material == Material::kPropShadow;
  setPlacement(program, shadow ? glm::translate(sunView_.worldToClip, view.eye) : eyeToClip(view));
  program.set("pull", material == Material::kProp || material == Material::kWater ? 0.3 : 0.0);
  program.set("seam", 0);
  setLighting(program);
  setOverlays(program);
  return program;
}

void ScenePrograms::setPlacement(const Program& program, const glm::dmat4& toClip) const {
  const Map& map = scene_->map;
  const View& view = scene_->view;
  const glm::dvec3 scale = meshScale(map);
  const glm::dvec2 anchor = anchorOrigin_ * planOf(scale);
  program.set("scale", scale);
  program.set("eye", view.eye - glm::dvec3(anchor.x, 0, anchor.y));
  const glm::dvec2 inPattern = anchor + (patternOrigin(map.style, map.grid.layout()) * planOf(scale));
  program.set("anchorPlace", inPattern);
  program.set("base", baseLevel(map));
  program.set("eyeToClip", toClip);
  program.set("piece",
              glm::dvec4(1.0 / view.wholeScale, view.wholeShift * glm::dvec2(-2, 2) / glm::dvec2(view.pixels)));
  const double perRadius = 1 / (Irregularity::kSpacing * Irregularity::kPeriod);
  program.set("lap", glm::dvec3(anchor.x, lapWidth(map.grid.shape()), Irregularity::kSeamFade));
  program.set("knots", kKnotUnit);
  program.set("field", glm::dvec4(glm::fract((inPattern * perRadius) + (0.5 / Irregularity::kPeriod)), perRadius,
                                  Irregularity::kReach * map.style.irregularity));
}

void ScenePrograms::setLighting(const Program& program) const {
  constexpr double kNever = 1e30;
  const View& view = scene_->view;
  const glm::dmat4 clipToTexture = glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(0.5)), glm::dvec3(0.5));
  const LevelRange levels = scene_->map.grid.levels();
  const double levelHeight = scene_->map.style.levelHeight();
  program.set("altitude", glm::dvec2((levels.low + levels.high) * levelHeight / 2,
                                     0.3 / (std::max(levels.high - levels.low, 6) * levelHeight)));
  program.set("sun", sunDirection());
  program.set("backward", view.axes[2]);
  program.set("shadowMap", kShadowUnit);
  program.set("eyeToShadow", clipToTexture * glm::translate(sunView_.worldToClip, view.eye));
  program.set("shadowTexel", sunView_.texel);
  program.set("haze", glm::dvec4(channelsOf(kHaze),
                                 scene_->background || view.orthographic ? kNever : 1.3 * std::max(view.focus, 30.0)));
  program.set("shallowWater", channelsOf(kShallowWater));
  program.set("deepWater", channelsOf(kDeepWater));
  program.set("time", scene_->overlays.waterTime);
}

void ScenePrograms::setOverlays(const Program& program) const {
  const Overlays& overlays = scene_->overlays;
  const Layout layout = scene_->map.grid.layout();
  program.set("flatHexes", layout.pointy() ? 0 : 1);
  program.set("evenStagger", shiftOf(layout, 0));
  program.set("anchorCell", glm::ivec2(anchor_.col, anchor_.row));
  program.set("gridStrength", overlays.grid ? 0.45 : 0.0);
  program.set("lineWidth", overlays.lineWidth);
  program.set("mapSize", glm::ivec2(scene_->map.grid.shape().width, scene_->map.grid.shape().height));
  program.set("marks", kMarkUnit);
  program.set("fog", kFogUnit);
  program.set("fogColour", glm::dvec4(channelsOf(kFogColour), overlays.veil ? 0.5 : 0.0));
  program.set("fieldValues", kFieldUnit);
  program.set("fieldTints", kTintUnit);
  program.set("cursorTint",
              overlays.cursorTint ? glm::dvec4(channelsOf(*overlays.cursorTint), 0.45) : glm::dvec4(1, 1, 1, 0.14));
  if (!showsUnderlay(*scene_)) return;

  const Underlay& underlay = *scene_->map.aids->underlay;
  const glm::dmat2 axes = groundToPicture(underlay, overlays.underlay->size);
  const glm::dvec2 anchor = anchorOrigin_ * planOf(meshScale(scene_->map));
  program.set("underlay", kUnderlayUnit);
  program.set("underlayAxes", glm::dvec4(axes[0], axes[1]));
  program.set("underlayAnchor", glm::dvec3((axes * (anchor - underlay.centre)) + 0.5, underlay.opacity));
}

}  // namespace hexmap
