#include "theme/grain.h"

#include <cmath>
#include <numeric>

#include "base/hash.h"
#include "base/parallel.h"

namespace hexmap {
namespace {

// The procedural ground textures take UV coordinates from 0 to 1. Each noise pattern has a whole number of grid cells
// in that range, so that it tiles.

glm::vec3 randomAt(glm::ivec2 cell, glm::ivec2 cells, std::uint32_t seed) {
  const glm::ivec2 wrapped = (cell + (4 * cells)) % cells;
  const std::uint32_t bits = hashOf(wrapped.x, wrapped.y, seed);
  return glm::vec3(bits & 1023U, (bits >> 10U) & 1023U, (bits >> 20U) & 1023U) / 1023.0F;
}

/// Returns smooth value noise, from -1 to 1.
float valueNoise(glm::vec2 place, glm::ivec2 cells, std::uint32_t seed) {
  const glm::vec2 scaled = place * glm::vec2(cells);
  const glm::ivec2 first(glm::floor(scaled));
  const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, scaled - glm::vec2(first));
  const auto along = [&](int y) {
    return glm::mix(randomAt(first + glm::ivec2(0, y), cells, seed).x,
                    randomAt(first + glm::ivec2(1, y), cells, seed).x, share.x);
  };
  return (2 * glm::mix(along(0), along(1), share.y)) - 1;
}

float valueNoise(glm::vec2 place, int cells, std::uint32_t seed) { return valueNoise(place, glm::ivec2(cells), seed); }

/// A cell of a Voronoi pattern, as seen from one point in it. Lengths are in units of the pattern's grid.
struct VoronoiCell {
  glm::vec2 fromMiddle{9};
  float toEdge = 0;
  float random = 0;  ///< Each Voronoi cell has its own random number, from -1 to 1.
};

VoronoiCell voronoiAt(glm::vec2 place, glm::ivec2 cells, std::uint32_t seed, float scatter = 0.9F) {
  const glm::vec2 scaled = place * glm::vec2(cells);
  VoronoiCell found;
  glm::vec2 nearest(99);
  forEachIn(grown(rectOf({}), 1), [&](Offset step) {
    const glm::ivec2 cell = glm::ivec2(glm::floor(scaled)) + glm::ivec2(step.col, step.row);
    const glm::vec3 random = randomAt(cell, cells, seed);
    const glm::vec2 way = scaled - glm::vec2(cell) - 0.5F - ((glm::vec2(random) - 0.5F) * scatter);
    const float squared = glm::dot(way, way);
    if (squared < nearest.x) found = {way, 0, (2 * random.z) - 1};
    nearest = {std::min(nearest.x, squared), std::min(nearest.y, std::max(nearest.x, squared))};
  });
  found.toEdge = std::sqrt(nearest.y) - std::sqrt(nearest.x);
  return found;
}

VoronoiCell voronoiAt(glm::vec2 place, int cells, std::uint32_t seed, float scatter = 0.9F) {
  return voronoiAt(place, glm::ivec2(cells), seed, scatter);
}

/// Returns 1 for a distance up to half of `width`, and fades to 0 at `width`.
float within(float distance, float width) { return 1 - glm::smoothstep(width / 2, width, distance); }

glm::vec2 warped(glm::vec2 place, int cells, float reach) {
  return place + (glm::vec2(valueNoise(place, cells, 90), valueNoise(place, cells, 91)) * reach);
}

glm::vec4 grey(float amount) { return {amount, amount, amount, 0}; }

constexpr glm::vec4 kSunny(1.15F, 1, 0.45F, 0);

glm::vec4 grass(glm::vec2 place) {
  const VoronoiCell tuft = voronoiAt(place, {20, 17}, 1);
  // A tuft of grass has three blades that spread from one root.
  const float spread = std::abs(tuft.fromMiddle.x) / (0.34F - tuft.fromMiddle.y);
  const float blades =
      within(std::min(std::abs(spread), std::abs(spread - 0.62F)), 0.24F) * within(std::abs(tuft.fromMiddle.y), 0.3F);
  return kSunny * ((0.016F * valueNoise(place, 5, 2)) + (0.012F * valueNoise(place, 23, 3)) +
                   (0.012F * valueNoise(place, {96, 48}, 4)) - (tuft.random > 0.25F ? 0.075F * blades : 0));
}

glm::vec4 leaves(glm::vec2 place) {
  const VoronoiCell leaf = voronoiAt(place, 40, 5);
  return kSunny * ((0.025F * valueNoise(place, 7, 6)) + (0.02F * valueNoise(place, 19, 7)) +
                   (0.05F * leaf.random * within(glm::length(leaf.fromMiddle), 0.4F)));
}

glm::vec4 sand(glm::vec2 place) {
  const float ripple = glm::fract((place.y * 15) + (place.x * 4) + (0.75F * valueNoise(place, 5, 8)) +
                                  (0.15F * valueNoise(place, 14, 9)));
  const float slope = ripple < 0.72F ? ripple / 0.72F : (1 - ripple) / 0.28F;
  return glm::vec4(1, 1.08F, 1.1F, 0) *
         (((0.05F + (0.025F * valueNoise(place, 4, 10))) * (slope - 0.5F)) + (0.008F * valueNoise(place, 110, 11)));
}

glm::vec4 earth(glm::vec2 place) {
  const VoronoiCell pebble = voronoiAt(place, 26, 12);
  const float stone = pebble.random > 0.4F ? within(glm::length(pebble.fromMiddle), 0.3F) : 0;
  return grey((0.022F * valueNoise(place, 8, 13)) + (0.018F * valueNoise(place, 37, 14)) +
              (stone * (0.05F - (0.5F * pebble.fromMiddle.y))));
}

glm::vec4 rock(glm::vec2 place) {
  const VoronoiCell slab = voronoiAt(warped(place, 16, 0.008F), 7, 15);
  const float crack = within(slab.toEdge, 0.07F) * glm::smoothstep(-0.6F, 0.3F, valueNoise(place, 9, 16));
  return grey((0.03F * slab.random) + (0.06F * slab.random * slab.fromMiddle.x) - (0.11F * crack) +
              (0.014F * valueNoise(place, 50, 17)));
}

glm::vec4 snow(glm::vec2 place) {
  const float drift = 1 - std::abs(valueNoise(warped(place, 6, 0.05F), {4, 9}, 18));
  const VoronoiCell glint = voronoiAt(place, 44, 19);
  return (glm::vec4(1.2F, 0.95F, 0.45F, 0) * (0.06F * drift * drift)) +
         grey(glint.random > 0.75F ? 0.06F * within(glm::length(glint.fromMiddle), 0.25F) : 0);
}

glm::vec4 marsh(glm::vec2 place) {
  const float wet = valueNoise(warped(place, 13, 0.025F), 9, 20) + (0.3F * valueNoise(place, 21, 21));
  const float pool = glm::smoothstep(0.22F, 0.3F, wet);
  return glm::mix(grass(place) * 1.5F + (kSunny * (0.05F * within(std::abs(wet - 0.12F), 0.14F))),
                  glm::vec4(-0.14F, -0.1F, -0.02F, 0), pool);
}

glm::vec4 paving(glm::vec2 place) {
  const VoronoiCell stone = voronoiAt(place, {26, 30}, 22, 0.5F);
  return grey((0.032F * stone.random) - (0.085F * within(stone.toEdge, 0.22F)) + (0.012F * valueNoise(place, 6, 23)));
}

glm::vec4 ice(glm::vec2 place) {
  const VoronoiCell floe = voronoiAt(place, 4, 24);
  const float hairline =
      within(voronoiAt(place, {11, 8}, 25).toEdge, 0.06F) * glm::smoothstep(0.0F, 0.5F, valueNoise(place, 5, 26));
  return glm::vec4(1.3F, 1, 0.7F, 0) * ((0.14F * within(floe.toEdge, 0.035F)) + (0.07F * hairline) +
                                        (0.025F * floe.random) + (0.05F * floe.fromMiddle.y));
}

glm::vec4 lava(glm::vec2 place) {
  const VoronoiCell crust = voronoiAt(warped(place, 12, 0.018F), 7, 27);
  const float melt = within(crust.toEdge, 0.26F + (0.14F * valueNoise(place, 5, 28)));
  return glm::mix(glm::vec4(-0.5F, -0.14F, -0.02F, 0) + grey(0.04F * crust.random),
                  glm::vec4(0.2F, 0.1F + (0.3F * within(crust.toEdge, 0.09F)), 0, 1), melt);
}

glm::vec4 plates(glm::vec2 place) {
  const VoronoiCell panel = voronoiAt(place, 8, 29, 0);
  const float rivet = within(glm::length(glm::abs(panel.fromMiddle) - 0.36F), 0.06F);
  return grey((0.022F * panel.random) - (0.1F * within(panel.toEdge, 0.08F)) - (0.07F * rivet));
}

/// The texture of a cliff shows rock strata from the side.
glm::vec4 cliff(glm::vec2 place) {
  const VoronoiCell facet = voronoiAt(warped(place, 7, 0.02F), {7, 3}, 30);
  const float bed = (place.y * 11) + (0.9F * valueNoise(place, {3, 2}, 31)) + (0.2F * valueNoise(place, {12, 5}, 41)) +
                    (0.3F * facet.random) + (0.5F * facet.random * facet.fromMiddle.x);
  const float stratum = randomAt({0, static_cast<int>(std::floor(bed))}, {1, 11}, 32).x - 0.5F;
  const float ledge = within(glm::fract(bed), 0.16F) * glm::smoothstep(-0.5F, 0.5F, valueNoise(place, {6, 11}, 42));
  return (glm::vec4(1.25F, 1, 0.7F, 0) * (0.12F * stratum)) +
         grey((0.04F * facet.random) - (0.08F * ledge) - (0.13F * facet.fromMiddle.x) - (0.05F * facet.fromMiddle.y) +
              (0.012F * valueNoise(place, {40, 24}, 43)));
}

/// The canopy texture shows the tree crowns of a distant forest.
glm::vec4 canopy(glm::vec2 place) {
  const VoronoiCell crown = voronoiAt(place, 20, 33);
  return kSunny * ((0.05F * crown.random) - (0.3F * glm::length(crown.fromMiddle)) - (0.14F * crown.fromMiddle.x) +
                   (0.04F * valueNoise(place, 6, 34)));
}

glm::vec4 water(glm::vec2 place) {
  const float net =
      within(voronoiAt(warped(place, 17, 0.017F), 11, 35).toEdge, 0.11F + (0.08F * valueNoise(place, 15, 36)));
  return {net * glm::smoothstep(-0.6F, 0.1F, valueNoise(place, 19, 37)),
          (0.7F * valueNoise(place, 3, 38)) + (0.3F * valueNoise(place, 8, 39)), valueNoise(place, 7, 40), 0};
}

/// Renders `pattern` into a square texture, and subtracts its mean colour.
RgbaImage pictureOf(int side, const std::function<glm::vec4(glm::vec2)>& pattern) {
  RgbaImage picture(glm::ivec2{side});
  std::vector<glm::vec4> values(picture.pixels.size());
  parallelFor(side, [&](std::size_t y) {
    for (int x = 0; x < side; ++x)
      values[(y * side) + x] = pattern((glm::vec2(x, y) + 0.5F) / static_cast<float>(side));
  });
  const glm::vec3 mean(std::accumulate(values.begin(), values.end(), glm::dvec4(0),
                                       [](glm::dvec4 sum, glm::vec4 value) { return sum + glm::dvec4(value); }) /
                       static_cast<double>(values.size()));
  std::ranges::transform(values, picture.pixels.begin(), [&](glm::vec4 value) {
    const glm::u8vec4 bytes(
        glm::clamp(glm::vec4(((glm::vec3(value) - mean) * 127.5F) + 128.5F, value.a * 255), 0.0F, 255.0F));
    return OverlayColour{{bytes.r, bytes.g, bytes.b}, bytes.a};
  });
  return picture;
}

}  // namespace

RgbaImage grainPicture(ProceduralTextureKind grain, int side) {
  constexpr std::array kPatterns{+[](glm::vec2) { return grey(0); },
                                 grass,
                                 leaves,
                                 sand,
                                 earth,
                                 rock,
                                 snow,
                                 marsh,
                                 paving,
                                 ice,
                                 lava,
                                 plates,
                                 cliff,
                                 canopy,
                                 water};
  return pictureOf(side, kPatterns[static_cast<std::size_t>(grain)]);
}

RgbaImage grainPicture(const RgbaImage& square, Colour usual) {
  const int side = square.size.x;
  return pictureOf(side, [&](glm::vec2 place) {
    const glm::ivec2 at(place * static_cast<float>(side));
    const auto [colour, opacity] = square.pixels[(at.y * side) + at.x];
    const glm::vec3 mean(usual.r, usual.g, usual.b);
    return glm::vec4((glm::vec3(colour.r, colour.g, colour.b) - mean) * (static_cast<float>(opacity) / (255 * 255)), 0);
  });
}

}  // namespace hexmap
