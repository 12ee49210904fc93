#include "mesh/lod/shades.h"

#include "hex/shapes.h"
#include "map/landscape.h"
#include "mesh/ground/top_plan.h"
#include "mesh/landscape/water.h"

namespace hexmap {
namespace {

// Lengths are in radii. Here x runs along a line of cells, and y across the lines.
constexpr glm::vec2 kPitch(kCellWidth, 1.5);

/// The cells around a tile, and pictures of what they hold.
class Spreader {
 public:
  Spreader(const Map& map, CellRect rect)
      : map_(map),
        rect_(rect),
        pointy_(map.grid.layout().pointy()),
        cells_(pointy_ ? glm::ivec2(rect.width(), rect.height()) : glm::ivec2(rect.height(), rect.width())) {}

  [[nodiscard]] glm::ivec2 sizeAt(int density) const { return (cells_ + (2 * Shades::kMargin)) * density; }

  /// From the first texel's middle.
  [[nodiscard]] glm::vec2 placeOf(Offset place) const {
    const glm::ivec2 from(place.col - rect_.begin.col, place.row - rect_.begin.row);
    const glm::vec2 steps = pointy_ ? from : glm::ivec2(from.y, from.x);
    return (steps + glm::vec2(0.5 * shiftOf(map_.grid.layout(), pointy_ ? place.row : place.col), 0) +
            static_cast<float>(Shades::kMargin)) *
           kPitch;
  }

  /// For each texel, the sum of `valueOf(name, cell)` over the cells near it, each weighted by a bell of `width`.
  template <class ValueOf>
  [[nodiscard]] std::vector<Lanes> spread(int density, float width, const ValueOf& valueOf) const {
    const glm::ivec2 size = sizeAt(density);
    const Topology topology = map_.grid.topology();
    const std::array along{tapsFor(density, width, kPitch.x, 0), tapsFor(density, width, kPitch.x, 0.5F)};
    // The last texels' fourth taps lie one further than the reach, and count for nothing wherever the tile is drawn.
    const glm::ivec2 window = cells_ + (2 * Shades::kReach) + 1;
    std::vector<Lanes> line(window.x);
    std::vector<Lanes> lines(static_cast<std::size_t>(window.y) * size.x);
    for (int y = 0; y + 1 < window.y; ++y) {
      for (int x = 0; x + 1 < window.x; ++x) {
        const std::optional<Offset> name = topology.find(Offset{rect_.begin.col - Shades::kReach + (pointy_ ? x : y),
                                                                rect_.begin.row - Shades::kReach + (pointy_ ? y : x)});
        line[x] = name ? valueOf(*name, map_.grid.at(*name)) : Lanes{};
      }
      const std::vector<Taps>& taps =
          along[shiftOf(map_.grid.layout(), (pointy_ ? rect_.begin.row : rect_.begin.col) + y)];
      Lanes* out = &lines[static_cast<std::size_t>(y) * size.x];
      for (int cell = 0; cell < size.x / density; ++cell) {
        for (const Taps& phase : taps) *out++ = blended(&line[cell], 1, phase);
      }
    }
    const std::vector<Taps> across = tapsFor(density, width, kPitch.y, 0);
    std::vector<Lanes> texels(static_cast<std::size_t>(size.x) * size.y);
    for (int y = 0; y < size.y; ++y) {
      const Taps taps = across[y % density];
      const Lanes* first = &lines[static_cast<std::size_t>(y / density) * size.x];
      for (int x = 0; x < size.x; ++x) texels[(y * size.x) + x] = blended(first + x, size.x, taps);
    }
    return texels;
  }

 private:
  using Taps = std::array<float, 4>;

  /// For each texel within a cell, the weights of the cell before, that cell and the next two.
  static std::vector<Taps> tapsFor(int density, float width, float pitch, float shift) {
    constexpr float kCut = 2.598F;
    const auto bell = [&](float distance) { return std::exp(-distance * distance / (2 * width * width)); };
    std::vector<Taps> taps(density);
    for (int phase = 0; phase < density; ++phase) {
      for (int tap = 0; tap < 4; ++tap)
        taps[phase][tap] = std::max(
            0.0F, bell((static_cast<float>(phase) / static_cast<float>(density) + 1 - static_cast<float>(tap) - shift) *
                       pitch) -
                      bell(kCut));
    }
    return taps;
  }

  static Lanes blended(const Lanes* first, std::ptrdiff_t step, const Taps& taps) {
    return (first[0] * taps[0]) + (first[step] * taps[1]) + (first[2 * step] * taps[2]) + (first[3 * step] * taps[3]);
  }

