#include "render/scene_programs.h"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "mesh/landscape/water.h"
#include "render/field_textures.h"
#include "render/gl_dialect.h"
#include "render/mark_texture.h"

namespace hexmap {
namespace {

glm::dvec3 channelsOf(Colour colour) { return glm::dvec3(colour.r, colour.g, colour.b) / 255.0; }

bool showsUnderlay(const Scene& scene) {
  return scene.overlays.underlay && scene.map.aids->underlay && scene.map.aids->underlay->shown;
}

/// Uploads the random offsets that make the hexes irregular into the bound texture.
void uploadKnots(std::uint32_t seed) {
  constexpr int kSide = GroundDisplacementNoise::kPeriod;
  std::vector<glm::vec2> knots;
  forEachIn(cellsOf({}, kSide), [&](Offset knot) { knots.emplace_back(knotAt(knot.col, knot.row, seed)); });
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, axis, GL_REPEAT);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RG16F, kSide, kSide, 0, GL_RG, GL_FLOAT, knots.data());
}

}  // namespace

void SceneShaderPrograms::begin(const Scene& scene, const ShadowMapView& sunView) {
  scene_ = &scene;
  sunView_ = sunView;
  fields_ = drawnFields(scene);
  const HexGrid& grid = scene.map.grid;
  const CellRect anchor =
      cellsOf(chunkOf(clamped(cellAt(grid.layout(), planOf(scene.view.eye)), grid.bounds())), kChunkSide);
  anchor_ = anchor.begin;
  anchorOrigin_ = meshOrigin(grid.layout(), anchor);
  anchorInPattern_ = (anchorOrigin_ + patternOrigin(scene.map.style, grid.layout())) * latticeUnit(grid.layout());
  daylight_ = daylightOf(scene.map);
  const TerrainMaterials materials(scene.map);
  icy_ = false;
  for (std::size_t i = 0; i < scene.map.palette->size(); ++i)
    icy_ = icy_ || isFrozen(materials, {.terrain = static_cast<std::uint8_t>(i), .water = 1});
  glActiveTexture(GL_TEXTURE0 + kKnotUnit);
  glBindTexture(GL_TEXTURE_2D, knots_.name());
  if (std::exchange(knotSeed_, scene.map.style.seed) != scene.map.style.seed) uploadKnots(scene.map.style.seed);
  glActiveTexture(GL_TEXTURE0 + kGrainUnit);
  if (!scene.map.look.plain) grains_.update(scene.map, scene.quality.samples > 0 && !scene.view.orthographic);
}

ShaderVariant SceneShaderPrograms::variantOfScene() const {
  using enum SceneContentFlag;
  constexpr std::size_t kFewGrains = 16;
  const GroundOverlays& overlays = scene_->overlays;
  const Map& map = scene_->map;
  ShaderVariant variant{scene_->quality.shadowSamples};
  for (const Field& field : fields_) variant.fields.push_back(field.kind);
  for (const auto& [trait, on] :
       {std::pair{kCursor, !overlays.cursor->empty()},
        {kSelection, !overlays.selection->empty()},
        {kMeasure, !overlays.reached->empty() || !overlays.blocked->empty()},
        {kFog, map.fog.any()},
        {kUnderlay, showsUnderlay(*scene_)},
        {kGrid, overlays.grid},
        {kWrap, map.grid.shape().wrap},
        {kIrregular, map.style.irregularity > 0},
        {kPlain, map.look.plain},
        {kPlan, scene_->plan},
        {kIce, icy_},
        {kManyGrains, grains_.sizes().size() > kFewGrains},
        {kSizedGrains, std::ranges::count(grains_.sizes(), Material().size) < std::ssize(grains_.sizes())}}) {
    if (on) variant.traits |= 1U << static_cast<unsigned>(trait);
  }
  return variant;
}

