#include "generate/land/relief.h"

#include "generate/land/sketch.h"
#include "generate/noise.h"
#include "generate/seeded_random.h"

namespace hexmap {
namespace {

/// Computes the ground height of each map cell, by scaling up a low-resolution draft of the world and adding detail.
class GroundHeightSampler {
 public:
  GroundHeightSampler(const WorldDraft& draft, const CoarseWorld& sketch)
      : board_(draft.board),
        sketch_(sketch),
        preset_(draft.recipe.preset),
        zoom_(board_.extent.x / sketch.board.extent.x),
        local_(std::min(draft.featureSize, 70.0F)),
        peak_(std::sqrt(draft.featureSize) * (1 + (1.9F * static_cast<float>(draft.recipe.roughness))) *
              (preset_ == WorldPreset::kSkirmish ? 0.75F : 1)),
        hills_(std::sqrt(local_) * (preset_ == WorldPreset::kHighlands ? 0.9F : 0.5F) *
               (0.4F + (1.2F * static_cast<float>(draft.recipe.roughness)))),
        rng_(draft.seedOf(GeneratorStage::kLand) + 2),
        warp_{FractalNoise(board_, rng_.bits(), 3 * zoom_, 2.5F, 0.58F),
              FractalNoise(board_, rng_.bits(), 3 * zoom_, 2.5F, 0.58F)},
        uplands_(board_, rng_.bits(), 0.8F * draft.featureSize, 0.3F * draft.featureSize),
        rolling_(board_, rng_.bits(), 0.36F * local_, 2.5F),
        crests_(board_, rng_.bits(), 6 * zoom_ * std::sqrt(sketch.unit), 2.5F, 0.6F),
        bumps_(board_, rng_.bits(), 2.4F),
        fresh_(draft.fresh) {}

  /// Returns a cell's distance from the coast, negative at sea, in cells of the world's low-resolution draft.
  [[nodiscard]] float inlandAt(Offset cell) const {
    const float plain = sketched(sketch_.inland, cell);
    if (board_.shape == sketch_.board.shape) return plain;
    const glm::vec2 place = board_.placeOf(cell);
    // The coast is roughened by domain warping. Adding noise to the distance from the coast instead would close
    // straits.
    const float bend = 0.8F * zoom_ * glm::smoothstep(3.5F, 1.5F, std::abs(plain));
    return bend == 0
               ? plain
               : sketch_.sample(sketch_.inland, shareAt(place + (bend * glm::vec2(warp_[0](place), warp_[1](place)))));
  }

  [[nodiscard]] float heightAt(Offset cell, float inland) const {
    const glm::vec2 place = board_.placeOf(cell);
    const float away = inland / sketch_.unit;
    if (inland <= 0) {
      constexpr float kDeepest = 7;
      const float slope = 0.45F * std::sqrt(zoom_ * sketch_.unit);
      return away * slope < -2 * kDeepest ? -kDeepest
                                          : std::max(away * slope * (1 + (0.6F * uplands_(place))), -kDeepest) - 0.01F;
    }
    const float upland = uplands_(place);
    const float rolling = rolling_(place);
    const float shore = away / (away + 5);
    float height = (0.2F * peak_ * shore * std::max(0.15F, 0.9F + (1.3F * upland))) +
                   (hills_ * glm::smoothstep(0.0F, 3.0F, inland * zoom_) *
                    (0.25F + (0.5F * glm::smoothstep(-0.3F, 0.5F, upland))) * (0.55F + rolling));
    // The "Dry planet" preset gets flat-topped hills (mesas).
    if (preset_ == WorldPreset::kDry)
      height += 0.22F * peak_ * shore * glm::smoothstep(0.28F, 0.36F, upland + (0.4F * rolling));
    // Small bumps make rivers wind, and ground that rises toward the map's edge keeps them from running along that
    // edge.
    const float verge = fresh_ ? sketched(sketch_.verge, cell) : 0;
    height += (0.2F * (0.5F + bumps_(place))) + (1.6F * verge * verge * shore);
    const float range = sketched(sketch_.ranges, cell);
    if (range > 0)
      height += peak_ * range * glm::smoothstep(-0.5F, 2.0F, inland) * (0.3F + (1.25F * crests_.ridged(place)));
    return std::clamp(height + 0.2F, 0.01F, 100.0F);
  }

 private:
  [[nodiscard]] float sketched(const PerCellArray<float>& values, Offset cell) const {
    return board_.shape == sketch_.board.shape ? values[board_.indexOf(cell)]
                                               : sketch_.sample(values, shareAt(board_.placeOf(cell)));
  }

  [[nodiscard]] glm::vec2 shareAt(glm::vec2 place) const {
    return (place + (board_.shape.layout.pointy() ? glm::vec2(0.25F, 0.433F) : glm::vec2(0.433F, 0.25F))) /
           board_.extent;
  }

