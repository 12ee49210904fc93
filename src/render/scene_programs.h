#pragma once

#include "render/gl_object.h"
#include "render/grain_textures.h"
#include "render/program.h"
#include "render/shadow_map.h"
#include "scene/scene.h"
#include "theme/daylight.h"

namespace hexmap {

/// These are the texture units that the shader programs read.
inline constexpr int kShadowUnit = 0;
inline constexpr int kMarkUnit = 1;
inline constexpr int kKnotUnit = 2;
inline constexpr int kFogUnit = 3;
inline constexpr int kFieldUnit = 4;
inline constexpr int kTintUnit = 5;
inline constexpr int kUnderlayUnit = 6;
inline constexpr int kGrainUnit = 7;
inline constexpr int kPictureUnit = 8;  ///< The texture unit for a terrain tile's baked shading or a model's texture.

/// Caches the shader programs, and sets their uniforms for a scene. Each program is compiled when first needed, with
/// just the features that the scene has, because software renderers run both sides of every branch.
class SceneShaderPrograms {
 public:
  /// Starts drawing a scene, which must stay alive until the next call.
  void begin(const Scene& scene, const ShadowMapView& sunView);

  /// Activates the shader program for a render pass. `feature` must be one of `featuresOf(pass)`. Throws `RenderError`
  /// if the OpenGL driver refuses the program.
  const ShaderProgram& use(RenderPass pass, ShaderFeature feature = ShaderFeature::kNone);

  /// Returns the value of the shader uniform `origin`: a terrain tile's mesh origin, relative to a cell near the
  /// camera.
  [[nodiscard]] glm::dvec2 originOf(const MeshTileInScene& tile) const {
    return hexmap::originOf(scene_->map, tile) - anchorOrigin_;
  }

 private:
  [[nodiscard]] ShaderVariant variantOfScene() const;
  void setPlacement(const ShaderProgram& program, const glm::dmat4& toClip) const;
  void setLighting(const ShaderProgram& program) const;
  void setDress(const ShaderProgram& program) const;
  void setOverlays(const ShaderProgram& program) const;

  const Scene* scene_ = nullptr;
  ShadowMapView sunView_;
  bool icy_ = false;  ///< Whether any water in the scene could be frozen.
  Daylight daylight_;
  Fields fields_;  ///< The map's data layers that are drawn in the current scene.
  Offset anchor_;  ///< A cell near the camera. Positions go to OpenGL relative to it, which keeps floats precise.
  glm::dvec2 anchorOrigin_{};
  /// The position of the cell `anchor_` in the shaders' surface patterns, in hex radii.
  glm::dvec2 anchorInPattern_{};
  std::map<std::pair<RenderPass, std::string>, ShaderProgram> programs_;
  SurfacePatternTextures grains_;
  GlTexture knots_;
  std::optional<std::uint32_t> knotSeed_;
};

}  // namespace hexmap
