#include "render/renderer.h"

#include <cmath>
#include <iterator>

namespace hexmap {
namespace {

bool samePicture(const Scene& a, const Scene& b) {
  return a.view == b.view && a.quality == b.quality && a.tiles == b.tiles && a.overlays == b.overlays &&
         a.background == b.background && a.transparent == b.transparent && a.map.aids == b.map.aids &&
         a.map.style == b.map.style && a.map.grid.levels() == b.map.grid.levels() &&
         a.map.fields.sameAs(b.map.fields) && a.map.grid.shape() == b.map.grid.shape() &&
         a.map.grid.unsharedChunks(b.map.grid).empty();
}

/// Whether a neighbour's border may run differently from the tile's own.
bool needsSeam(Tile tile, const Scene& scene) {
  bool needed = false;
  forEachPartOnMap(scene.map.grid.shape(), grown(cellsOf(tile, scene.map.grid.shape()), 1), [&](CellRect reach) {
    needed = needed || std::ranges::any_of(scene.tiles, [&](const auto& other) {
               return other->tile.level != tile.level &&
                      !overlap(reach, cellsOf(other->tile.place, other->tile.side())).empty();
             });
  });
  return needed;
}

template <class Volume>
PlacedTiles tilesIn(const Scene& scene, const Volume& volume) {
  const GridShape& shape = scene.map.grid.shape();
  PlacedTiles tiles;
  for (const auto& mesh : scene.tiles) {
    const Box box = boundsOf(scene.map, *mesh);
    for (const int lap : lapsOf(shape)) {
      if (volume.touches(box.movedEast(lap * lapWidth(shape)))) tiles.push_back({mesh, lap});
    }
  }
  return tiles;
}

Box boxOfProp(glm::dvec3 place) {
  return {place - kPropReach, place + glm::dvec3(kPropReach, kPropHeight, kPropReach)};
}

}  // namespace

std::string rendererName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

Quality defaultQuality() {
  const std::string name = rendererName();
  const bool software = name.contains("llvmpipe") || name.contains("softpipe") || name.contains("SwiftShader");
  return software ? kFastQuality : kBalancedQuality;
}

void Renderer::upload(const TileMeshes& tiles) {
  for (const auto& tile : tiles) {
    for (const Mesh* mesh : {&tile->mesh, &tile->scenery.water, &tile->scenery.roads}) {
      if (!mesh->indices.empty()) buffers_.bind(tile, *mesh);
    }
  }
  if (!tiles.empty()) buffers_.dropUnused();
}

void Renderer::uploadOverlays(const Scene& scene) {
  glActiveTexture(GL_TEXTURE0 + kMarkUnit);
  marks_.update(scene.map.grid.shape(), scene.overlays);
  glActiveTexture(GL_TEXTURE0 + kFogUnit);
  fog_.update(scene.map);
  glActiveTexture(GL_TEXTURE0 + kUnderlayUnit);
  underlay_.bind(scene.overlays.underlay);
  fields_.update(drawnFields(scene), kFieldUnit, kTintUnit);
}

void Renderer::draw(const Scene& scene) {
  if (drawn_ && samePicture(*drawn_, scene)) return;
  counts_ = {};
  const SunView sunView = fitSunView(scene);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LESS);
  glEnable(GL_CULL_FACE);
  uploadOverlays(scene);
  drawShadows(scene, sunView);
  programs_.begin(scene, sunView);
  glActiveTexture(GL_TEXTURE0 + kShadowUnit);
  glBindTexture(GL_TEXTURE_2D, shadowMap_.texture());

