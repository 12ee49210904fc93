#pragma once

#include <string>

#include "render/field_textures.h"
#include "render/mark_texture.h"
#include "render/prop_buffers.h"
#include "render/scene_programs.h"
#include "render/seen_props.h"
#include "render/sprite_texture.h"
#include "render/target.h"
#include "render/tile_buffers.h"

namespace hexmap {

/// Suits the current context: software renderers get no multisampling.
Quality defaultQuality();

/// Draws scenes with the OpenGL context that is current for all its life. Several may take turns in one context.
class Renderer {
 public:
  /// Copies meshes to OpenGL ahead of their first drawing.
  void upload(const TileMeshes& tiles);

  /// The same for the textures of a scene's fields, fog and marks.
  void uploadOverlays(const Scene& scene);

  /// Draws into `target()`. Does nothing if that already shows the scene.
  /// Throws `RenderError` if the driver cannot draw it.
  void draw(Scene scene);

  [[nodiscard]] const Target& target() const { return target_; }
  /// Of the last picture, with its shadow map if that had to be drawn.
  [[nodiscard]] DrawCounts counts() const { return counts_; }

 private:
  void drawAnew(const Scene& scene, bool modelsMoved);
  void drawShadows(const Scene& scene, const SunView& sunView, bool modelsMoved);
  void drawSolids(const Scene& scene, const PlacedTiles& seen, std::span<const SeenProp> props);
  void drawGround(const Scene& scene, const PlacedTiles& seen);
  void drawWater(const Scene& scene, const PlacedTiles& seen);
  void drawRoads(const Scene& scene, const PlacedTiles& seen);
  void drawBackdrop(const Scene& scene, const PlacedTiles& seen);
  void drawLens(const Scene& scene);
  /// Calls `draw` for each tile that passes `has`, with a program that is made only if one does.
  void forEachWith(const PlacedTiles& tiles, Pass pass, const std::function<bool(const TileMesh&)>& has,
                   const std::function<void(const Program&, const PlacedTile&)>& draw);
  void bindShades(const Scene& scene, const Program& program, const PlacedTile& tile, const Sprite& picture);
  void drawMesh(const Program& program, const PlacedTile& tile, const Mesh& mesh, int first = 0, int end = INT_MAX);

  ScenePrograms programs_;
  GlVertexArray noVertices_;
  TileBuffers buffers_;
  PropBuffers props_;
  PlacedModels placed_;
  MarkTexture marks_;
  FogTexture fog_;
  FieldTextures fields_;
  SpriteTexture underlay_;
  ShadowMap shadowMap_;
  Target target_;

  std::optional<Quality> askedQuality_;
  Quality allowedQuality_{};  ///< What the driver allows of the quality that was last asked for.
  std::optional<Scene> drawn_;
  SunView sunView_;
  PlacedTiles casters_;
  DrawCounts counts_;
};

}  // namespace hexmap
