#include "edit/tracing.h"

#include <complex>
#include <ranges>
#include <utility>

#include "edit/sketch/sketch.h"
#include "edit/sketch/traced_land.h"
#include "edit/terrain_lookup.h"
#include "edit/theme_terrains.h"
#include "hex/shapes.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// Classifies each pixel of a picture that is being traced as one of the map's terrains.
class PixelTerrainClassifier {
 public:
  PixelTerrainClassifier(const Map& map, const RgbaImage& picture)
      : picture_(picture), sketch_(readSketch(picture)), palette_(map.palette), nearest_(kSteps * kSteps * kSteps) {
    // These terrain names are in the order of the values of `SketchFeature`.
    constexpr std::array<std::string_view, 4> kWords{"grassland", "sea bed", "woodland", "rock"};
    for (std::size_t i = 0; i < kWords.size(); ++i) sketched_[i] = terrainInTheme(palette_, themeOf(map), kWords[i]);

    // When a picture is traced, the conventional map colours for land, sea, forest and mountains are recognised in
    // every theme, unless a palette terrain's colour is nearer.
    constexpr std::array<std::pair<SketchFeature, Colour>, 7> kUsualColours{
        {{SketchFeature::kLand, rgb(0x7fb052)},
         {SketchFeature::kSea, rgb(0x3a86b4)},
         {SketchFeature::kSea, rgb(0xa6cbe8)},
         {SketchFeature::kSea, rgb(0x1030c0)},
         {SketchFeature::kForest, rgb(0x447f48)},
         {SketchFeature::kForest, rgb(0x106010)},
         {SketchFeature::kMountains, rgb(0x8f8b88)}}};
    Palette colours = *map.palette;
    std::vector<std::uint8_t> terrains(colours.size());
    std::ranges::copy(std::views::iota(std::size_t{0}, terrains.size()), terrains.begin());
    for (const auto& [meaning, colour] : kUsualColours) {
      if (std::ssize(colours) == kMaxPaletteSize) break;
      colours.push_back({"", colour});
      terrains.push_back(sketched_[std::to_underlying(meaning)]);
    }
    parallelFor(nearest_.size(), [&](std::size_t i) {
      const auto channel = [](std::size_t step) { return static_cast<std::uint8_t>((step % kSteps * 4) + 2); };
      nearest_[i] = terrains[nearestTerrain(colours, {channel(i / kSteps / kSteps), channel(i / kSteps), channel(i)})];
    });
  }

  /// Returns the map's palette, followed by any terrains that a sketch may need and the map lacks.
  [[nodiscard]] const Palette& palette() const { return *palette_; }

  /// Returns the terrain that a pixel shows, or nothing if the pixel is transparent.
  [[nodiscard]] std::optional<std::uint8_t> at(Offset pixel) const {
    if (sketch_) {
      const Offset place{pixel.col / sketch_->step, pixel.row / sketch_->step};
      const SketchFeature meaning = sketch_->meanings[place];
      return meaning == SketchFeature::kPaint ? nearestTo(sketch_->paint[place])
                                              : sketched_[std::to_underlying(meaning)];
    }
    const OverlayColour tint = picture_.pixels[(pixel.row * picture_.size.x) + pixel.col];
    return tint.opacity >= 128 ? std::optional(nearestTo(tint.colour)) : std::nullopt;
  }

 private:
  static constexpr std::size_t kSteps = 64;

  [[nodiscard]] std::uint8_t nearestTo(Colour colour) const {
    return nearest_[(((colour.r / 4 * kSteps) + (colour.g / 4)) * kSteps) + (colour.b / 4)];
  }

  const RgbaImage& picture_;
  std::optional<InterpretedSketch> sketch_;
  Shared<Palette> palette_;
  std::array<std::uint8_t, 4> sketched_{};
  std::vector<std::uint8_t> nearest_;  ///< A lookup table from a colour, at six bits a channel, to the nearest terrain.
};

}  // namespace

