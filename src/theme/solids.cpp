#include "theme/solids.h"

#include <ranges>

#include <glm/gtc/matrix_transform.hpp>

#include "base/hash.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

using TriangleCorners = std::vector<ModelVertex>;

/// The RGB colours of one primitive shape in a model, after the theme's colour names have been resolved.
struct PrimitiveColours {
  std::vector<Colour> bands;
  std::optional<Colour> top;
  bool glow = false;

  /// Returns a primitive's vertex colour: the colour with the index `band`, blended toward `top` by `rise`, which is a
  /// fraction of the primitive's height.
  [[nodiscard]] OverlayColour at(std::size_t band, float rise) const {
    const Colour low = bands[std::min(band, bands.size() - 1)];
    const Colour high = top.value_or(low);
    const glm::u8vec3 mixed(glm::mix(glm::vec3(low.r, low.g, low.b), glm::vec3(high.r, high.g, high.b), rise) + 0.5F);
    return {{mixed.r, mixed.g, mixed.b}, static_cast<std::uint8_t>(glow ? 0 : 255)};
  }
};

/// Adds a quad as two triangles, and skips a degenerate triangle, as at the tip of a cone. A vertex without a normal
/// gets its triangle's normal.
void addQuad(TriangleCorners& corners, const std::array<ModelVertex, 4>& quad) {
  for (std::array triangle : {std::array{quad[0], quad[1], quad[2]}, {quad[0], quad[2], quad[3]}}) {
    const glm::vec3 facing =
        glm::cross(triangle[1].position - triangle[0].position, triangle[2].position - triangle[0].position);
    if (glm::length(facing) < 1e-9F) continue;
    for (ModelVertex& corner : triangle) {
      if (corner.normal == glm::i8vec4(0)) corner.normal = packedNormal(facing);
      corners.push_back(corner);
    }
  }
}