const ShaderProgram& SceneShaderPrograms::use(RenderPass pass, ShaderFeature feature) {
  const std::pair key(pass, definesFor(pass, feature, variantOfScene()));
  const bool shadow = pass == RenderPass::kGroundShadow || pass == RenderPass::kPropShadow;
  auto compiled = programs_.find(key);
  if (compiled == programs_.end())
    compiled = programs_.try_emplace(key, shaderSourceOf(pass, key.second, glslDialect())).first;
  const ShaderProgram& program = compiled->second;
  program.use();
  const View& view = scene_->view;
  setPlacement(program, shadow ? glm::translate(sunView_.worldToClip, view.eye) : eyeToClip(view));
  program.set("pull", pass == RenderPass::kRoad || pass == RenderPass::kBlot ? 2.0 : 0.3);
  program.set("seam", 0);
  setLighting(program);
  setDress(program);
  setOverlays(program);
  return program;
}

void SceneShaderPrograms::setPlacement(const ShaderProgram& program, const glm::dmat4& toClip) const {
  const Map& map = scene_->map;
  const View& view = scene_->view;
  const glm::dvec3 scale = meshScale(map);
  const glm::dvec2 anchor = anchorOrigin_ * planOf(scale);
  program.set("scale", scale);
  program.set("eye", view.eye - glm::dvec3(anchor.x, 0, anchor.y));
  const glm::dvec2 inPattern = anchorInPattern_;
  // Every surface pattern in the shaders repeats after this many hex radii.
  constexpr double kPeriod = 24;
  program.set("anchorPlace", inPattern);
  program.set("anchorInPattern", glm::mod(inPattern, kPeriod));
  program.set("base", baseLevel(map));
  program.set("eyeToClip", toClip);
  const glm::dvec2 whole = glm::dvec2(view.pixels) * view.wholeScale;
  program.set("piece",
              glm::dvec4(2.0 / whole, ((view.wholeShift * glm::dvec2(-2, 2)) - glm::dvec2(view.pixels)) / whole));
  program.set("cellWidth",
              glm::dvec2(kCellWidth * whole.y / (2 * View::kHalfHeight), view.orthographic ? view.focus : 0));
  program.set("horizon", glm::dvec2(scene_->horizon, 1 / std::max(scene_->horizon * (kHorizonDepth - 1), 1e-6)));
  const double perRadius = 1 / (GroundDisplacementNoise::kSpacing * GroundDisplacementNoise::kPeriod);
  program.set("lap", glm::dvec3(anchor.x, lapWidth(map.grid.shape()), GroundDisplacementNoise::kSeamFade));
  program.set("knots", kKnotUnit);
  program.set("field", glm::dvec4(glm::fract((inPattern * perRadius) + (0.5 / GroundDisplacementNoise::kPeriod)),
                                  perRadius, GroundDisplacementNoise::kReach * map.style.irregularity));
}

void SceneShaderPrograms::setLighting(const ShaderProgram& program) const {
  constexpr double kNever = 1e30;
  const View& view = scene_->view;
  const glm::dmat4 clipToTexture = glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(0.5)), glm::dvec3(0.5));
  const ElevationRange levels = scene_->map.grid.levels();
  const double levelHeight = scene_->map.style.levelHeight();
  program.set("altitude",
              glm::dvec2((levels.low + levels.high) * levelHeight / 2,
                         (scene_->plan ? 0 : 0.14) / (std::max(levels.high - levels.low, 6) * levelHeight)));
  program.set("sun", daylight_.sun);
  program.set("direct", daylight_.direct);
  program.set("ambient", daylight_.ambient);
  program.set("night", daylight_.night);
  program.set("backward", view.axes[2]);
  program.set("shadowMap", kShadowUnit);
  program.set("eyeToShadow", clipToTexture * glm::translate(sunView_.worldToClip, view.eye));
  program.set("shadowTexel", sunView_.texel);
  // The penumbra uniforms set how soft shadow edges are: one for shadows on the map, and one for the map's own shadow
  // on the plane under it.
  const glm::dvec2 perRadius = glm::dvec2(glm::length(glm::dvec3(glm::row(sunView_.worldToClip, 0))),
                                          glm::length(glm::dvec3(glm::row(sunView_.worldToClip, 1)))) /
                               2.0;
  program.set("penumbra", perRadius * glm::dvec2(1, daylight_.sun.y) * std::max(0.07, sunView_.texel));
  program.set("tablePenumbra", perRadius * glm::dvec2(1, daylight_.sun.y) * kTablePenumbra);
  const glm::dvec3 sky = channelsOf(themeOf(scene_->map).colours.sky) * glm::sqrt(daylight_.direct + daylight_.ambient);
  program.set("haze",
              glm::dvec4(sky, scene_->background || view.orthographic ? kNever : 1.3 * std::max(view.focus, 30.0)));
}

