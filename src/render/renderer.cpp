#include "render/renderer.h"

#include <glm/gtc/matrix_transform.hpp>

#include "render/shaders.h"

namespace hexmap {
namespace {

constexpr Colour kHaze = rgb(0x566c86);
constexpr int kShadowUnit = 0;
constexpr int kMarkUnit = 1;

glm::dvec4 channelsOf(Colour colour, double fourth) {
  return {glm::dvec3(colour.r, colour.g, colour.b) / 255.0, fourth};
}

bool samePicture(const Scene& a, const Scene& b) {
  return a.view == b.view && a.quality == b.quality && a.tiles == b.tiles && a.overlays == b.overlays &&
         a.background == b.background && a.map.style == b.map.style && baseLevel(a.map) == baseLevel(b.map);
}

/// Whether a neighbour's border may run differently from the tile's own.
bool needsSeam(Tile tile, const Scene& scene) {
  const CellRect reach = grown(cellsOf(tile.place, tile.side()), 1);
  return std::ranges::any_of(scene.tiles, [&](const auto& other) {
    return other->tile.level != tile.level && !overlap(reach, cellsOf(other->tile.place, other->tile.side())).empty();
  });
}

}  // namespace

std::string rendererName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

Quality defaultQuality() {
  const std::string name = rendererName();
  const bool software = name.contains("llvmpipe") || name.contains("softpipe") || name.contains("SwiftShader");
  return software ? kFastQuality : kBalancedQuality;
}

Renderer::Renderer()
    : shadowProgram_({&hexmap_terrain_vert}, {&hexmap_shadow_frag}),
      skyProgram_({&hexmap_sky_vert}, {&hexmap_sky_frag}) {}

void Renderer::upload(const TileMeshes& tiles) {
  for (const auto& tile : tiles) buffers_.bind(tile);
  if (!tiles.empty()) buffers_.dropUnused();
}

void Renderer::draw(const Scene& scene) {
  if (drawn_ && samePicture(*drawn_, scene)) return;
  counts_ = {};
  const Layout layout = scene.map.grid.layout();
  const CellRect anchor =
      cellsOf(chunkOf(clamped(cellAt(layout, planOf(scene.view.eye)), scene.map.grid.bounds())), kChunkSide);
  anchor_ = anchor.begin;
  anchorOrigin_ = meshOrigin(layout, anchor);

  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_CULL_FACE);
  glActiveTexture(GL_TEXTURE0 + kMarkUnit);
  marks_.update(scene.map.grid.shape(), scene.overlays);
  glActiveTexture(GL_TEXTURE0 + kShadowUnit);
  drawShadows(scene);

