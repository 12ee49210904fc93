#include "edit/tracing.h"

#include <complex>

#include "edit/ground_kinds.h"
#include "hex/shapes.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// The nearest terrain for every colour, to six bits a channel.
class TerrainFinder {
 public:
  explicit TerrainFinder(const Palette& palette) : nearest_(kSteps * kSteps * kSteps) {
    parallelFor(nearest_.size(), [&](std::size_t i) {
      const auto channel = [](std::size_t step) { return static_cast<std::uint8_t>((step % kSteps * 4) + 2); };
      nearest_[i] = nearestTerrain(palette, {channel(i / kSteps / kSteps), channel(i / kSteps), channel(i)});
    });
  }
  std::uint8_t operator()(Colour colour) const {
    return nearest_[(((colour.r / 4 * kSteps) + (colour.g / 4)) * kSteps) + (colour.b / 4)];
  }

 private:
  static constexpr std::size_t kSteps = 64;
  std::vector<std::uint8_t> nearest_;
};

}  // namespace

Underlay fittedUnderlay(const GridShape& shape, std::string file, glm::ivec2 pixels) {
  const glm::dvec2 pitch = cellPitch(shape.layout);
  const glm::dvec2 shift = shape.layout.pointy() ? glm::dvec2(0.5, 0) : glm::dvec2(0, 0.5);
  const glm::dvec2 span = (glm::dvec2(shape.width, shape.height) + shift) * pitch;
  return {std::move(file), (span - pitch) / 2.0, std::min(span.x, span.y * pixels.x / pixels.y)};
}

Map withUnderlay(Map map, std::optional<Underlay> underlay) {
  if (underlay) {
    underlay->centre = glm::clamp(underlay->centre, Aids::kPlaces.min, Aids::kPlaces.max);
    underlay->width = std::clamp(underlay->width, Aids::kLengths.min, Aids::kLengths.max);
    underlay->turn = std::remainder(underlay->turn, 360);
  }
  map.aids = Aids{map.aids->views, std::move(underlay)};
  return map;
}

Underlay swung(Underlay underlay, glm::dvec2 pivot, glm::dvec2 from, glm::dvec2 to) {
  constexpr double kLeastLever = 0.1;
  const auto arm = [&](glm::dvec2 point) { return std::complex(point.x - pivot.x, point.y - pivot.y); };
  if (std::min(std::abs(arm(from)), std::abs(arm(to))) < kLeastLever) return underlay;
  const std::complex<double> change = arm(to) / arm(from);
  const std::complex<double> centre = arm(underlay.centre) * change;
  underlay.centre = pivot + glm::dvec2(centre.real(), centre.imag());
  underlay.width *= std::abs(change);
  underlay.turn += glm::degrees(std::arg(change));
  return underlay;
}

Map fillFromPicture(Map map, const Sprite& picture, const CellSet& cells, const Progress& progress) {
  constexpr double kBetweenSamples = 0.38;
  constexpr int kMostSamples = 19;
  const Underlay& underlay = *map.aids->underlay;
  const glm::dmat2 axes = groundToPicture(underlay, picture.size);
  const double pixelsPerRadius = picture.size.x / underlay.width;
  std::vector<glm::dvec2> steps;
  for (const Axial step : disc({}, std::min(2, static_cast<int>(pixelsPerRadius))))
    steps.push_back(axes * glm::dvec2(step.q + (step.r / 2.0), step.r * kCellWidth / 2) * kBetweenSamples);

  const TerrainFinder nearest(*map.palette);
  const Layout layout = map.grid.layout();
  const auto fill = [&](Offset at, HexCell& cell) {
    const glm::dvec2 middle = (axes * (cellCentre(layout, at) - underlay.centre)) + 0.5;
    std::array<std::uint8_t, kMostSamples> found{};
    std::size_t count = 0;
    for (const glm::dvec2 step : steps) {
      const glm::dvec2 place = glm::floor((middle + step) * glm::dvec2(picture.size));
      if (glm::clamp(place, glm::dvec2(0), glm::dvec2(picture.size - 1)) != place) continue;
      const Tint pixel = picture.pixels[static_cast<std::size_t>((place.y * picture.size.x) + place.x)];
      if (pixel.opacity >= 128) found[count++] = nearest(pixel.colour);
    }
    const std::span votes = std::span(found).first(count);
    if (2 * count > steps.size())
      cell.terrain =
          std::ranges::max(votes, {}, [&](std::uint8_t terrain) { return std::ranges::count(votes, terrain); });
  };
  map.grid = changeCells(map.grid, cells, fill, progress);
  return map;
}

}  // namespace hexmap
