#pragma once

#include "render/gl_object.h"
#include "render/grain_textures.h"
#include "render/program.h"
#include "render/shadow_map.h"
#include "scene/scene.h"
#include "theme/daylight.h"

namespace hexmap {

/// The texture units that the programs read.
inline constexpr int kShadowUnit = 0;
inline constexpr int kMarkUnit = 1;
inline constexpr int kKnotUnit = 2;
inline constexpr int kFogUnit = 3;
inline constexpr int kFieldUnit = 4;
inline constexpr int kTintUnit = 5;
inline constexpr int kUnderlayUnit = 6;
inline constexpr int kGrainUnit = 7;
inline constexpr int kPictureUnit = 8;  ///< A tile's shades, or a model's texture.

/// The shader programs, and what they are told about a scene. Each is compiled when first needed, with just the
/// features that the scene has: software renderers run both sides of every branch.
class ScenePrograms {
 public:
  /// `scene` must last until the next call.
  void begin(const Scene& scene, const SunView& sunView);

  /// `feature` must be one of `featuresOf(pass)`. Throws `RenderError` if the driver refuses the program.
  const Program& use(Pass pass, DrawFeature feature = DrawFeature::kNone);

  /// The `origin` uniform for a tile's meshes.
  [[nodiscard]] glm::dvec2 originOf(const PlacedTile& tile) const {
    return hexmap::originOf(scene_->map, tile) - anchorOrigin_;
  }

 private:
  [[nodiscard]] ShaderVariant variantOfScene() const;
  void setPlacement(const Program& program, const glm::dmat4& toClip) const;
  void setLighting(const Program& program) const;
  void setDress(const Program& program) const;
  void setOverlays(const Program& program) const;

  const Scene* scene_ = nullptr;
  SunView sunView_;
  bool icy_ = false;  ///< Whether any water could be frozen.
  Daylight daylight_;
  Fields fields_;  ///< Those that are drawn.
  Offset anchor_;  ///< A cell near the eye. Positions go to OpenGL relative to it.
  glm::dvec2 anchorOrigin_{};
  glm::dvec2 anchorInPattern_{};  ///< In radii.
  std::map<std::pair<Pass, std::string>, Program> programs_;
  GrainTextures grains_;
  GlTexture knots_;
  std::optional<std::uint32_t> knotSeed_;
};

}  // namespace hexmap