  target_.begin(scene.view.pixels, scene.quality.samples);
  const glm::vec4 background(channelsOf(scene.background.value_or(Colour{}), 1));
  glClearColor(background.r, background.g, background.b, background.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  drawGround(scene);
  if (!scene.background) drawSky(scene.view);
  target_.end();
  drawn_ = scene;
  buffers_.dropUnused();
}

void Renderer::drawShadows(const Scene& scene) {
  const SunView sunView = fitSunView(scene);
  TileMeshes casters;
  std::ranges::copy_if(scene.tiles, std::back_inserter(casters),
                       [&](const auto& tile) { return sunView.touches(boundsOf(scene.map, *tile)); });
  std::ranges::sort(casters);
  if (drawn_ && sunView == sunView_ && casters == casters_ && drawn_->map.style == scene.map.style) return;
  sunView_ = sunView;
  casters_ = std::move(casters);

  // Only faces that turn away from the sun are drawn. They cast the same shadows, no lit face can shade itself, and
  // level ground costs no pixels.
  shadowMap_.begin(scene.quality.shadowPixels);
  glCullFace(GL_FRONT);
  shadowProgram_.use();
  setPlacement(shadowProgram_, scene, glm::translate(sunView.worldToClip, scene.view.eye));
  for (const auto& tile : casters_) drawTile(shadowProgram_, tile, 0, tile->solidIndices);
  glCullFace(GL_BACK);
}

void Renderer::drawGround(const Scene& scene) {
  const Frustum frustum(scene.view);
  TileMeshes seen;
  std::ranges::copy_if(scene.tiles, std::back_inserter(seen),
                       [&](const auto& tile) { return frustum.touches(boundsOf(scene.map, *tile)); });
  const auto coarse =
      std::ranges::stable_partition(seen, [](const auto& tile) { return tile->tile.level < Tile::kFirstCoarse; });
  glBindTexture(GL_TEXTURE_2D, shadowMap_.texture());
  const Program* program = &useGroundProgram(scene, false);
  for (const auto& tile : std::span(seen.begin(), coarse.begin())) drawTile(*program, tile, 0, tile->solidIndices);
  if (!coarse.empty()) program = &useGroundProgram(scene, true);
  for (const auto& tile : coarse) {
    program->set("relief", std::pow(tile->tile.stride(), 0.35));
    drawTile(*program, tile, 0, tile->solidIndices);
  }

  // Seams come last, when nearly all of their pixels fail the depth test.
  program->set("seam", 1);
  glDisable(GL_CULL_FACE);
  glDepthFunc(GL_LESS);
  for (const auto& tile : seen) {
    if (needsSeam(tile->tile, scene))
      drawTile(*program, tile, tile->solidIndices, static_cast<int>(tile->mesh.indices.size()) - tile->solidIndices);
  }
  glDepthFunc(GL_LEQUAL);
}

void Renderer::drawSky(const View& view) {
  skyProgram_.use();
  skyProgram_.set("piece",
                  glm::dvec4(1.0 / view.wholeScale, view.wholeShift * glm::dvec2(-2, 2) / glm::dvec2(view.pixels)));
  skyProgram_.set("haze", channelsOf(kHaze, 0));
  glBindVertexArray(noVertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  counts_.add(1);
}

void Renderer::drawTile(const Program& program, const std::shared_ptr<const TileMesh>& tile, int first, int count) {
  buffers_.bind(tile);
  program.set("origin", glm::dvec2(tile->mesh.origin) - anchorOrigin_);
  drawIndices(tile->mesh, first, count);
  counts_.add(count / 3);
}

void Renderer::setPlacement(const Program& program, const Scene& scene, const glm::dmat4& toClip) const {
  const glm::dvec3 scale = meshScale(scene.map);
  program.set("scale", scale);
  program.set("eye", scene.view.eye - (glm::dvec3(anchorOrigin_.x, 0, anchorOrigin_.y) * scale));
  program.set("base", baseLevel(scene.map));
  program.set("eyeToClip", toClip);
}

void Renderer::setLighting(const Program& program, const Scene& scene) const {
  constexpr double kNever = 1e30;
  const glm::dmat4 clipToTexture = glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(0.5)), glm::dvec3(0.5));
  program.set("sun", sunDirection());
  program.set("backward", scene.view.axes[2]);
  program.set("shadowMap", kShadowUnit);
  program.set("eyeToShadow", clipToTexture * glm::translate(sunView_.worldToClip, scene.view.eye));
  program.set("shadowTexel", sunView_.texel);
  program.set(
      "haze",
      channelsOf(kHaze, scene.background || scene.view.orthographic ? kNever : 1.3 * std::max(scene.view.focus, 30.0)));
}

void Renderer::setOverlays(const Program& program, const Scene& scene) const {
  const Overlays& overlays = scene.overlays;
  const Layout layout = scene.map.grid.layout();
  program.set("flatHexes", layout.pointy() ? 0 : 1);
  program.set("evenStagger", shiftOf(layout, 0));
  program.set("anchorCell", glm::ivec2(anchor_.col, anchor_.row));
  program.set("gridStrength", overlays.grid ? 0.55 : 0.0);
  program.set("lineWidth", overlays.lineWidth);
  program.set("marks", kMarkUnit);
  program.set("cursorTint", overlays.cursorTint ? channelsOf(*overlays.cursorTint, 0.45) : glm::dvec4(1, 1, 1, 0.14));
}

const Program& Renderer::useGroundProgram(const Scene& scene, bool coarse) {
  const bool marks = !scene.overlays.cursor->empty() || !scene.overlays.selection->empty();
  std::string defines = coarse ? "#define COARSE\n" : "";
  if (marks) defines += "#define MARKS\n";
  if (marks || scene.overlays.grid) defines += "#define OVERLAYS\n";
  if (scene.quality.samples > 0) defines += "#define SOFT_SHADOWS\n";
  const Program::Sources vertex{&hexmap_terrain_vert};
  const Program::Sources fragment{defines.c_str(), &hexmap_light_glsl, &hexmap_overlay_glsl, &hexmap_terrain_frag};
  const Program& program = groundPrograms_.try_emplace(defines, vertex, fragment).first->second;
  program.use();
  program.set("seam", 0);
  setPlacement(program, scene, eyeToClip(scene.view));
  setLighting(program, scene);
  setOverlays(program, scene);
  return program;
}

}  // namespace hexmap
