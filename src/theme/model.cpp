#include "theme/model.h"

#include <cmath>

#include <meshoptimizer.h>

namespace hexmap {

int ModelDetailLevel::triangles() const {
  std::size_t indices = 0;
  for (const ModelPart& part : parts) indices += part.indices.size();
  return static_cast<int>(indices / 3);
}

ModelPart weldedPart(ModelTextureSettings surface, std::span<const ModelVertex> corners) {
  static_assert(sizeof(ModelVertex) == 28, "padding would keep equal corners apart");
  ModelPart part{std::move(surface), {}, std::vector<std::uint32_t>(corners.size())};
  part.vertices.resize(meshopt_generateVertexRemap(part.indices.data(), nullptr, corners.size(), corners.data(),
                                                   corners.size(), sizeof(ModelVertex)));
  for (std::size_t i = 0; i < corners.size(); ++i) part.vertices[part.indices[i]] = corners[i];
  return part;
}

ModelGeometry geometryOf(std::vector<ModelDetailLevel> levels) {
  ModelGeometry geometry{std::move(levels), glm::vec3(HUGE_VALF), glm::vec3(-HUGE_VALF)};
  glm::dvec4 sum(0, 0, 0, 1e-30);
  for (const ModelPart& part : geometry.levels.front().parts) {
    for (const ModelVertex& vertex : part.vertices) {
      geometry.min = glm::min(geometry.min, vertex.position);
      geometry.max = glm::max(geometry.max, vertex.position);
    }
    for (std::size_t i = 0; i < part.indices.size(); i += 3) {
      const auto corner = [&](std::size_t k) { return glm::dvec3(part.vertices[part.indices[i + k]].position); };
      const glm::dvec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
      const Colour colour = colourAt(part.surface, part.vertices[part.indices[i]]);
      sum += glm::dvec4(colour.r, colour.g, colour.b, 1) * (std::max(area.y, 0.0) + (0.1 * glm::length(area)));
    }
  }
  const glm::u8vec3 mean(glm::dvec3(sum) / sum.w);
  geometry.fromAbove = {mean.r, mean.g, mean.b};
  return geometry;
}

glm::vec3 anchorOf(const ModelGeometry& geometry, ModelOrigin origin, bool keepsHeight) {
  // A model is moved off its file's origin only beyond these tolerances, since roots and foundations go a little below
  // the ground on purpose, and a tree need not be centred on its trunk.
  constexpr float kMostOfHeight = 0.1F;
  constexpr float kMostOfWidth = 0.45F;
  const glm::vec3 middle = (geometry.min + geometry.max) / 2.0F;
  const glm::vec3 base(middle.x, geometry.min.y, middle.z);
  if (origin != ModelOrigin::kAuto) return origin == ModelOrigin::kBase ? base : glm::vec3(0);
  const glm::vec3 size = geometry.max - geometry.min;
  const float width = std::max(size.x, size.z);
  const bool aside = std::max(std::abs(base.x), std::abs(base.z)) > kMostOfWidth * width;
  const bool sunken = !keepsHeight && -base.y >= kMostOfHeight * size.y;
  const bool floating = base.y > kMostOfHeight * std::max(size.y, width);
  return {aside ? base.x : 0, sunken || floating ? base.y : 0, aside ? base.z : 0};
}

ModelGeometry withOriginAt(ModelGeometry geometry, glm::vec3 anchor) {
  for (ModelDetailLevel& level : geometry.levels) {
    for (ModelPart& part : level.parts) {
      for (ModelVertex& vertex : part.vertices) vertex.position -= anchor;
    }
  }
  geometry.min -= anchor;
  geometry.max -= anchor;
  return geometry;
}

Colour colourAt(const ModelTextureSettings& surface, const ModelVertex& vertex) {
  if (!surface.texture) return vertex.colour.colour;
  const RgbaImage& picture = surface.texture->picture;
  glm::ivec2 texel(0);
  for (const int axis : {0, 1}) {
    float place = vertex.place[axis];
    if (surface.wrap[axis] == TextureWrap::kRepeat) place = glm::fract(place);
    if (surface.wrap[axis] == TextureWrap::kMirror) place = 1 - std::abs(glm::mod(place, 2.0F) - 1);
    texel[axis] = std::min(static_cast<int>(std::clamp(place, 0.0F, 1.0F) * static_cast<float>(picture.size[axis])),
                           picture.size[axis] - 1);
  }
  const OverlayColour found = picture.pixels[(texel.y * picture.size.x) + texel.x];
  // A vertex on a transparent texel, such as the corner of a leaf's quad, takes the texture's mean colour.
  return multiplied(vertex.colour.colour,
                    static_cast<float>(found.opacity) < 255 * surface.cutoff ? surface.texture->mean : found.colour);
}

glm::i8vec4 packedNormal(glm::vec3 normal) {
  const double length = glm::length(glm::dvec3(normal));
  return length > 0 && std::isfinite(length) ? glm::i8vec4(glm::round(glm::dvec3(normal) * (127 / length)), 0)
                                             : glm::i8vec4(0, 127, 0, 0);
}

Colour multiplied(Colour a, Colour b) {
  const auto product = [](int x, int y) { return static_cast<std::uint8_t>(((x * y) + 127) / 255); };
  return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b)};
}

}  // namespace hexmap