TracedPicture fittedUnderlay(const GridShape& shape, std::string file, glm::ivec2 pixels) {
  const glm::dvec2 pitch = cellPitch(shape.layout);
  const glm::dvec2 shift = shape.layout.pointy() ? glm::dvec2(0.5, 0) : glm::dvec2(0, 0.5);
  const glm::dvec2 span = (glm::dvec2(shape.width, shape.height) + shift) * pitch;
  return {std::move(file), (span - pitch) / 2.0, std::min(span.x, span.y * pixels.x / pixels.y)};
}

Map withUnderlay(Map map, std::optional<TracedPicture> underlay) {
  if (underlay) {
    underlay->centre =
        glm::clamp(underlay->centre, SavedViewsAndTracing::kPlaces.min, SavedViewsAndTracing::kPlaces.max);
    underlay->width =
        std::clamp(underlay->width, SavedViewsAndTracing::kLengths.min, SavedViewsAndTracing::kLengths.max);
    underlay->turn = std::remainder(underlay->turn, 360);
  }
  map.aids = SavedViewsAndTracing{map.aids->views, std::move(underlay)};
  return map;
}

TracedPicture swung(TracedPicture underlay, glm::dvec2 pivot, glm::dvec2 from, glm::dvec2 to) {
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

Map fillFromPicture(Map map, const RgbaImage& picture, const CellSet& cells, const Progress& progress) {
  constexpr double kBetweenSamples = 0.38;
  constexpr int kMostSamples = 19;
  const TracedPicture& underlay = *map.aids->underlay;
  const glm::dmat2 axes = groundToPicture(underlay, picture.size);
  const double pixelsPerRadius = picture.size.x / underlay.width;
  std::vector<glm::dvec2> steps;
  for (const Axial step : disc({}, std::min(2, static_cast<int>(pixelsPerRadius))))
    steps.push_back(axes * glm::dvec2(step.q + (step.r / 2.0), step.r * kCellWidth / 2) * kBetweenSamples);

  const PixelTerrainClassifier finder(map, picture);
  Raster<std::uint8_t> terrains(map.grid.bounds());
  const Layout layout = map.grid.layout();
  const auto trace = [&](Offset at) {
    if (!cells.contains(at)) return false;
    const glm::dvec2 middle = (axes * (cellCentre(layout, at) - underlay.centre)) + 0.5;
    std::array<std::uint8_t, kMostSamples> found{};
    std::size_t count = 0;
    for (const glm::dvec2 step : steps) {
      const glm::dvec2 place = glm::floor((middle + step) * glm::dvec2(picture.size));
      if (glm::clamp(place, glm::dvec2(0), glm::dvec2(picture.size - 1)) != place) continue;
      if (const auto terrain = finder.at({static_cast<int>(place.x), static_cast<int>(place.y)}))
        found[count++] = *terrain;
    }
    const std::span votes = std::span(found).first(count);
    if (2 * count <= steps.size()) return false;
    terrains[at] =
        std::ranges::max(votes, {}, [&](std::uint8_t terrain) { return std::ranges::count(votes, terrain); });
    return true;
  };
  const CellSet traced = cellsWhere(cells.bounds(), trace);

  // Of the extra terrains that tracing a picture may need, only those that some cell uses are added to the map's
  // palette.
  std::map<int, std::uint8_t> added;
  const auto known = static_cast<int>(map.palette->size());
  forEachIn(traced, partOf(progress, 0.4, 0.5), [&](Offset at) {
    const int terrain = terrains[at];
    if (terrain < known) return;
    if (!added.contains(terrain)) added[terrain] = terrainLike(map.palette, finder.palette()[terrain]);
    terrains[at] = added[terrain];
  });
  const HexGrid before = map.grid;
  const auto paint = [&](Offset at, HexCell& cell) { cell.terrain = terrains[at]; };
  map.grid = changeCells(before, traced, paint, partOf(progress, 0.5, 0.6));
  return withLandOfTerrains(std::move(map), before, traced, partOf(progress, 0.6, 1));
}

}  // namespace hexmap