TriangleCorners boxCorners(const ModelPrimitive& solid, glm::vec3 size, const PrimitiveColours& paint) {
  constexpr std::array<glm::vec2, 4> kAround{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
  const auto corner = [&](int k, float rise, std::size_t band = 0) {
    const glm::vec2 half = kAround[k % 4] * glm::vec2(size.x, size.z) * (rise > 0 ? solid.taper : glm::vec2(1)) / 2.0F;
    return ModelVertex{{half.x, rise * size.y, half.y}, paint.at(band, rise)};
  };
  TriangleCorners corners;
  for (int k = 0; k < 4; ++k) addQuad(corners, {corner(k, 0), corner(k + 1, 0), corner(k + 1, 1), corner(k, 1)});
  addQuad(corners, {corner(0, 1, 1), corner(1, 1, 1), corner(2, 1, 1), corner(3, 1, 1)});
  if (solid.lean != 0) addQuad(corners, {corner(3, 0), corner(2, 0), corner(1, 0), corner(0, 0)});
  return corners;
}

TriangleCorners latheCorners(const ModelPrimitive& solid, int level, const PrimitiveColours& paint,
                             std::uint32_t seed) {
  constexpr std::array kShareOfSides{0.5F, 0.7F, 1.0F};
  const std::vector<glm::vec2>& rings = solid.lathe;
  const int sides = std::max(std::min(solid.sides, 4),
                             static_cast<int>(std::lround(static_cast<float>(solid.sides) * kShareOfSides[level])));
  const auto [lowest, highest] =
      std::ranges::minmax(rings | std::views::transform([](glm::vec2 ring) { return ring.y; }));
  const auto point = [&](int ring, int side, int band) {
    const std::uint32_t bits = hashOf(ring, side % sides, seed);
    const glm::vec3 stray =
        (glm::vec3(bits & 255U, (bits >> 8U) & 255U, (bits >> 16U) & 255U) / 127.5F - 1.0F) * solid.rough;
    const float angle = (static_cast<float>(side % sides) + 0.5F + stray.z + (solid.twist * static_cast<float>(ring))) *
                        glm::two_pi<float>() / static_cast<float>(sides);
    const glm::vec3 out(std::cos(angle), 0, -std::sin(angle));
    const glm::vec2 own = rings[ring];
    ModelVertex vertex{(out * (own.x * (1 + stray.x))) + glm::vec3(0, own.y + (ring > 0 ? stray.y * own.x : 0), 0),
                       paint.at(band, (own.y - lowest) / std::max(highest - lowest, 1e-6F))};
    if (!solid.smooth) return vertex;
    const glm::vec2 slope = rings[std::min<std::size_t>(ring + 1, rings.size() - 1)] - rings[std::max(ring - 1, 0)];
    vertex.normal = packedNormal(own.x == 0 ? glm::vec3(0, -slope.x, 0) : (out * slope.y) - glm::vec3(0, slope.x, 0));
    return vertex;
  };
  TriangleCorners corners;
  for (int ring = 0; ring + 1 < std::ssize(rings); ++ring) {
    for (int side = 0; side < sides; ++side)
      addQuad(corners, {point(ring, side, ring), point(ring, side + 1, ring), point(ring + 1, side + 1, ring),
                        point(ring + 1, side, ring)});
  }
  return corners;
}

Result<TriangleCorners> cornersOf(const ModelPrimitive& solid, int level, const PrimitiveNameLookup& names,
                                  std::uint32_t seed) {
  if (!solid.use.empty()) {
    const ModelGeometry* used = names.model(solid.use);
    if (used == nullptr) return failure("it uses {}, which is no earlier model of solids", jsonString(solid.use));
    const ModelPart& part = used->levels[ModelPrimitive::kFinest - level].parts.front();
    TriangleCorners corners(part.indices.size());
    std::ranges::transform(part.indices, corners.begin(), [&](std::uint32_t index) { return part.vertices[index]; });
    return corners;
  }
  PrimitiveColours paint{.glow = solid.glow};
  std::vector<std::string> wanted = solid.colours;
  if (!solid.top.empty()) wanted.push_back(solid.top);
  for (const std::string& name : wanted) {
    const std::optional<Colour> colour = name.starts_with('#') ? parseColour(name) : names.paint(name);
    if (!colour) return failure(R"({} is neither "#rrggbb" nor one of the "paints")", jsonString(name));
    paint.bands.push_back(*colour);
  }
  if (!solid.top.empty()) {
    paint.top = paint.bands.back();
    paint.bands.pop_back();
  }
  return solid.box ? boxCorners(solid, *solid.box, paint) : latheCorners(solid, level, paint, seed);
}

void addCopies(const ModelPrimitive& solid, const TriangleCorners& form, TriangleCorners& corners) {
  constexpr glm::vec3 kDown(0, -1, 0);
  const glm::mat4 one(1);
  const glm::mat4 pose =
      glm::scale(glm::rotate(glm::rotate(one, glm::radians(solid.turn), kDown), glm::radians(solid.lean), {0, 0, -1}),
                 glm::max(solid.scale, 1e-3F));
  for (int spoke = 0; spoke < solid.around; ++spoke) {
    const glm::mat4 spun =
        glm::rotate(one, glm::two_pi<float>() * static_cast<float>(spoke) / static_cast<float>(solid.around), kDown);
    for (int copy = 0; copy < static_cast<int>(solid.row.x); ++copy) {
      const glm::mat4 all = glm::translate(spun, solid.at + (glm::vec3(solid.row.y, solid.row.z, solid.row.w) *
                                                             static_cast<float>(copy))) *
                            pose;
      const glm::mat3 normals = glm::transpose(glm::inverse(glm::mat3(all)));
      for (const ModelVertex& corner : form)
        corners.push_back(
            {all * glm::vec4(corner.position, 1), corner.colour, packedNormal(normals * glm::vec3(corner.normal))});
    }
  }
}

}  // namespace

Result<ModelGeometry> sculpt(const std::vector<ModelPrimitive>& solids, const PrimitiveNameLookup& names, int& budget) {
  constexpr float kLargest = 1000;
  std::vector<ModelDetailLevel> levels;
  for (int level = ModelPrimitive::kFinest; level >= 0; --level) {
    TriangleCorners corners;
    for (const ModelPrimitive& solid : solids) {
      if (level < solid.detail.x || level > solid.detail.y) continue;
      const Result<TriangleCorners> form =
          budget < 0 ? TriangleCorners()
                     : cornersOf(solid, level, names, static_cast<std::uint32_t>(&solid - solids.data()));
      if (!form) return std::unexpected(form.error());
      const double triangles = static_cast<double>(form->size() + 3) / 3 * solid.around * std::max(solid.row.x, 1.0F);
      budget = static_cast<int>(std::max(budget - triangles, -1.0));
      if (budget < 0)
        return failure("the solids of a theme may have {} triangles in all", ModelGeometry::kMostTriangles);
      addCopies(solid, *form, corners);
    }
    if (corners.empty()) return failure("it has no triangles at detail {}", level);
    if (std::ranges::any_of(corners, [](const ModelVertex& corner) { return glm::length(corner.position) > kLargest; }))
      return failure("it is over {} radii large", kLargest);
    levels.push_back({{weldedPart({}, corners)}});
  }
  ModelGeometry geometry = geometryOf(std::move(levels));
  // These geometric errors make the renderer switch to the two simpler levels of detail when the model is less than 48
  // and 16 pixels across.
  const float across = glm::distance(geometry.min, geometry.max);
  geometry.levels[1].error = across / 48;
  geometry.levels[2].error = across / 16;
  return geometry;
}

}  // namespace hexmap
