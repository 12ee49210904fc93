#include "mesh/lod/shades.h"

#include "hex/shapes.h"
#include "map/landscape.h"
#include "mesh/landscape/water.h"
#include "plan/geometry.h"

namespace hexmap {
namespace {

// The spacing of cells in hex radii: x along a line of cells, and y from one line to the next.
constexpr glm::vec2 kPitch(kCellWidth, 1.5);

/// A half-finished separable Gaussian blur of per-cell values into texels, with one plane for each value. The planes
/// are stored blurred along the lines of cells, and are blurred across the lines when read, four texels at a time.
template <std::size_t kPlanes>
struct PartlyBlurredChannels {
  using FourTexels = std::array<Float4, kPlanes>;

  int density;
  std::ptrdiff_t fours;  ///< The number of groups of four texels in one row of the texture.
  std::vector<FourTexels> lines;
  /// The vertical blur's four taps. Each has a weight for each row of texels within a cell.
  std::array<Float4, 4> taps;

  [[nodiscard]] FourTexels at(int four, int y) const {
    const FourTexels* line = &lines[((y / density) * fours) + four];
    const int phase = y % density;
    FourTexels sums;
    for (std::size_t i = 0; i < kPlanes; ++i)
      sums[i] = (line[0][i] * taps[0][phase]) + (line[fours][i] * taps[1][phase]) +
                (line[2 * fours][i] * taps[2][phase]) + (line[3 * fours][i] * taps[3][phase]);
    return sums;
  }
};

/// Blurs per-cell values in and around a terrain tile into the texels of a texture.
class CellValueBlur {
 public:
  CellValueBlur(const Map& map, CellRect rect)
      : map_(map),
        rect_(rect),
        pointy_(map.grid.layout().pointy()),
        cells_(pointy_ ? glm::ivec2(rect.width(), rect.height()) : glm::ivec2(rect.height(), rect.width())) {}

  [[nodiscard]] glm::ivec2 sizeAt(int density) const { return (cells_ + (2 * ShadingTextures::kMargin)) * density; }

  /// Returns a cell's position in the shading texture, in hex radii from the centre of the first texel.
  [[nodiscard]] glm::vec2 placeOf(Offset place) const {
    const glm::ivec2 from(place.col - rect_.begin.col, place.row - rect_.begin.row);
    const glm::vec2 steps = pointy_ ? from : glm::ivec2(from.y, from.x);
    return (steps + glm::vec2(0.5 * shiftOf(map_.grid.layout(), pointy_ ? place.row : place.col), 0) +
            static_cast<float>(ShadingTextures::kMargin)) *
           kPitch;
  }

  /// Applies a Gaussian blur to the values that `valueOf(position, cell)` gives for each cell. `density` is 2 or 4
  /// texels per cell, and `width` is the standard deviation in hex radii.
  template <std::size_t kPlanes, class ValueOf>
  [[nodiscard]] PartlyBlurredChannels<kPlanes> blur(int density, float width, const ValueOf& valueOf) const {
    const Topology topology = map_.grid.topology();
    const std::array along{tapsFor(density, width, kPitch.x, 0), tapsFor(density, width, kPitch.x, 0.5F)};
    // The blur's fourth tap for the last texels reads one cell beyond `kReach`. That cell affects no texel that is
    // drawn.
    const glm::ivec2 window = cells_ + (2 * ShadingTextures::kReach) + 1;
    PartlyBlurredChannels<kPlanes> sums{density, (sizeAt(density).x + 3) / 4, {}, tapsFor(density, width, kPitch.y, 0)};
    sums.lines.resize(window.y * sums.fours);
    std::array<std::array<float, kPlanes>, kChunkSide + (2 * ShadingTextures::kReach) + 2> line{};
    // A group of four texels covers two cells at 2 texels per cell, and one cell at 4.
    const int second = density == 2 ? 1 : 0;
    for (int y = 0; y + 1 < window.y; ++y) {
      for (int x = 0; x + 1 < window.x; ++x) {
        const std::optional<Offset> name =
            topology.find(Offset{rect_.begin.col - ShadingTextures::kReach + (pointy_ ? x : y),
                                 rect_.begin.row - ShadingTextures::kReach + (pointy_ ? y : x)});
        line[x] = name ? valueOf(*name, map_.grid.at(*name)) : std::array<float, kPlanes>{};
      }
      const BlurWeights& taps = along[shiftOf(map_.grid.layout(), (pointy_ ? rect_.begin.row : rect_.begin.col) + y)];
      for (int four = 0; four < sums.fours; ++four) {
        const auto* cells = &line[four << second];
        for (std::size_t i = 0; i < kPlanes; ++i) {
          const auto tap = [&](int t) {
            return Float4{cells[t][i], cells[t][i], cells[t + second][i], cells[t + second][i]} * taps[t];
          };
          sums.lines[(y * sums.fours) + four][i] = tap(0) + tap(1) + tap(2) + tap(3);
        }
      }
    }
    return sums;
  }

