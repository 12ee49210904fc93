#pragma once

#include <glm/gtc/type_precision.hpp>

#include "map/colour.h"
#include "map/sprite.h"

namespace hexmap {

/// An image that textures a model or the ground.
struct Texture {
  static constexpr int kLongestSide = 8192;

  RgbaImage picture;  ///< The decoded pixels, which may have been scaled down from the file's size.
  std::string file;   ///< The bytes of the image file, as it was read.
  Colour mean;
};

struct ModelVertex {
  glm::vec3 position{};  ///< The position in model space, where y is up and the model's front faces +z.
  OverlayColour colour;  ///< The vertex colour multiplies the texture. An opacity of 0 makes the vertex glow at night.
  glm::i8vec4 normal{};  ///< The unit normal, multiplied by 127.
  glm::vec2 place{};     ///< The texture coordinates (UV).
};

enum class TextureWrap : std::uint8_t { kRepeat, kClamp, kMirror };

/// The texture and the render settings that a model's triangles are drawn with.
struct ModelTextureSettings {
  std::shared_ptr<const Texture> texture;
  std::array<TextureWrap, 2> wrap{};
  bool pixelated = false;
  bool twoSided = false;
  float cutoff = 0;  ///< The alpha cut-off: pixels where the texture is less opaque than this are not drawn.

  auto operator<=>(const ModelTextureSettings&) const = default;
};

/// The triangles of a model that share one texture and its settings. They wind counter-clockwise, seen from outside.
struct ModelPart {
  ModelTextureSettings surface;
  std::vector<ModelVertex> vertices;
  std::vector<std::uint32_t> indices;
};

/// A model at one level of detail.
struct ModelDetailLevel {
  std::vector<ModelPart> parts;
  float error = 0;  ///< The approximate geometric error of this level of detail against the finest one.

  [[nodiscard]] int triangles() const;
};

/// The triangles of a model at every level of detail, with its bounding box, in the model's own units.
struct ModelGeometry {
  static constexpr int kMostTriangles = 500'000;

  std::vector<ModelDetailLevel> levels;  ///< The levels of detail, with the finest first. No level is empty.
  glm::vec3 min{};
  glm::vec3 max{};
  Colour fromAbove;                ///< The model's mean colour, as seen from above.
  std::vector<std::string> files;  ///< The files that the model was read from, relative to the theme's folder.
};

/// Says which point of an imported model stands on the ground.
enum class ModelOrigin : std::uint8_t {
  kAuto,  ///< The origin in the model's file stands on the ground, unless it is far from the model's base.
  kFile,
  kBase,  ///< The bottom centre of the model's bounding box stands on the ground.
};
inline constexpr std::array<std::string_view, 3> kModelOriginNames{"auto", "file", "base"};

struct Model {
  std::string name;
  std::shared_ptr<const ModelGeometry> geometry;
  float scale = 1;       ///< The factor from the model's own units to hex radii.
  bool tinted = false;   ///< The model takes on the colour of the ground that it stands on.
  bool stretch = false;  ///< The model is stretched to fill its plot of farmland.
  bool builtin = false;
  /// Which point of the model stands on the ground. `geometry` has already been translated to put that point at its
  /// origin.
  ModelOrigin origin = ModelOrigin::kAuto;

  /// Returns the size of the model's bounding box, in hex radii.
  [[nodiscard]] glm::vec3 size() const { return (geometry->max - geometry->min) * scale; }
  [[nodiscard]] float top() const { return geometry->max.y * scale; }
  /// Returns the greatest horizontal distance from the model's origin to its bounding box, in hex radii.
  [[nodiscard]] float reach() const {
    const glm::vec3 far = glm::max(-geometry->min, geometry->max) * scale;
    return glm::length(glm::vec2(far.x, far.z));
  }
};

/// Builds an indexed mesh from three vertices for each triangle. Equal vertices are merged.
ModelPart weldedPart(ModelTextureSettings surface, std::span<const ModelVertex> corners);
/// Computes a model's bounding box and mean colour from its levels of detail.
ModelGeometry geometryOf(std::vector<ModelDetailLevel> levels);
/// Returns the point of a model that should stand on the ground. With `keepsHeight` and `ModelOrigin::kAuto`, a model
/// that reaches below its file's origin is not lifted.
glm::vec3 anchorOf(const ModelGeometry& geometry, ModelOrigin origin, bool keepsHeight);
/// Returns the geometry translated so that `anchor` is its origin.
ModelGeometry withOriginAt(ModelGeometry geometry, glm::vec3 anchor);
/// Returns a vertex's colour, multiplied by the texture at that vertex.
Colour colourAt(const ModelTextureSettings& surface, const ModelVertex& vertex);
/// Packs a normal into signed bytes. A vector of no length becomes a normal that points up.
glm::i8vec4 packedNormal(glm::vec3 normal);
Colour multiplied(Colour a, Colour b);

}  // namespace hexmap
