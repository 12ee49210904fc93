#include "generate/land/relief.h"

#include "generate/dice.h"
#include "generate/land/sketch.h"
#include "generate/noise.h"

namespace hexmap {
namespace {

/// Spreads a sketch over the real board, and adds what is too small for it.
class Landforms {
 public:
  Landforms(const Draft& draft, const Sketch& sketch)
      : board_(draft.board),
        sketch_(sketch),
        preset_(draft.recipe.preset),
        zoom_(board_.extent.x / sketch.board.extent.x),
        local_(std::min(draft.featureSize, 70.0F)),
        peak_(std::sqrt(draft.featureSize) * (1 + (1.9F * static_cast<float>(draft.recipe.roughness))) *
              (preset_ == Preset::kSkirmish ? 0.75F : 1)),
        hills_(std::sqrt(local_) * (preset_ == Preset::kHighlands ? 0.9F : 0.5F) *
               (0.4F + (1.2F * static_cast<float>(draft.recipe.roughness)))),
        dice_(draft.seedOf(Stage::kLand) + 2),
        warp_{Noise(board_, dice_.bits(), 3 * zoom_, 2.5F, 0.58F), Noise(board_, dice_.bits(), 3 * zoom_, 2.5F, 0.58F)},
        uplands_(board_, dice_.bits(), 0.8F * draft.featureSize, 0.3F * draft.featureSize),
        rolling_(board_, dice_.bits(), 0.36F * local_, 2.5F),
        crests_(board_, dice_.bits(), 6 * zoom_ * std::sqrt(sketch.unit), 2.5F, 0.6F),
        bumps_(board_, dice_.bits(), 2.4F),
        fresh_(draft.fresh) {}

  /// In steps of the sketch.
  [[nodiscard]] float inlandAt(Offset cell) const {
    const float plain = sketched(sketch_.inland, cell);
    if (board_.shape == sketch_.board.shape) return plain;
    const glm::vec2 place = board_.placeOf(cell);
    // Bending the coast, unlike adding to it, leaves straits open.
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
    // Mesas.
    if (preset_ == Preset::kDry)
      height += 0.22F * peak_ * shore * glm::smoothstep(0.28F, 0.36F, upland + (0.4F * rolling));
    // A little unevenness makes rivers wind, and a rise keeps them from running along the rim.
    const float verge = fresh_ ? sketched(sketch_.verge, cell) : 0;
    height += (0.2F * (0.5F + bumps_(place))) + (1.6F * verge * verge * shore);
    const float range = sketched(sketch_.ranges, cell);
    if (range > 0)
      height += peak_ * range * glm::smoothstep(-0.5F, 2.0F, inland) * (0.3F + (1.25F * crests_.ridged(place)));
    return std::clamp(height + 0.2F, 0.01F, 100.0F);
  }

 private:
  [[nodiscard]] float sketched(const PerCell<float>& values, Offset cell) const {
    return board_.shape == sketch_.board.shape ? values[board_.indexOf(cell)]
                                               : sketch_.sample(values, shareAt(board_.placeOf(cell)));
  }

  [[nodiscard]] glm::vec2 shareAt(glm::vec2 place) const {
    return (place + (board_.shape.layout.pointy() ? glm::vec2(0.25F, 0.433F) : glm::vec2(0.433F, 0.25F))) /
           board_.extent;
  }

  const Board& board_;
  const Sketch& sketch_;
  Preset preset_;
  float zoom_;   ///< The cells across one of the sketch.
  float local_;  ///< The size of forms that are no larger on a larger map.
  float peak_;   ///< The height of the mountains, in levels.
  float hills_;
  Dice dice_;
  std::array<Noise, 2> warp_;
  Noise uplands_;
  Noise rolling_;
  Noise crests_;
  Noise bumps_;
  bool fresh_;
};

/// The height of a cell as it is: that of its surface, or under the sea that of its ground.
float presentHeight(const Draft& draft, int index) {
  const HexCell& cell = draft.cells[index];
  return static_cast<float>((draft.sea(index) ? cell.level() : surfaceLevel(cell)) - draft.seaLevel) + 0.5F;
}

/// Near the cells that stay, the new ground takes on their heights.
void blendIn(const Draft& draft, PerCell<float>& heights) {
  const Board& board = draft.board;
  const auto stays = [&](int index) { return !board.open(index) && draft.cells[index].absent == 0; };
  const PerCell<int> steps = board.stepsFrom(stays);
  const float width = std::max(3.0F, 0.4F * draft.featureSize);
  Ranking band;
  PerCell<float> around(board.size());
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

Relief raiseLand(Draft& draft, double lakeShare, const Progress& progress) {
  const Board& board = draft.board;
  const double share = std::min(draft.recipe.land / (1 - lakeShare), 0.985);
  const Sketch sketch(draft, share);
  const Landforms forms(draft, sketch);
  Relief relief{PerCell<float>(board.size()), std::vector<bool>(board.size())};
  PerCell<float>& heights = relief.heights;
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

Relief reliefOf(const Draft& draft, const Progress& progress) {
  const Board& board = draft.board;
  Relief relief{PerCell<float>(board.size()), std::vector<bool>(board.size())};
  // On level ground, this gives rivers a way to wind along.
  const Noise uneven(board, draft.seedOf(Stage::kRivers), 9, 2);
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