 private:
  using BlurWeights = std::array<Float4, 4>;

  /// Returns the Gaussian blur weights of four cells in a line, for four texels. The texels start at the second cell.
  static BlurWeights tapsFor(int density, float width, float pitch, float shift) {
    constexpr float kCut = 2.598F;
    const auto bell = [&](float distance) { return std::exp(-distance * distance / (2 * width * width)); };
    const float least = bell(kCut);
    BlurWeights taps{};
    for (int texel = 0; texel < 4; ++texel) {
      const float within = static_cast<float>(texel % density) / static_cast<float>(density);
      for (int tap = 0; tap < 4; ++tap)
        taps[tap][texel] = std::max(0.0F, bell((within + 1 - static_cast<float>(tap) - shift) * pitch) - least);
    }
    return taps;
  }

  const Map& map_;
  CellRect rect_;
  bool pointy_;
  glm::ivec2 cells_;
};

/// Builds an image from `channelsOf(four, y)`, which gives the red, green, blue and alpha of four adjacent texels, each
/// from 0 to 255.
template <class ChannelsOf>
RgbaImage pictureOf(glm::ivec2 size, const ChannelsOf& channelsOf) {
  using Int4 = int __attribute__((vector_size(16)));
  const auto bytesOf = [](Float4 values) { return std::bit_cast<Uint4>(__builtin_convertvector(values + 0.5F, Int4)); };
  RgbaImage picture(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; x += 4) {
      const auto [red, green, blue, opacity] = channelsOf(x / 4, y);
      const auto texels = std::bit_cast<std::array<OverlayColour, 4>>(
          bytesOf(red) | (bytesOf(green) << 8U) | (bytesOf(blue) << 16U) | (bytesOf(opacity) << 24U));
      OverlayColour* out = &picture.pixels[(y * size.x) + x];
      x + 4 <= size.x ? std::copy_n(texels.data(), 4, out) : std::copy_n(texels.data(), size.x - x, out);
    }
  }
  return picture;
}

/// Turns weighted sums into means, by dividing each by the fourth, which is the sum of the weights.
std::array<Float4, 4> meansOf(const std::array<Float4, 4>& sums) {
  const Float4 share = 1 / (sums[3] + 1e-9F);
  return {sums[0] * share, sums[1] * share, sums[2] * share, sums[3] * share};
}

void shadeLand(const Map& map, const CellValueBlur& blurrer, ElevationRange levels, ShadingTextures& shades) {
  constexpr int kDensity = 2;
  shades.levels = {levels.low - 1, levels.high + 1};
  const float perLevel = 255 / (shades.levels.y - shades.levels.x);
  constexpr float kBlurWidth = 0.75F;
  constexpr float kPerDensity = 85;
  const auto sums = blurrer.blur<4>(kDensity, kBlurWidth, [&](Offset name, const HexCell& cell) {
    const float level = static_cast<float>(std::min(surfaceLevel(cell), levels.high)) +
                        (cell.water > 0 ? -kWaterDrop : liftOf(map.style, name));
    const float dry = cell.water == 0 ? kPerDensity : 0;
    return std::array<float, 4>{(level - shades.levels.x) * perLevel, dry * static_cast<float>(cell.plants),
                                dry * static_cast<float>(cell.landmark + cell.structure > 0 ? 3 : cell.buildings), 1};
  });
  shades.land = pictureOf(blurrer.sizeAt(kDensity), [&](int four, int y) { return meansOf(sums.at(four, y)); });
}

/// Edits the water texture so that no beach is drawn where a river enters or leaves a lake.
void openMouths(const Map& map, CellRect rect, const CellValueBlur& blurrer, int density, RgbaImage& water) {
  constexpr float kAtMouth = 1.38F;
  const Topology topology = map.grid.topology();
  forEachIn(grown(rect, ShadingTextures::kReach), [&](Offset place) {
    const std::optional<Offset> name = topology.find(place);
    if (!name || map.grid.at(*name).river == 0) return;
    const Offset further =
        toOffset(map.grid.layout(), toAxial(map.grid.layout(), place) + kSteps[map.grid.at(*name).river - 1]);
    const std::optional<Offset> next = topology.find(further);
    if (!next || !grown(rect, ShadingTextures::kReach).contains(further) ||
        (map.grid.at(*name).water > 0) == (map.grid.at(*next).water > 0))
      return;
    const Capsule way{blurrer.placeOf(place), blurrer.placeOf(further), 0};
    const glm::ivec2 middle((way.from + way.to) / (2.0F * kPitch) * static_cast<float>(density));
    forEachIn(overlap(grown(rectOf({middle.x, middle.y}), density), water.bounds()), [&](Offset at) {
      const float distance =
          kAtMouth - way.distanceTo(glm::vec2(at.col, at.row) * kPitch / static_cast<float>(density));
      std::uint8_t& held = water.pixels[(at.row * water.size.x) + at.col].opacity;
      held = static_cast<std::uint8_t>(std::max<float>(held, distance * (255 / ShadingTextures::kFurthestFromLand)));
    });
  });
}

RgbaImage shadeWater(const Map& map, const CellValueBlur& blurrer, int density) {
  // With a wider blur of the coastline, the beach would fill a lake of one cell.
  constexpr float kCoastWidth = 0.6F;
  constexpr float kColourWidth = 1.05F;
  constexpr float kWeightOfShallows = 0.2F;
  const TerrainMaterials materials(map);
  const auto sums = blurrer.blur<4>(density, kColourWidth, [&](Offset, const HexCell& cell) {
    const Colour colour = cell.water > 0 ? waterOver(materials, cell, (*map.palette)[cell.terrain].colour)
                                         : materials.theme().colours.shallows;
    const float weight = (cell.water > 0 ? 1 : kWeightOfShallows) * (isFog(map, cell) ? 0.0F : 1.0F);
    return std::array{weight * static_cast<float>(colour.r), weight * static_cast<float>(colour.g),
                      weight * static_cast<float>(colour.b), weight};
  });
  const auto dry = blurrer.blur<1>(density, kCoastWidth, [&](Offset, const HexCell& cell) {
    return std::array{cell.water == 0 && !isFog(map, cell) ? 1.0F : 0.0F};
  });
  // Inverting the Gaussian blur of the dry cells gives the distance from land, as a fraction of `kFurthestFromLand`.
  const auto distanceFor = [](float sum) {
    if (sum < 1e-6F || sum >= 1) return sum < 1 ? 1.0F : 0.0F;
    return std::min(kCoastWidth * std::sqrt(-2 * std::log(sum)) / ShadingTextures::kFurthestFromLand, 1.0F);
  };
  return pictureOf(blurrer.sizeAt(density), [&](int four, int y) {
    std::array<Float4, 4> channels = meansOf(sums.at(four, y));
    const Float4 land = dry.at(four, y)[0];
    channels[3] = Float4{distanceFor(land[0]), distanceFor(land[1]), distanceFor(land[2]), distanceFor(land[3])} * 255;
    return channels;
  });
}

}  // namespace

ShadingTextures shadesOf(const Map& map, CellRect rect, bool fine) {
  // The elevation range is measured cell by cell, so that a tile's shading textures do not depend on distant cells.
  CellSummary extent;
  forEachPartOnMap(map.grid.shape(), grown(rect, ShadingTextures::kReach), [&](CellRect part) {
    forEachIn(part, [&](Offset at) {
      if (const HexCell& cell = map.grid.at(at); cell.absent == 0) extent.include(cell);
    });
  });
  ShadingTextures shades;
  if (extent.levels.empty()) return shades;
  const CellValueBlur blurrer(map, rect);
  shadeLand(map, blurrer, {extent.levels.low, extent.surface}, shades);
  if (extent.layers().water == 0) return shades;
  const int density = fine ? 4 : 2;
  shades.water = shadeWater(map, blurrer, density);
  if (extent.layers().river != 0) openMouths(map, rect, blurrer, density, shades.water);
  return shades;
}

}  // namespace hexmap
