#include "generate/board.h"

#include "generate/seeded_random.h"
#include "hex/shapes.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

/// One cell's nearest among the cells that `spreadOut` has picked so far, and the squared distance between the two.
struct NearestChosenCell {
  std::size_t which = 0;
  float squared = HUGE_VALF;
};

void takeNearer(const GeneratorCellGrid& board, std::span<const glm::vec2> places, std::span<const int> chosen,
                std::size_t from, std::vector<NearestChosenCell>& nearest) {
  for (std::size_t which = from; which < chosen.size(); ++which) {
    const glm::vec2 place = board.placeOf(chosen[which]);
    for (std::size_t i = 0; i < places.size(); ++i) {
      const glm::vec2 way = board.wayBetween(place, places[i]);
      if (const float squared = glm::dot(way, way); squared < nearest[i].squared) nearest[i] = {which, squared};
    }
  }
}

}  // namespace

GeneratorCellGrid::GeneratorCellGrid(GridShape whole, SymmetryKind kind, const std::function<bool(Offset)>& mayChange)
    : shape(whole),
      extent(glm::dvec2(whole.width, whole.height) * cellPitch(whole.layout) / kCellWidth),
      unit_(latticeUnit(whole.layout) / kCellWidth),
      symmetry_(kind, whole.layout, whole.bounds().middle()),
      open_(size(), 1) {
  for (const int parity : {0, 1}) {
    for (int direction = 0; direction < kDirections; ++direction)
      steps_[parity][direction] =
          indexOf(toOffset(shape.layout, toAxial(shape.layout, {parity, parity}) + kSteps[direction])) -
          indexOf({parity, parity});
  }
  forEachOpen([&](Offset cell, int index) {
    const auto allowed = [&](HexTransform transform) {
      const int image = imageOf(index, transform);
      return image != kOff && mayChange(cellOf(image));
    };
    open_[index] =
        static_cast<std::uint8_t>(order() == 1 ? mayChange(cell) : std::ranges::all_of(transforms(), allowed));
  });
  openCount_ = static_cast<int>(std::ranges::count(open_, 1));
}

int GeneratorCellGrid::indexAt(glm::vec2 place) const {
  return indexOrOff(toAxial(shape.layout, cellAt(shape.layout, glm::dvec2(place) * kCellWidth)));
}

void GeneratorCellGrid::forEachWithin(int index, int radius, const std::function<void(int, int)>& visit) const {
  const Axial middle = toAxial(shape.layout, cellOf(index));
  for (const Axial place : disc(middle, radius)) {
    if (const int other = indexOrOff(place); other != kOff) visit(other, distance(place, middle));
  }
}

PerCellArray<int> GeneratorCellGrid::stepsFrom(const std::function<bool(int)>& test) const {
  PerCellArray<int> steps(size(), size());
  std::vector<int> found;
  for (int index = 0; index < size(); ++index) {
    if (test(index)) steps[found.emplace_back(index)] = 0;
  }
  for (std::size_t done = 0; done < found.size(); ++done) {
    const int further = steps[found[done]] + 1;
    forEachNeighbour(found[done], [&](int, int other) {
      if (further < steps[other]) steps[found.emplace_back(other)] = further;
    });
  }
  return steps;
}

PerCellArray<int> GeneratorCellGrid::stepsFromRim() const {
  return stepsFrom([&](int index) {
    int neighbours = 0;
    forEachNeighbour(index, [&](int, int other) { neighbours += open(other) ? 1 : 0; });
    return neighbours < kDirections;
  });
}

