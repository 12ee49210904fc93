#include <cmath>

#include "generate/noise.h"
#include "generate/stages.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

Biome biomeFor(float warmth, float rain, float aloft) {
  if (warmth < 0.14F) return kSnow;
  if (aloft > 0.62F) return kRock;
  if (warmth < 0.27F) return kTundra;
  if (aloft > 0.5F) return kHills;
  if (rain < 0.16F + (0.22F * warmth) && warmth > 0.45F) return kDesert;
  if (rain < 0.43F) return warmth > 0.4F ? kSavanna : kTundra;
  if (rain < 0.62F) return kGrassland;
  if (warmth < 0.43F) return kTaiga;
  return warmth > 0.76F ? kRainforest : kWoodland;
}

/// `clump` is from about -1 to 1.
int woodsFor(Biome biome, float clump) {
  const bool forest = biome == kWoodland || biome == kRainforest || biome == kTaiga;
  const bool open = biome == kGrassland || biome == kSavanna || biome == kHills;
  if (!forest && !open) return 0;
  return std::clamp(static_cast<int>(forest ? 2.1F + (3.2F * clump) : 4 * clump), 0, forest ? 3 : 1);
}

class Cover {
 public:
  Cover(const Plan& plan, const PerCell<float>& heights, const Drainage& drainage, const Climate& climate)
      : plan_(plan),
        heights_(heights),
        drainage_(drainage),
        climate_(climate),
        seed_(hashOf(2, 0, plan.seed)),
        riverFlow_(plan.rivers > 0 ? (1.5F + (0.16F * plan.featureSize)) /
                                         static_cast<float>(0.03 + (plan.rivers * plan.rivers * 1.6))
                                   : HUGE_VALF) {}

  [[nodiscard]] HexCell cellAt(Offset at) const {
    const int i = plan_.indexOf(at);
    HexCell cell = groundAt(i);
    // A lake has a river only where one leaves it.
    const std::uint8_t outflow = drainage_.outflow[i];
    if (outflow != 0 && drainage_.flow[i] >= riverFlow_ &&
        (cell.water == 0 || groundAt(plan_.downstreamOf(at, outflow)).water == 0)) {
      cell.river = outflow & 7;
    }
    if (cell.water > 0) {
      cell.terrain = heights_[i] < 0 && cell.water > 1 ? kSeaBed : kLakeBed;
      return cell;
    }
    const glm::vec2 place = plan_.placeOf(at);
    const float patchy = octaves(place, 0.3F * plan_.featureSize, 3, 0.65F, seed_);
    const float clump = noise(place / 3.1F, seed_ + 20);
    const float height = drainage_.filled[i];
    const float warmth = climate_.warmthAt(at, height) + (0.05F * clump);
    const float rain = climate_.rainAt(at) + (0.42F * patchy) + (cell.river != 0 ? 0.12F : 0);
    const Biome biome = height < 0.6F && warmth > 0.3F && clump > -0.3F && besideSea(at)
                            ? kBeach
                            : biomeFor(warmth, rain, (height / plan_.peak) + (0.06F * clump));
    cell.terrain = biome;
    cell.plants = woodsFor(biome, clump) & 3;
    return cell;
  }

 private:
  /// Shallow hollows have silted up to their brim; deeper ones hold lakes. Either way, the surface is the brim's level.
  [[nodiscard]] HexCell groundAt(int i) const {
    const float height = heights_[i];
    const int surface = height < 0 ? 0 : static_cast<int>(drainage_.filled[i] + 0.3F);
    const float depth = height < 0 ? 1 - height : (drainage_.filled[i] - height) + (1 - kLeastLakeDepth);
    HexCell cell;
    cell.setLevel(surface - static_cast<int>(depth));
    setSurface(cell, std::min(surface, kMaxElevation));
    return cell;
  }

  [[nodiscard]] bool besideSea(Offset at) const {
    const std::uint8_t outflow = drainage_.outflow[plan_.indexOf(at)];
    return heights_[plan_.downstreamOf(at, outflow)] < 0;
  }

  const Plan& plan_;
  const PerCell<float>& heights_;
  const Drainage& drainage_;
  const Climate& climate_;
  std::uint32_t seed_;
  float riverFlow_;
};

}  // namespace

Palette biomePalette() {
  return {{"grassland", rgb(0x8dbb58)},  {"savanna", rgb(0xbdc268)},  {"woodland", rgb(0x6aa550)},
          {"rainforest", rgb(0x529a4a)}, {"taiga", rgb(0x5a8f66)},    {"tundra", rgb(0xa5ab86)},
          {"desert", rgb(0xe2c384)},     {"beach", rgb(0xecdca6)},    {"hills", rgb(0x9ba968)},
          {"rock", rgb(0x98938e)},       {"snow", rgb(0xf2f4f7)},     {"shallows", rgb(0xb4cfa6)},
          {"sea bed", rgb(0x6f9a9a)},    {"farmland", rgb(0xa3bd5c)}, {"town", rgb(0xb3a58a)}};
}

HexGrid coverLand(const Plan& plan, const PerCell<float>& heights, const Drainage& drainage, const Climate& climate,
                  const Progress& progress) {
  const Cover cover(plan, heights, drainage, climate);
  return makeGrid(plan.shape, [&](Offset at) { return cover.cellAt(at); }, progress);
}

}  // namespace hexmap
