#pragma once

#include <map>

#include "render/gl_object.h"
#include "render/program.h"
#include "render/shadow_map.h"
#include "scene/scene.h"

namespace hexmap {

enum class Material : std::uint8_t { kGround, kCoarseGround, kWater, kProp, kGroundShadow, kPropShadow, kSky };

/// The texture units that the programs read.
inline constexpr int kShadowUnit = 0;
inline constexpr int kMarkUnit = 1;
inline constexpr int kKnotUnit = 2;
inline constexpr int kFogUnit = 3;
inline constexpr int kFieldUnit = 4;
inline constexpr int kTintUnit = 5;
inline constexpr int kUnderlayUnit = 6;

/// The shader programs, and what they are told about a scene. Each is compiled when first needed, with just the
/// features that the scene has: software renderers run both sides of every branch.
class ScenePrograms {
 public:
  /// `scene` must last until the next call.
  void begin(const Scene& scene, const SunView& sunView);

  const Program& use(Material material);

  /// The `origin` uniform for a tile's meshes.
  [[nodiscard]] glm::dvec2 originOf(const PlacedTile& tile) const {
    return hexmap::originOf(scene_->map, tile) - anchorOrigin_;
  }

 private:
  const Program& find(Material material);
  void setPlacement(const Program& program, const glm::dmat4& toClip) const;
  void setLighting(const Program& program) const;
  void setOverlays(const Program& program) const;

  const Scene* scene_ = nullptr;
  SunView sunView_;
  Fields fields_;  ///< Those that are drawn.
  Offset anchor_;  ///< A cell near the eye. Positions go to OpenGL relative to it.
  glm::dvec2 anchorOrigin_{};
  std::map<std::pair<Material, std::string>, Program> programs_;
  GlTexture knots_;
  std::optional<std::uint32_t> knotSeed_;
};

}  // namespace hexmap