  const Map& map_;
  CellRect rect_;
  bool pointy_;
  glm::ivec2 cells_;
};

/// Each lane must be from 0 to 255.
Tint texelOf(Lanes values) {
  using Whole = int __attribute__((vector_size(16)));
  using Bytes = std::uint8_t __attribute__((vector_size(4)));
  return std::bit_cast<Tint>(__builtin_convertvector(__builtin_convertvector(values + 0.5F, Whole), Bytes));
}

void shadeLand(const Map& map, const Spreader& spreader, LevelRange levels, Shades& shades) {
  constexpr int kDensity = 2;
  shades.levels = {levels.low - 1, levels.high + 1};
  const float perLevel = 255 / (shades.levels.y - shades.levels.x);
  // The fourth lane sums the weights.
  const std::vector<Lanes> sums = spreader.spread(kDensity, 0.75F, [&](Offset name, const HexCell& cell) {
    const float level = static_cast<float>(std::min(surfaceLevel(cell), levels.high)) +
                        (cell.water > 0 ? -kWaterDrop : liftOf(map.style, name));
    const float dry = cell.water == 0 ? 85 : 0;
    return Lanes{(level - shades.levels.x) * perLevel, dry * static_cast<float>(cell.plants),
                 dry * static_cast<float>(cell.landmark + cell.structure > 0 ? 3 : cell.buildings), 1};
  });
  shades.land = Sprite(spreader.sizeAt(kDensity));
  std::ranges::transform(sums, shades.land.pixels.begin(),
                         [](Lanes sum) { return texelOf(sum * (1 / (sum[3] + 1e-9F))); });
}

/// Clears the beach away in front of each river.
void openMouths(const Map& map, CellRect rect, const Spreader& spreader, int density, Sprite& water) {
  constexpr float kAtMouth = 1.38F;
  const Topology topology = map.grid.topology();
  forEachIn(grown(rect, Shades::kReach), [&](Offset place) {
    const std::optional<Offset> name = topology.find(place);
    if (!name || map.grid.at(*name).river == 0) return;
    const Offset further =
        toOffset(map.grid.layout(), toAxial(map.grid.layout(), place) + kSteps[map.grid.at(*name).river - 1]);
    const std::optional<Offset> next = topology.find(further);
    if (!next || !grown(rect, Shades::kReach).contains(further) ||
        (map.grid.at(*name).water > 0) == (map.grid.at(*next).water > 0))
      return;
    const Capsule way{spreader.placeOf(place), spreader.placeOf(further), 0};
    const glm::ivec2 middle((way.from + way.to) / (2.0F * kPitch) * static_cast<float>(density));
    forEachIn(overlap(grown(rectOf({middle.x, middle.y}), density), water.bounds()), [&](Offset at) {
      const float distance =
          kAtMouth - way.distanceTo(glm::vec2(at.col, at.row) * kPitch / static_cast<float>(density));
      std::uint8_t& held = water.pixels[(at.row * water.size.x) + at.col].opacity;
      held = static_cast<std::uint8_t>(std::max<float>(held, distance * (255 / Shades::kFurthestFromLand)));
    });
  });
}

Sprite shadeWater(const Map& map, const Spreader& spreader, int density) {
  // Wider, and the beach would fill a lake of one cell.
  constexpr float kCoastWidth = 0.6F;
  const Dress dress(map);
  const std::vector<Lanes> sums = spreader.spread(density, 1.05F, [&](Offset, const HexCell& cell) {
    const Colour colour =
        cell.water > 0 ? waterOver(dress, cell, (*map.palette)[cell.terrain].colour) : dress.theme().colours.shallows;
    return Lanes{static_cast<float>(colour.r), static_cast<float>(colour.g), static_cast<float>(colour.b), 1} *
           (cell.water > 0 ? 1 : 0.2F) * (isFog(map, cell) ? 0.0F : 1.0F);
  });
  const std::vector<Lanes> dry = spreader.spread(density, kCoastWidth, [&](Offset, const HexCell& cell) {
    return Lanes{cell.water == 0 && !isFog(map, cell) ? 1.0F : 0.0F};
  });
  Sprite water(spreader.sizeAt(density));
  for (std::size_t i = 0; i < sums.size(); ++i) {
    Lanes values = sums[i] * (1 / (sums[i][3] + 1e-9F));
    // The inverse of the bell.
    const float distance =
        dry[i][0] < 1e-6F ? HUGE_VALF : kCoastWidth * std::sqrt(-2 * std::log(std::min(dry[i][0], 1.0F)));
    values[3] = std::min(distance / Shades::kFurthestFromLand, 1.0F) * 255;
    water.pixels[i] = texelOf(values);
  }
  return water;
}

}  // namespace

Shades shadesOf(const Map& map, CellRect rect, bool fine) {
  // Exact, so that the result does not depend on what lies further off.
  Extent extent;
  forEachPartOnMap(map.grid.shape(), grown(rect, Shades::kReach), [&](CellRect part) {
    forEachIn(part, [&](Offset at) {
      if (const HexCell& cell = map.grid.at(at); cell.absent == 0) extent.include(cell);
    });
  });
  Shades shades;
  if (extent.levels.empty()) return shades;
  const Spreader spreader(map, rect);
  shadeLand(map, spreader, {extent.levels.low, extent.surface}, shades);
  if (extent.layers().water == 0) return shades;
  const int density = fine ? 4 : 2;
  shades.water = shadeWater(map, spreader, density);
  if (extent.layers().river != 0) openMouths(map, rect, spreader, density, shades.water);
  return shades;
}

}  // namespace hexmap
