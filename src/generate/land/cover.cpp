#include "generate/land/cover.h"

#include <iterator>

#include "base/find.h"
#include "generate/land/climate.h"
#include "generate/noise.h"

namespace hexmap {
namespace {

enum Biome : std::uint8_t {
  kKept,
  kGrassland,
  kSavanna,
  kWoodland,
  kRainforest,
  kTaiga,
  kTundra,
  kDesert,
  kCanyon,
  kBeach,
  kHills,
  kRock,
  kSnow,
  kMarsh,
  kIce,
  kLakeBed,
  kSeaBed
};
constexpr std::array<std::string_view, 17> kBiomeWords{
    "",      "grassland", "savanna", "woodland", "rainforest", "taiga", "tundra",   "desert", "canyon",
    "beach", "hills",     "rock",    "snow",     "marsh",      "ice",   "shallows", "sea bed"};

Biome biomeFor(float warmth, float rain, float aloft) {
  const bool arid = rain < 0.2F + (0.24F * warmth) && warmth > 0.42F;
  if (warmth < 0.17F) return kSnow;
  if (aloft > 0.52F) return kRock;
  if (warmth < 0.29F) return kTundra;
  if (aloft > (arid ? 0.3F : 0.38F)) return arid ? kCanyon : kHills;
  if (arid) return kDesert;
  if (rain < 0.5F) return warmth > 0.4F ? kSavanna : kTundra;
  if (rain < 0.68F) return kGrassland;
  if (warmth < 0.43F) return kTaiga;
  return warmth > 0.78F ? kRainforest : kWoodland;
}

class BiomeChooser {
 public:
  explicit BiomeChooser(const WorldDraft& draft)
      : draft_(draft),
        board_(draft.board),
        peak_(peakOf(draft)),
        boost_(std::sqrt(static_cast<float>(board_.order()))),
        kinds_(draft.kinds()),
        climate_(draft, [this](int index) { return draft_.sea(index) ? -1 : aloftOf(index); }),
        patches_(board_, draft.seedOf(GeneratorStage::kClimate), std::min(0.4F * draft.featureSize, 60.0F), 4, 0.6F),
        frost_(board_, draft.seedOf(GeneratorStage::kClimate) + 1, 0.25F * draft.featureSize, 0.06F * draft.featureSize,
               0.6F) {}

  [[nodiscard]] Biome at(int index) const {
    const HexCell& cell = draft_.cells[index];
    if (cell.buildings + cell.farms > 0) return kKept;
    const float plain = board_.meanOver(index, [&](int image) { return climate_.warmthAt(board_.cellOf(image)); });
    const Biome bed = draft_.sea(index) && cell.water > 1 ? kSeaBed : kLakeBed;
    if (cell.water > 0 && plain > 0.3F) return bed;
    const glm::vec3 here = board_.meanOver(index, [&](int image) {
      const Offset at = board_.cellOf(image);
      return glm::vec3(climate_.rainAt(at), boost_ * patches_(board_.placeOf(at)), boost_ * frost_(board_.placeOf(at)));
    });
    const float aloft = aloftOf(index);
    const float warmth = plain - (0.62F * aloft * aloft) +
                         ((0.06F + (0.1F * glm::smoothstep(0.3F, 0.1F, plain))) * here.z) + (0.015F * here.y);
    if (cell.water > 0) return warmth < 0.14F ? kIce : bed;
    const float rain = (here.x * (1 + (0.4F * here.y))) + (cell.river != 0 ? 0.14F : 0);
    if (aloft < 0.25F && warmth > 0.29F) {
      if (const Biome shore = shoreAt(index, rain, here); shore != kKept) return shore;
    }
    return biomeFor(warmth, rain, aloft + (0.05F * here.y));
  }

