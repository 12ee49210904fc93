#include "render/renderer.h"

#include <cmath>
#include <iterator>

#include "map/members/contents.h"
#include "render/gl_dialect.h"
#include "render/gl_limits.h"
#include "scene/camera.h"

namespace hexmap {
namespace {

bool samePicture(const Scene& a, const Scene& b) {
  return a.view == b.view && a.quality == b.quality && a.tiles == b.tiles && a.overlays == b.overlays &&
         a.background == b.background && a.transparent == b.transparent && a.horizon == b.horizon &&
         drawnAlike(a.map, b.map);
}

/// Says whether a terrain tile borders on one with another level of detail, so that an extra mesh must close the gap.
bool needsSeam(LodTile tile, const Scene& scene) {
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
MeshTilesInScene tilesIn(const Scene& scene, const LodTileMeshes& meshes, const Volume& volume) {
  const GridShape& shape = scene.map.grid.shape();
  MeshTilesInScene tiles;
  for (const auto& mesh : meshes) {
    const Box box = boundsOf(scene.map, *mesh);
    for (const int lap : lapsOf(shape)) {
      if (volume.touches(box.movedEast(lap * lapWidth(shape)))) tiles.push_back({mesh, lap});
    }
  }
  return tiles;
}

/// 3D models such as trees and houses may use this fraction of the graphics quality's triangle budget.
constexpr double kShareForProps = 0.5;

bool isFine(const LodTileMesh& tile) { return tile.tile.level < LodTile::kFirstCoarse; }

bool hasSkirt(const LodTileMesh& tile) { return std::ssize(tile.mesh.indices) > tile.groundIndices; }

/// Says whether the map covers every pixel of the view, so that no backdrop need be drawn.
bool boardFillsView(const Scene& scene) {
  const HexGrid& grid = scene.map.grid;
  const auto isOnBoard = [&](glm::dvec2 corner) {
    const std::optional<glm::dvec3> point = meetPlane(rayThrough(scene.view, corner * glm::dvec2(scene.view.pixels)),
                                                      grid.levels().low * scene.map.style.levelHeight());
    return point && grown(grid.bounds(), -2).contains(cellsUnder(grid.layout(), planOf(*point), planOf(*point)).begin);
  };
  return grid.extent().layers().absent == 0 &&
         std::ranges::all_of(std::array<glm::dvec2, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}, isOnBoard);
}

/// Returns the features that the ground shader needs for a terrain tile. It leaves out those that would be invisible at
/// the size of the tile's cells on screen.
ShaderFeature groundFeatures(const Scene& scene, const MeshTileInScene& tile) {
  if (scene.map.look.plain) return ShaderFeature::kNone;
  const Box box = boundsOf(scene.map, *tile.mesh).movedEast(tile.lap * lapWidth(scene.map.grid.shape()));
  const glm::dvec3 furthest = glm::mix(box.min, box.max, glm::lessThan(scene.view.eye, box.centre()));
  const bool grain = kCellWidth * pixelsPerRadius(scene.view, box) > kGrainPixels;
  if (kCellWidth * pixelsPerRadius(scene.view, Box{furthest, furthest}) < scene.horizon * kHorizonDepth)
    return grain ? ShaderFeature::kGrainAndCanopy : ShaderFeature::kCanopy;
  return grain ? ShaderFeature::kGrain : ShaderFeature::kNone;
}

}  // namespace

RenderQuality defaultQuality() { return isSoftwareRenderer(rendererName()) ? kFastQuality : kBalancedQuality; }

void Renderer::upload(const LodTileMeshes& tiles) {
  for (const auto& tile : tiles) {
    for (const Mesh* mesh :
         {&tile->mesh, &tile->cliffs, &tile->scenery.water, &tile->scenery.roads, &tile->scenery.banks}) {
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

void Renderer::draw(Scene scene) {
  if (const auto asked = std::exchange(askedQuality_, scene.quality); asked != scene.quality)
    allowedQuality_ = withinDriverLimits(scene.quality);
  scene.quality = allowedQuality_;
  const bool modelsMoved = placed_.update(scene.map);
  if (drawn_ && !modelsMoved && samePicture(*drawn_, scene)) return;
  try {
    drawAnew(scene, modelsMoved);
  } catch (const RenderError&) {
    // After an error, the half-drawn picture is forgotten and OpenGL's state is reset, so that the next frame starts
    // clean.
    drawn_.reset();
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glCullFace(GL_BACK);
    glActiveTexture(GL_TEXTURE0);
    throw;
  }
  drawn_ = std::move(scene);
}

void Renderer::drawAnew(const Scene& scene, bool modelsMoved) {
  counts_ = {};
  const ShadowMapView sunView = fitSunView(scene, placed_.ceiling());
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LESS);
  glEnable(GL_CULL_FACE);
  uploadOverlays(scene);
  if (!scene.map.look.plain && !scene.plan) drawShadows(scene, sunView, modelsMoved);

  programs_.begin(scene, sunView);
  glActiveTexture(GL_TEXTURE0 + kShadowUnit);
  glBindTexture(GL_TEXTURE_2D, shadowMap_.texture());
  glActiveTexture(GL_TEXTURE0 + kPictureUnit);
  target_.begin(scene.view.pixels, scene.quality.samples);
  const Colour background = scene.background.value_or(Colour{});
  const glm::vec3 clear = glm::vec3(background.r, background.g, background.b) / 255.0F;
  glClearColor(clear.r, clear.g, clear.b, scene.transparent ? 0 : 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

  const Frustum frustum(scene.view);
  const MeshTilesInScene seen = tilesIn(scene, scene.tiles, frustum);
  MeshTilesInScene furnished = tilesIn(scene, scene.leaving, frustum);
  furnished.insert(furnished.end(), seen.begin(), seen.end());
  const std::vector<VisibleProp> props = propsInView(scene, furnished, placed_);
  // The scene is drawn from the highest things down to the ground, so that hidden pixels fail the depth test before
  // they are shaded.
  drawSolids(scene, seen, props);
  if (!scene.map.look.plain) drawWater(scene, seen);
  drawGround(scene, seen);
  if (!scene.background && !boardFillsView(scene)) drawBackdrop(scene, seen);

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  drawRoads(scene, seen);
  if (!scene.map.look.plain) {
    programs_.use(RenderPass::kBlot);
    props_.drawBlots(scene.map, props, counts_);
  }
  glDepthMask(GL_TRUE);
  if (scene.map.look.plain) drawWater(scene, seen);
  glDisable(GL_BLEND);
  target_.end();
  if (blurPixels(scene) > 0) drawLens(scene);
  glActiveTexture(GL_TEXTURE0);
  buffers_.dropUnused();
}

void Renderer::drawShadows(const Scene& scene, const ShadowMapView& sunView, bool modelsMoved) {
  MeshTilesInScene casters = tilesIn(scene, scene.tiles, sunView);
  std::ranges::sort(casters, {}, [](const MeshTileInScene& tile) { return std::pair(tile.mesh.get(), tile.lap); });
  if (drawn_ && !modelsMoved && sunView == sunView_ && casters == casters_ && drawn_->map.style == scene.map.style &&
      !drawn_->map.look.plain && &themeOf(drawn_->map) == &themeOf(scene.map))
    return;
  sunView_ = sunView;
  casters_ = std::move(casters);

  // The shadow map is reused while the camera moves, so it is drawn relative to a fixed point. Then not even its
  // rounding errors depend on the camera.
  Scene fromMiddle = scene;
  const glm::dvec3 middle = glm::inverse(sunView.worldToClip)[3];
  const glm::dvec3 sun = daylightOf(scene.map).sun;
  fromMiddle.view.eye = middle - (sun * (middle.y / sun.y));
  programs_.begin(fromMiddle, sunView);
  glActiveTexture(GL_TEXTURE0 + kShadowUnit);
  shadowMap_.begin(scene.quality.shadowPixels);
  glActiveTexture(GL_TEXTURE0 + kPictureUnit);

  // Only the ground's triangles that face away from the sun go into the shadow map. They cast the same shadows, no
  // sunlit triangle can shadow itself, and level ground costs no pixels.
  const ShaderProgram& program = programs_.use(RenderPass::kGroundShadow);
  glCullFace(GL_FRONT);
  for (const auto& tile : casters_) {
    if (!tile.mesh->submerged || hasSkirt(*tile.mesh)) drawMesh(program, tile, tile.mesh->mesh);
  }
  glCullFace(GL_BACK);
  // Built structures and the skirt (the vertical wall around the map's edge) are open underneath, so their sunlit sides
  // must cast their shadows. The skirt's shadow falls on the plane that the map stands on.
  for (const auto& tile : casters_) {
    drawMesh(program, tile, tile.mesh->mesh, tile.mesh->groundIndices);
    for (const Mesh& masonry : tile.mesh->scenery.masonry) drawMesh(program, tile, masonry);
  }
  // Shadows tolerate a coarser level of detail than the models that cast them.
  const double texelsAstray = 6 * scene.quality.modelPixels;
  props_.draw(
      scene.map, propsInSun(fromMiddle, casters_, placed_, sunView), texelsAstray,
      scene.quality.triangles * kShareForProps / 2,
      [&](ShaderFeature feature) -> const ShaderProgram& {
        return programs_.use(RenderPass::kPropShadow,
                             feature == ShaderFeature::kCutOut ? feature : ShaderFeature::kNone);
      },
      counts_);
}

void Renderer::drawSolids(const Scene& scene, const MeshTilesInScene& seen, std::span<const VisibleProp> props) {
  props_.draw(
      scene.map, props, scene.quality.modelPixels, scene.quality.trianglesFor(scene.view.pixels) * kShareForProps,
      [&](ShaderFeature feature) -> const ShaderProgram& { return programs_.use(RenderPass::kProp, feature); },
      counts_);
  forEachWith(
      seen, RenderPass::kMasonry, [](const LodTileMesh& tile) { return !tile.scenery.masonry.empty(); },
      [&](const ShaderProgram& program, const MeshTileInScene& tile) {
        for (const Mesh& masonry : tile.mesh->scenery.masonry) drawMesh(program, tile, masonry);
      });
}

void Renderer::drawWater(const Scene& scene, const MeshTilesInScene& seen) {
  // Lakes are drawn before rivers, so that they hide the rivers that run in under them.
  forEachWith(
      seen, RenderPass::kLake, [](const LodTileMesh& tile) { return tile.scenery.lakeIndices > 0; },
      [&](const ShaderProgram& program, const MeshTileInScene& tile) {
        bindShades(scene, program, tile, tile.mesh->shades.water);
        drawMesh(program, tile, tile.mesh->scenery.water, 0, tile.mesh->scenery.lakeIndices);
      });
  forEachWith(
      seen, RenderPass::kRiver,
      [](const LodTileMesh& tile) { return tile.scenery.lakeIndices < std::ssize(tile.scenery.water.indices); },
      [&](const ShaderProgram& program, const MeshTileInScene& tile) {
        drawMesh(program, tile, tile.mesh->scenery.water, tile.mesh->scenery.lakeIndices);
      });
}

void Renderer::drawGround(const Scene& scene, const MeshTilesInScene& seen) {
  forEachWith(
      seen, RenderPass::kCliff,
      [&](const LodTileMesh& tile) { return !tile.cliffs.indices.empty() && !scene.map.look.plain && !scene.plan; },
      [&](const ShaderProgram& program, const MeshTileInScene& tile) {
        bindShades(scene, program, tile, tile.mesh->shades.land);
        drawMesh(program, tile, tile.mesh->cliffs);
      });
  std::map<std::pair<RenderPass, ShaderFeature>, MeshTilesInScene> alike;
  for (const MeshTileInScene& tile : seen) {
    if (!isFine(*tile.mesh)) {
      alike[{RenderPass::kCoarseGround, ShaderFeature::kNone}].push_back(tile);
    } else if (!tile.mesh->submerged) {
      alike[{RenderPass::kGround, groundFeatures(scene, tile)}].push_back(tile);
    }
  }
  for (const auto& [kind, tiles] : alike) {
    const ShaderProgram& program = programs_.use(kind.first, kind.second);
    for (const MeshTileInScene& tile : tiles) {
      bindShades(scene, program, tile, tile.mesh->shades.land);
      program.set("relief", std::pow(tile.mesh->tile.stride(), 0.35));
      drawMesh(program, tile, tile.mesh->mesh, 0, tile.mesh->groundIndices);
    }
  }
  forEachWith(seen, RenderPass::kSkirt, hasSkirt, [&](const ShaderProgram& program, const MeshTileInScene& tile) {
    drawMesh(program, tile, tile.mesh->mesh, tile.mesh->groundIndices);
  });

  // The meshes that close gaps between levels of detail are drawn after the rest of the ground, when nearly all of
  // their pixels fail the depth test.
  glDisable(GL_CULL_FACE);
  forEachWith(
      seen, RenderPass::kCoarseGround, [&](const LodTileMesh& tile) { return needsSeam(tile.tile, scene); },
      [&](const ShaderProgram& program, const MeshTileInScene& tile) {
        program.set("seam", 1);
        drawMesh(program, tile, buffers_.seamOf(tile.mesh, scene.map.grid));
      });
  glEnable(GL_CULL_FACE);
}

void Renderer::drawRoads(const Scene& scene, const MeshTilesInScene& seen) {
  // Roads are drawn in two passes, first their edges (x = 1) and then their middles (y = 1), so that crossing roads
  // merge. River banks never cross, so they take one pass.
  for (const auto& [list, shown] :
       {std::pair{&Scenery::banks, glm::dvec2(1, 1)}, {&Scenery::roads, {1, 0}}, {&Scenery::roads, {0, 1}}}) {
    if (scene.map.look.plain && shown.y == 0) continue;
    forEachWith(
        seen, RenderPass::kRoad,
        [strips = list](const LodTileMesh& tile) { return !(tile.scenery.*strips).indices.empty(); },
        [&, strips = list, parts = shown](const ShaderProgram& program, const MeshTileInScene& tile) {
          program.set("parts", parts);
          drawMesh(program, tile, tile.mesh->scenery.*strips);
        });
  }
}

void Renderer::drawBackdrop(const Scene& scene, const MeshTilesInScene& seen) {
  glBindVertexArray(noVertices_.name());
  if (!scene.map.look.plain &&
      std::ranges::any_of(seen, [](const MeshTileInScene& tile) { return hasSkirt(*tile.mesh); })) {
    const Box table = tableUnder(scene.map);
    const ShaderProgram& program = programs_.use(RenderPass::kTable);
    program.set("table", glm::dvec4(planOf(table.min - scene.view.eye), planOf(table.max - scene.view.eye)));
    program.set("tableHeight", table.min.y - scene.view.eye.y);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    counts_.add(2);
  }
  programs_.use(RenderPass::kSky);
  glDepthFunc(GL_LEQUAL);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  counts_.add(1);
}

void Renderer::drawLens(const Scene& scene) {
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(noVertices_.name());
  const ShaderProgram& program = programs_.use(RenderPass::kLens);
  program.set("widest", blurPixels(scene));
  for (const double down : {0.0, 1.0}) {
    target_.beginRetouching();
    program.set("way", glm::dvec2(1 - down, down));
    program.set("vignette", scene.background ? 0 : down * std::min(0.34, scene.map.look.blur));
    glDrawArrays(GL_TRIANGLES, 0, 3);
    counts_.add(1);
  }
}

void Renderer::forEachWith(const MeshTilesInScene& tiles, RenderPass pass,
                           const std::function<bool(const LodTileMesh&)>& has,
                           const std::function<void(const ShaderProgram&, const MeshTileInScene&)>& draw) {
  const ShaderProgram* program = nullptr;
  for (const MeshTileInScene& tile : tiles) {
    if (!has(*tile.mesh)) continue;
    if (program == nullptr) program = &programs_.use(pass);
    draw(*program, tile);
  }
}

void Renderer::bindShades(const Scene& scene, const ShaderProgram& program, const MeshTileInScene& tile,
                          const RgbaImage& picture) {
  if (picture.pixels.empty()) return;
  buffers_.bind(tile.mesh, picture);
  const Layout layout = scene.map.grid.layout();
  const auto onItsSide = [&](glm::dvec2 pair) { return layout.pointy() ? pair : glm::dvec2(pair.y, pair.x); };
  const CellRect cells = cellsOf(tile.mesh->tile, scene.map.grid.shape());
  const glm::dvec2 span =
      onItsSide((glm::dvec2(cells.width(), cells.height()) + (2.0 * ShadingTextures::kMargin)) * cellPitch(layout));
  const glm::dvec2 first = onItsSide((programs_.originOf(tile) * latticeUnit(layout)) -
                                     (cellPitch(layout) * (1.0 * ShadingTextures::kMargin)));
  program.set("shadeFrame", glm::dvec4(1.0 / span, (0.5 / glm::dvec2(picture.size)) - (first / span)));
  const glm::vec2 levels = tile.mesh->shades.levels;
  program.set("shadeLevels", glm::dvec2(levels.x, levels.y - levels.x));
}

void Renderer::drawMesh(const ShaderProgram& program, const MeshTileInScene& tile, const Mesh& mesh, int first,
                        int end) {
  const int count = std::min(end, static_cast<int>(mesh.indices.size())) - first;
  if (count == 0) return;
  buffers_.bind(tile.mesh, mesh);
  program.set("origin", programs_.originOf(tile));
  glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, bufferOffset(first * sizeof(VertexIndex)));
  counts_.add(count / 3);
}

}  // namespace hexmap