void SceneShaderPrograms::setDress(const ShaderProgram& program) const {
  const Theme& theme = themeOf(scene_->map);
  const ThemeColours& colours = theme.colours;
  for (const auto& [name, colour] : {std::pair{"shallowWater", colours.shallows},
                                     {"deepWater", colours.water},
                                     {"shoreColour", colours.shore},
                                     {"bankColour", bankColour(colours)},
                                     {"cliffColour", colours.cliff},
                                     {"woodsColour", theme.woods},
                                     {"housesColour", theme.houses}})
    program.set(name, channelsOf(colour));
  program.set("time", scene_->overlays.waterTime);
  program.set("arrows", scene_->overlays.arrows ? 1.0 : 0.0);
  program.set("grains", kGrainUnit);
  program.set("shades", kPictureUnit);
  program.set("picture", kPictureUnit);
  program.set("layers", grains_.layers());
  std::vector<glm::vec3> repeats;
  for (const double size : grains_.sizes()) repeats.emplace_back(glm::fract(anchorInPattern_ / size), 1 / size);
  if (!repeats.empty()) program.set("repeats", repeats);
}

void SceneShaderPrograms::setOverlays(const ShaderProgram& program) const {
  const GroundOverlays& overlays = scene_->overlays;
  const Layout layout = scene_->map.grid.layout();
  program.set("flatHexes", layout.pointy() ? 0 : 1);
  program.set("evenStagger", shiftOf(layout, 0));
  program.set("anchorCell", glm::ivec2(anchor_.col, anchor_.row));
  program.set("gridStrength", overlays.grid ? 0.45 : 0.0);
  program.set("lineWidth", overlays.lineWidth);
  program.set("mapSize", glm::ivec2(scene_->map.grid.shape().width, scene_->map.grid.shape().height));
  program.set("markStride", CellHighlightTexture::strideFor(scene_->map.grid.shape()));
  const CellRect pages = DataFieldTextures::pagesOf(scene_->map.grid.shape());
  program.set("fieldPages", glm::ivec2(pages.width(), pages.area()));
  program.set("marks", kMarkUnit);
  program.set("fog", kFogUnit);
  program.set("fogColour", glm::dvec4(channelsOf(kFogColour), overlays.veil ? 0.5 : 0.0));
  program.set("fieldValues", kFieldUnit);
  program.set("fieldTints", kTintUnit);
  program.set("cursorTint",
              overlays.cursorTint ? glm::dvec4(channelsOf(*overlays.cursorTint), 0.45) : glm::dvec4(1, 1, 1, 0.14));
  if (!showsUnderlay(*scene_)) return;

  const TracedPicture& underlay = *scene_->map.aids->underlay;
  const glm::dmat2 axes = groundToPicture(underlay, overlays.underlay->size);
  const glm::dvec2 anchor = anchorOrigin_ * planOf(meshScale(scene_->map));
  program.set("underlay", kUnderlayUnit);
  program.set("underlayAxes", glm::dvec4(axes[0], axes[1]));
  program.set("underlayAnchor", glm::dvec3((axes * (anchor - underlay.centre)) + 0.5, underlay.opacity));
}

}  // namespace hexmap
