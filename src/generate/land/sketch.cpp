#include "generate/land/sketch.h"

namespace hexmap {
namespace {

GeneratorCellGrid sketchBoardOf(const WorldDraft& draft) {
  const GeneratorCellGrid& real = draft.board;
  const GridShape shape = sketchShapeOf(real.shape);
  if (shape == real.shape) return real;
  if (draft.fresh) {
    const HexGrid blank = blankMap(shape, draft.recipe.outline).grid;
    return {shape, draft.recipe.symmetry, [&](Offset cell) { return blank.at(cell).absent == 0; }};
  }
  return {shape, SymmetryKind::kNone, [&](Offset cell) {
            return real.open(real.indexOf({((2 * cell.col) + 1) * real.shape.width / (2 * shape.width),
                                           ((2 * cell.row) + 1) * real.shape.height / (2 * shape.height)}));
          }};
}

PerCellArray<float> stepsInland(const GeneratorCellGrid& board, const PerCellArray<std::uint8_t>& land) {
  const PerCellArray<int> fromSea = board.stepsFrom([&](int index) { return board.open(index) && land[index] == 0; });
  const PerCellArray<int> fromLand = board.stepsFrom([&](int index) { return land[index] != 0; });
  constexpr int kFurthest = 200;
  PerCellArray<float> steps(board.size());
  for (int index = 0; index < board.size(); ++index) {
    // A cell that the generator may not change counts as land or sea, whichever is nearer.
    const bool dry = board.open(index) ? land[index] != 0 : fromLand[index] < fromSea[index];
    steps[index] =
        (static_cast<float>(std::min(dry ? fromSea[index] : fromLand[index], kFurthest)) - 0.5F) * (dry ? 1.0F : -1.0F);
  }
  // Smoothing the distances from the coast rounds off the hexagonal contours that come from counting hex steps. The
  // coast stays where it is.
  for (int round = 0; round < 3; ++round) {
    const PerCellArray<float> before = steps;
    for (int index = 0; index < board.size(); ++index) {
      glm::vec2 sum(2 * before[index], 2);
      board.forEachNeighbour(index, [&](int, int other) { sum += glm::vec2(before[other], 1); });
      steps[index] = before[index] > 0 ? std::max(sum.x / sum.y, 0.4F) : std::min(sum.x / sum.y, -0.4F);
    }
  }
  return steps;
}

}  // namespace

GridShape sketchShapeOf(const GridShape& shape) {
  constexpr double kMostCells = 20'000;
  const double scale = std::sqrt(kMostCells / shape.bounds().area());
  if (scale > 0.95) return shape;
  const auto scaled = [&](int side, int odd) { return (std::max(1, static_cast<int>(side * scale / 2)) * 2) - odd; };
  // The low-resolution grid has an odd width and height, so that a symmetric map has a centre cell. Only the width of a
  // map that wraps must be even.
  return {scaled(shape.width, shape.wrap ? 0 : 1), scaled(shape.height, 1), shape.layout, shape.wrap};
}

CoarseWorld::CoarseWorld(WorldDraft& draft, double landShare)
    : board(sketchBoardOf(draft)), unit(std::sqrt(static_cast<float>(std::max(board.openCount(), 1)) / 4800)) {
  const WorldRecipe& recipe = draft.recipe;
  const PerCellArray<std::uint8_t> land = growLand(board, recipe, landShare, draft.seedOf(GeneratorStage::kLand));
  inland = stepsInland(board, land);
  for (const int steps : board.stepsFromRim()) verge.push_back(std::max(0.0F, 1 - (static_cast<float>(steps) / 5)));
  ranges = raiseRanges(*this, recipe, draft.seedOf(GeneratorStage::kLand) + 1);
  if (recipe.preset != WorldPreset::kContinent || recipe.continents == 1) return;
  const std::size_t all = std::ranges::count(land, 1);
  const auto made = std::ranges::count_if(piecesWhere(board, [&](int index) { return land[index] != 0; }),
                                          [&](const std::vector<int>& piece) { return 10 * piece.size() >= all; });
  if (made != recipe.continents) {
    draft.shortfalls.push_back(fmt::format("The number of continents is {}, not {}. {}", made, recipe.continents,
                                           recipe.continents % board.order() != 0
                                               ? "The symmetry does not allow that many"
                                               : "Try less land, or a larger map"));
  }
}

float CoarseWorld::sample(const PerCellArray<float>& values, glm::vec2 share) const {
  const GridShape& shape = board.shape;
  const bool pointy = shape.layout.pointy();
  // Values are interpolated along the staggered rows or columns of hexes, and then between two of those. Adding
  // `kMargin` keeps coordinates positive, so that a cast to int rounds down.
  constexpr int kMargin = 16;
  const glm::vec2 cell = (share * glm::vec2(shape.width, shape.height)) + (kMargin - 0.5F);
  const float across = pointy ? cell.y : cell.x;
  const auto onLine = [&](int line) {
    const float along = (pointy ? cell.x : cell.y) + 0.25F - (0.5F * static_cast<float>(shiftOf(shape.layout, line)));
    const auto first = static_cast<int>(along);
    const auto at = [&](int place) {
      return values[board.indexOf(
          shape.nearestTo(pointy ? Offset{place, line - kMargin} : Offset{line - kMargin, place}))];
    };
    return glm::mix(at(first - kMargin), at(first + 1 - kMargin), along - static_cast<float>(first));
  };
  const auto line = static_cast<int>(across);
  return glm::mix(onLine(line), onLine(line + 1), across - static_cast<float>(line));
}

}  // namespace hexmap