std::vector<int> GeneratorCellGrid::someCells(double share, std::uint32_t seed,
                                              const std::function<bool(int)>& test) const {
  const double below = share * UINT32_MAX;
  std::vector<std::vector<int>> rows(shape.height);
  forEachOpen([&](Offset cell, int index) {
    if (hashOf(order() == 1 ? index : sourceOf(index).first, 0, seed) <= below && test(index))
      rows[cell.row].push_back(index);
  });
  std::vector<int> cells;
  for (const std::vector<int>& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  return cells;
}

std::pair<int, HexTransform> GeneratorCellGrid::sourceOf(int index) const {
  std::pair source(index, HexTransform());
  for (const HexTransform transform : transforms()) {
    if (const int image = imageOf(index, transform); image < source.first) source = {image, inverse(transform)};
  }
  return source;
}

void GeneratorCellGrid::evenOut(PerCellArray<float>& values, const Progress& progress) const {
  if (order() == 1) return;
  const PerCellArray<float> before = values;
  forEachOpen([&](Offset, int index) { values[index] = meanOver(index, [&](int image) { return before[image]; }); },
              progress);
}

void GeneratorCellGrid::evenUp(PerCellArray<float>& values, const Progress& progress) const {
  if (order() == 1) return;
  const PerCellArray<float> before = values;
  const auto raise = [&](Offset, int index) {
    for (const HexTransform transform : transforms())
      values[index] = std::max(values[index], before[imageOf(index, transform)]);
  };
  forEachOpen(raise, progress);
}

std::vector<int> spreadOut(const GeneratorCellGrid& board, std::span<const int> cells, int count, int rounds,
                           std::span<const HexTransform> transforms, std::uint32_t seed) {
  std::vector<glm::vec2> places(cells.size());
  std::ranges::transform(cells, places.begin(), [&](int cell) { return board.placeOf(cell); });
  std::vector<NearestChosenCell> nearest(cells.size());
  std::vector<int> chosen;
  const auto put = [&](std::size_t first, int cell) {
    for (const HexTransform transform : transforms) chosen[first++] = board.imageOf(cell, transform);
  };
  const auto roomAt = [&](std::size_t i) {
    float room = nearest[i].squared;
    for (const HexTransform transform : transforms.subspan(1)) {
      const float apart = board.distanceBetween(cells[i], board.imageOf(cells[i], transform));
      room = std::min(room, apart * apart);
    }
    return room;
  };
  SeededRandom rng(seed);
  for (int made = 0; made < count && !cells.empty(); ++made) {
    constexpr int kTries = 6;
    std::size_t best = rng.below(cells.size());
    // If every random try hits a cell that is already picked, the loop searches the candidate cells in order.
    for (std::size_t tried = 0; tried < kTries + cells.size() && (tried < kTries || roomAt(best) == 0); ++tried) {
      const std::size_t other = tried < kTries ? rng.below(cells.size()) : tried - kTries;
      if (roomAt(other) > roomAt(best)) best = other;
    }
    if (roomAt(best) == 0) break;
    const std::size_t first = chosen.size();
    chosen.resize(first + transforms.size());
    put(first, cells[best]);
    takeNearer(board, places, chosen, first, nearest);
  }
  for (int round = 0; round < rounds && !chosen.empty(); ++round) {
    std::vector<glm::vec3> sums(chosen.size());
    const auto wayTo = [&](std::size_t i) {
      return board.wayBetween(board.placeOf(chosen[nearest[i].which]), places[i]);
    };
    for (std::size_t i = 0; i < cells.size(); ++i) sums[nearest[i].which] += glm::vec3(wayTo(i), 1);
    std::vector<NearestChosenCell> middles(chosen.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const glm::vec3 sum = sums[nearest[i].which];
      const glm::vec2 off = wayTo(i) - (glm::vec2(sum) / sum.z);
      if (NearestChosenCell& middle = middles[nearest[i].which]; glm::dot(off, off) < middle.squared)
        middle = {i, glm::dot(off, off)};
    }
    for (std::size_t first = 0; first < chosen.size(); first += transforms.size())
      put(first, cells[middles[first].which]);
    nearest.assign(cells.size(), {});
    takeNearer(board, places, chosen, 0, nearest);
  }
  return chosen;
}

std::vector<std::vector<int>> piecesWhere(const GeneratorCellGrid& board, const std::function<bool(int)>& test) {
  std::vector<std::vector<int>> pieces;
  std::vector<bool> seen(board.size());
  const auto take = [&](int index) {
    if (seen[index] || !board.open(index) || !test(index)) return false;
    seen[index] = true;
    return true;
  };
  for (int first = 0; first < board.size(); ++first) {
    if (!take(first)) continue;
    std::vector<int>& piece = pieces.emplace_back(1, first);
    for (std::size_t done = 0; done < piece.size(); ++done) {
      board.forEachNeighbour(piece[done], [&](int, int other) {
        if (take(other)) piece.push_back(other);
      });
    }
  }
  return pieces;
}

}  // namespace hexmap