  target_.begin(scene.view.pixels, scene.quality.samples);
  const Colour background = scene.background.value_or(Colour{});
  const glm::vec3 clear = glm::vec3(background.r, background.g, background.b) / 255.0F;
  glClearColor(clear.r, clear.g, clear.b, scene.transparent ? 0 : 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const PlacedTiles seen = tilesIn(scene, Frustum(scene.view));
  drawProps(scene, seen);
  drawGround(scene, seen);
  if (!scene.background) drawSky();
  drawWater(seen);
  target_.end();
  drawn_ = scene;
  buffers_.dropUnused();
}

void Renderer::drawShadows(const Scene& scene, const SunView& sunView) {
  PlacedTiles casters = tilesIn(scene, sunView);
  std::ranges::sort(casters, {}, [](const PlacedTile& tile) { return std::pair(tile.mesh.get(), tile.lap); });
  if (drawn_ && sunView == sunView_ && casters == casters_ && drawn_->map.style == scene.map.style) return;
  sunView_ = sunView;
  casters_ = std::move(casters);

  // The shadow map outlasts moves of the camera, so not even its rounding may depend on where that was.
  Scene fromMiddle = scene;
  const glm::dvec3 middle = glm::inverse(sunView.worldToClip)[3];
  fromMiddle.view.eye = middle - (sunDirection() * (middle.y / sunDirection().y));
  programs_.begin(fromMiddle, sunView);
  glActiveTexture(GL_TEXTURE0 + kShadowUnit);

  // Only faces that turn away from the sun are drawn. They cast the same shadows, no lit face can shade itself, and
  // level ground costs no pixels.
  shadowMap_.begin(scene.quality.shadowPixels);
  glCullFace(GL_FRONT);
  const Program& program = programs_.use(Material::kGroundShadow);
  for (const auto& tile : casters_) drawMesh(program, tile, tile.mesh->mesh, 0, tile.mesh->solidIndices);
  // Detailed props are worth their cost only where the shadow map is fine enough to tell.
  const bool detailed = sunView.texel < 0.02;
  programs_.use(Material::kPropShadow);
  props_.draw(
      fromMiddle, casters_,
      [&](glm::dvec3 place) { return sunView.touches(boxOfProp(place)) ? std::optional(detailed) : std::nullopt; },
      counts_);
  glCullFace(GL_BACK);
}

void Renderer::drawProps(const Scene& scene, const PlacedTiles& seen) {
  const Frustum frustum(scene.view);
  const double detailedFrom =
      kDetailedPropPixels * scene.quality.terracePixels / kFastQuality.terracePixels / kCellWidth;
  const auto detailFor = [&](glm::dvec3 place) {
    return frustum.touches(boxOfProp(place)) ? std::optional(pixelsPerRadius(scene.view, place) >= detailedFrom)
                                             : std::nullopt;
  };
  programs_.use(Material::kProp);
  props_.draw(scene, seen, detailFor, counts_);
}

void Renderer::drawGround(const Scene& scene, PlacedTiles seen) {
  const auto coarse =
      std::ranges::stable_partition(seen, [](const auto& tile) { return tile.mesh->tile.level < Tile::kFirstCoarse; });
  const Program* program = &programs_.use(Material::kGround);
  for (const auto& tile : std::span(seen.begin(), coarse.begin())) {
    program->set("pull", 1.0);
    drawMesh(*program, tile, tile.mesh->scenery.roads, 0, tile.mesh->scenery.roads.indices.size());
    program->set("pull", 0.0);
    drawMesh(*program, tile, tile.mesh->mesh, 0, tile.mesh->solidIndices);
  }
  if (!coarse.empty()) program = &programs_.use(Material::kCoarseGround);
  for (const auto& tile : coarse) {
    program->set("relief", std::pow(tile.mesh->tile.stride(), 0.35));
    drawMesh(*program, tile, tile.mesh->mesh, 0, tile.mesh->solidIndices);
  }

  // Seams come last, when nearly all of their pixels fail the depth test.
  program->set("seam", 1);
  glDisable(GL_CULL_FACE);
  for (const auto& tile : seen) {
    if (needsSeam(tile.mesh->tile, scene))
      drawMesh(*program, tile, tile.mesh->mesh, tile.mesh->solidIndices, tile.mesh->mesh.indices.size());
  }
  glEnable(GL_CULL_FACE);
}

void Renderer::drawSky() {
  programs_.use(Material::kSky);
  glDepthFunc(GL_LEQUAL);
  glBindVertexArray(noVertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  counts_.add(1);
}

void Renderer::drawWater(const PlacedTiles& seen) {
  if (std::ranges::all_of(seen, [](const auto& tile) { return tile.mesh->scenery.water.indices.empty(); })) return;
  const Program& program = programs_.use(Material::kWater);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  for (const auto& tile : seen)
    drawMesh(program, tile, tile.mesh->scenery.water, 0, tile.mesh->scenery.water.indices.size());
  glDisable(GL_BLEND);
}

void Renderer::drawMesh(const Program& program, const PlacedTile& tile, const Mesh& mesh, int first, std::size_t end) {
  const int count = static_cast<int>(end) - first;
  if (count == 0) return;
  buffers_.bind(tile.mesh, mesh);
  program.set("origin", programs_.originOf(tile));
  glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, indexOffset(mesh, first));
  counts_.add(count / 3);
}

}  // namespace hexmap