 private:
  /// Returns the height above sea level that counts as a summit when biomes are chosen. It is at least 6 elevation
  /// levels, so that a low hill gets no snow.
  static float peakOf(const WorldDraft& draft) {
    int highest = draft.fresh ? 0 : draft.map.grid.levels().high - draft.seaLevel;
    for (int index = 0; index < draft.board.size(); index += (draft.board.size() / 65'536) | 1) {
      if (draft.dry(index)) highest = std::max(highest, draft.cells[index].level() - draft.seaLevel);
    }
    return std::max(6.0F, 0.92F * static_cast<float>(highest));
  }

  [[nodiscard]] float aloftOf(int index) const {
    return draft_.cells[index].absent != 0
               ? 0
               : static_cast<float>(surfaceLevel(draft_.cells[index]) - draft_.seaLevel) / peak_;
  }

  /// Returns the biome that a cell gets from being next to water, such as beach or marsh, or `kKept` if the water has
  /// no effect.
  [[nodiscard]] Biome shoreAt(int index, float rain, glm::vec3 noises) const {
    const HexCell& cell = draft_.cells[index];
    int fresh = cell.river != 0 ? 1 : 0;
    bool coast = false;
    bool level = true;
    board_.forEachNeighbour(index, [&](int, int other) {
      const HexCell& next = draft_.cells[other];
      coast = coast || draft_.sea(other);
      fresh += next.river != 0 || (next.water > 0 && !draft_.sea(other)) ? 1 : 0;
      level = level && (next.absent != 0 || surfaceLevel(next) >= cell.level());
    });
    if (fresh > 0 && kinds_[cell.terrain] == "marsh") return kMarsh;
    // Land beside a river or lake in a dry climate becomes an oasis.
    if (fresh > 0 && rain < 0.45F && noises.y + (0.25F * static_cast<float>(fresh)) > 0.3F)
      return fresh > 2 ? kGrassland : kSavanna;
    if (level &&
        rain + (0.5F * noises.z) + (0.09F * static_cast<float>(std::min(fresh, 3))) > (fresh > 0 ? 1.12F : 1.3F))
      return kMarsh;
    return coast && cell.level() == draft_.seaLevel && noises.z + noises.y < 0.15F ? kBeach : kKept;
  }

  const WorldDraft& draft_;
  const GeneratorCellGrid& board_;
  float peak_;
  /// A factor that restores the contrast that noise loses when it is averaged over a cell's symmetric copies.
  float boost_;
  std::vector<std::string_view> kinds_;
  Climate climate_;
  FractalNoise patches_;
  FractalNoise frost_;
};

/// Returns the usual density of trees on a kind of ground, before noise is added.
float treesOn(std::string_view kind) {
  constexpr std::array<std::pair<std::string_view, float>, 8> kTrees{{{"forest", 2},
                                                                      {"jungle", 2.5F},
                                                                      {"taiga", 1.9F},
                                                                      {"grass", -0.3F},
                                                                      {"hills", -0.2F},
                                                                      {"marsh", 0.3F},
                                                                      {"meadow", -0.9F},
                                                                      {"tundra", -1.3F}}};
  const auto* found = findIn(kTrees, kind, &std::pair<std::string_view, float>::first);
  return found == nullptr ? -HUGE_VALF : found->second;
}

}  // namespace

void applyClimate(WorldDraft& draft, const Progress& progress) {
  const BiomeChooser biomes(draft);
  PerCellArray<Biome> chosen(draft.board.size());
  draft.board.forEachOpen([&](Offset, int index) { chosen[index] = biomes.at(index); }, progress);
  // A biome's terrain is added to the palette only when a cell first uses it.
  std::array<int, kBiomeWords.size()> terrains{};
  terrains.fill(-1);
  for (int index = 0; index < draft.board.size(); ++index) {
    if (chosen[index] == kKept) continue;
    int& terrain = terrains[chosen[index]];
    if (terrain < 0) terrain = draft.terrain(kBiomeWords[chosen[index]]);
    draft.cells[index].terrain = static_cast<std::uint8_t>(terrain);
  }
}

void growForests(WorldDraft& draft, const Progress& progress) {
  const GeneratorCellGrid& board = draft.board;
  std::vector<float> trees;
  std::ranges::transform(draft.kinds(), std::back_inserter(trees), treesOn);
  const FractalNoise clumps(board, draft.seedOf(GeneratorStage::kForests), 8, 3, 0.8F);
  const float strength = 3.2F * std::sqrt(static_cast<float>(board.order()));
  const auto forests = static_cast<float>(draft.recipe.forests);
  const auto plant = [&](Offset, int index) {
    HexCell& cell = draft.cells[index];
    if (isBuiltOn(cell)) return;
    const float usual = trees[cell.terrain] + (5 * (forests - 0.5F));
    const bool bare = cell.water > 0 || forests == 0 || usual < -strength;
    const float luck = bare ? 0 : board.meanOver(index, [&](int image) { return clumps(board.placeOf(image)); });
    const auto density = static_cast<std::uint8_t>(bare ? 0 : std::clamp(usual + (strength * luck), 0.0F, 3.0F));
    cell.plants = density & 3U;
  };
  board.forEachOpen(plant, progress);
}

}  // namespace hexmap