  const GeneratorCellGrid& board_;
  const CoarseWorld& sketch_;
  WorldPreset preset_;
  float zoom_;   ///< The width of one cell of the world's low-resolution draft, in cells of the final map.
  float local_;  ///< The size in cells of local landforms such as hills, which do not grow with the map.
  float peak_;   ///< The height of the mountains, in elevation levels.
  float hills_;
  SeededRandom rng_;
  std::array<FractalNoise, 2> warp_;
  FractalNoise uplands_;
  FractalNoise rolling_;
  FractalNoise crests_;
  FractalNoise bumps_;
  bool fresh_;
};

/// Returns an existing cell's height above sea level, in elevation levels. For a sea cell this is the sea bed's height,
/// and for any other the height of its ground or water surface.
float presentHeight(const WorldDraft& draft, int index) {
  const HexCell& cell = draft.cells[index];
  return static_cast<float>((draft.sea(index) ? cell.level() : surfaceLevel(cell)) - draft.seaLevel) + 0.5F;
}

/// Blends the generated heights near the edge of the selected area into the heights of the unchanged cells outside it.
void blendIn(const WorldDraft& draft, PerCellArray<float>& heights) {
  const GeneratorCellGrid& board = draft.board;
  const auto stays = [&](int index) { return !board.open(index) && draft.cells[index].absent == 0; };
  const PerCellArray<int> steps = board.stepsFrom(stays);
  const float width = std::max(3.0F, 0.4F * draft.featureSize);
  SortKeysWithIndices band;
  PerCellArray<float> around(board.size());
  for (int index = 0; index < board.size(); ++index) {
    if (stays(index)) heights[index] = around[index] = presentHeight(draft, index);
    if (board.open(index) && static_cast<float>(steps[index]) < width && steps[index] < board.size())
      band.emplace_back(steps[index], index);
  }
  std::ranges::sort(band);
  for (const auto& ranked : band) {
    const int index = ranked.second;
    glm::vec2 sum(0);
    board.forEachNeighbour(index, [&](int, int other) {
      sum += steps[other] < steps[index] ? glm::vec2(around[other], 1) : glm::vec2(0);
    });
    around[index] = sum.x / sum.y;
    heights[index] =
        glm::mix(around[index], heights[index], glm::smoothstep(0.5F, width, static_cast<float>(steps[index])));
  }
}

}  // namespace

GroundHeights raiseLand(WorldDraft& draft, double lakeShare, const Progress& progress) {
  const GeneratorCellGrid& board = draft.board;
  const double share = std::min(draft.recipe.land / (1 - lakeShare), 0.985);
  const CoarseWorld sketch(draft, share);
  const GroundHeightSampler forms(draft, sketch);
  GroundHeights relief{PerCellArray<float>(board.size()), std::vector<bool>(board.size())};
  PerCellArray<float>& heights = relief.heights;
  board.forEachOpen([&](Offset cell, int index) { heights[index] = forms.inlandAt(cell); }, partOf(progress, 0, 0.4));
  board.evenOut(heights, partOf(progress, 0.4, 0.45));
  board.forEachOpen([&](Offset cell, int index) { heights[index] = forms.heightAt(cell, heights[index]); },
                    partOf(progress, 0.45, 0.95));
  board.evenOut(heights, partOf(progress, 0.95, 1));
  if (!draft.fresh) blendIn(draft, heights);
  for (int index = 0; index < board.size(); ++index)
    relief.outlets[index] = board.open(index) ? heights[index] < 0 : draft.cells[index].absent == 0;
  return relief;
}

GroundHeights reliefOf(const WorldDraft& draft, const Progress& progress) {
  const GeneratorCellGrid& board = draft.board;
  GroundHeights relief{PerCellArray<float>(board.size()), std::vector<bool>(board.size())};
  // On level ground, this slight noise gives rivers a winding course.
  const FractalNoise uneven(board, draft.seedOf(GeneratorStage::kRivers), 9, 2);
  for (int index = 0; index < board.size(); ++index) {
    if (index % 65'536 == 0) report(progress, index, board.size());
    const HexCell& cell = draft.cells[index];
    if (cell.absent != 0) continue;
    int neighbours = 0;
    board.forEachNeighbour(index, [&](int, int other) { neighbours += 1 - draft.cells[other].absent; });
    relief.outlets[index] = cell.water > 0 || cell.river != 0 || neighbours < kDirections;
    relief.heights[index] =
        presentHeight(draft, index) + (0.2F * std::clamp(uneven(board.placeOf(index)), -1.0F, 1.0F));
  }
  return relief;
}

}  // namespace hexmap
