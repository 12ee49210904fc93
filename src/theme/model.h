#pragma once

#include <glm/gtc/type_precision.hpp>

#include "map/colour.h"
#include "map/sprite.h"

namespace hexmap {

/// A picture for a model or for the ground.
struct Texture {
  static constexpr int kLongestSide = 8192;

  Sprite picture;    ///< To draw with. It may be smaller than the file's.
  std::string file;  ///< The bytes of the picture's file.
  Colour mean;
};

struct ModelVertex {
  glm::vec3 position{};  ///< y is up, and the front faces +z.
  Tint colour;           ///< It multiplies the texture. An opacity of 0 makes it glow at night.
  glm::i8vec4 normal{};  ///< In 127ths.
  glm::vec2 place{};     ///< In the texture.
};

enum class Wrap : std::uint8_t { kRepeat, kClamp, kMirror };

/// How some triangles are drawn.
struct Finish {
  std::shared_ptr<const Texture> texture;
  std::array<Wrap, 2> wrap{};
  bool pixelated = false;
  bool twoSided = false;
  float cutoff = 0;  ///< There are holes where the texture's opacity is lower.

  auto operator<=>(const Finish&) const = default;
};

/// Triangles of one finish, counter-clockwise from outside.
struct ModelPart {
  Finish finish;
  std::vector<ModelVertex> vertices;
  std::vector<std::uint32_t> indices;
};

/// A model at one level of detail.
struct ModelLevel {
  std::vector<ModelPart> parts;
  float error = 0;  ///< About how far it strays from the finest.

  [[nodiscard]] int triangles() const;
};

/// What a file or a list of solids holds, in its own units.
struct Geometry {
  static constexpr int kMostTriangles = 500'000;

  std::vector<ModelLevel> levels;  ///< The finest first. None is empty.
  glm::vec3 min{};
  glm::vec3 max{};
  Colour fromAbove;                ///< Its mean colour.
  std::vector<std::string> files;  ///< That it was read from, named from the theme's folder.
};

/// Which point of a model from a file stands on the ground.
enum class ModelOrigin : std::uint8_t {
  kAuto,  ///< The file's origin, unless that lies well away from the model's base.
  kFile,
  kBase,  ///< The middle of the bottom of its bounding box.
};
inline constexpr std::array<std::string_view, 3> kModelOriginNames{"auto", "file", "base"};

struct Model {
  std::string name;
  std::shared_ptr<const Geometry> geometry;
  float scale = 1;       ///< From its units to radii.
  bool tinted = false;   ///< By the ground that it stands on.
  bool stretch = false;  ///< To fill a plot.
  bool builtin = false;
  ModelOrigin origin = ModelOrigin::kAuto;  ///< Its geometry has been moved accordingly.

  /// In radii.
  [[nodiscard]] glm::vec3 size() const { return (geometry->max - geometry->min) * scale; }
  [[nodiscard]] float top() const { return geometry->max.y * scale; }
  /// The furthest that it goes from its origin along the ground.
  [[nodiscard]] float reach() const {
    const glm::vec3 far = glm::max(-geometry->min, geometry->max) * scale;
    return glm::length(glm::vec2(far.x, far.z));
  }
};

/// From three corners for each triangle. Equal ones are shared.
ModelPart weldedPart(Finish finish, std::span<const ModelVertex> corners);
/// Works out the rest from the levels.
Geometry geometryOf(std::vector<ModelLevel> levels);
/// The point that is to stand on the ground. With `keepsHeight`, `kAuto` leaves what is below the ground there.
glm::vec3 anchorOf(const Geometry& geometry, ModelOrigin origin, bool keepsHeight);
/// Moved so that `anchor` is its origin.
Geometry withOriginAt(Geometry geometry, glm::vec3 anchor);
/// With what the texture has there.
Colour colourAt(const Finish& finish, const ModelVertex& vertex);
/// Any that is too short to have a direction points up.
glm::i8vec4 packedNormal(glm::vec3 normal);
Colour multiplied(Colour a, Colour b);

}  // namespace hexmap
