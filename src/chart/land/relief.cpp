#include "chart/land/relief.h"

#include <atomic>

#include "base/parallel.h"

namespace hexmap {
namespace {

/// Returns a bit mask of a hex's edges where the neighbour's surface is at least `levels` higher, or that much lower if
/// `levels` is negative.
unsigned edgesRising(const ChartedMapArea& land, Offset at, const HexCell& cell, int levels) {
  if (isFog(land.map, cell) || cell.structure != 0) return 0;
  return land.edgesTo(at, [&](Offset, const HexCell& next) {
    const int rise = surfaceLevel(next) - surfaceLevel(cell);
    return (levels > 0 ? rise >= levels : rise <= levels) && !isFog(land.map, next);
  });
}

void addTicks(const ChartedMapArea& land, Offset at, int direction, int rise, VectorPath& ticks, VectorPath& teeth) {
  constexpr int kCount = 4;
  // A chart marks slopes with ticks and cliffs with triangular teeth. Their spacing and width are fractions of a hex's
  // edge, and their lengths are in hex radii.
  constexpr double kSpacing = 0.215;
  constexpr double kHalfTooth = 0.085;
  constexpr double kTickLength = 0.105;
  constexpr double kToothLength = 0.1;
  constexpr double kToothPerLevel = 0.034;
  constexpr int kMostLevels = 10;
  constexpr double kShareAtEnds = 0.72;
  const glm::dvec2 down = -glm::normalize(land.onEdge(direction, 0.5));
  for (int i = 0; i < kCount; ++i) {
    const double share = 0.5 + ((i - 1.5) * kSpacing);
    const auto point = [&](double aside, double length) {
      return land.pixelOf(at, land.onEdge(direction, share + aside) + (down * length));
    };
    if (rise == 1) ticks.addLine(std::array{point(0, 0), point(0, kTickLength)});
    // The triangular cliff marks at both ends of a hex's edge are shorter, so that they do not touch those of the next
    // edge.
    const double length =
        (kToothLength + (kToothPerLevel * std::min(rise, kMostLevels))) * (i % 3 == 0 ? kShareAtEnds : 1);
    if (rise > 1) teeth.addPolygon(std::array{point(-kHalfTooth, 0), point(kHalfTooth, 0), point(0, length)});
  }
}

OverlayColour tintOfTone(const ChartedMapArea& land, const ElevationBrightness& tones, const HexCell& cell) {
  const double tone = cell.water + cell.absent == 0 && !isFog(land.map, cell) ? tones.of(cell) : 0;
  constexpr Colour kLight = rgb(0xfffcf0);
  constexpr Colour kDark = rgb(0x060c14);
  constexpr double kMostOpacity = 0.26;
  return opaque(tone > 0 ? kLight : kDark, kMostOpacity * std::abs(tone));
}

}  // namespace

ElevationBrightness::ElevationBrightness(const Map& map) {
  std::array<std::atomic<bool>, std::tuple_size_v<decltype(tones_)>> used{};
  const std::vector<CellRect> pieces = piecesOf(map.grid.bounds(), kChunkSide);
  parallelFor(pieces.size(), [&](std::size_t i) {
    forEachIn(pieces[i], [&](Offset at) {
      const HexCell& cell = map.grid.at(at);
      if (std::atomic<bool>& flag = used[cell.level() - kMinElevation];
          !flag && cell.water + cell.absent == 0 && !isFog(map, cell))
        flag = true;
    });
  });
  constexpr double kFewestSteps = 4;
  double last = 0;
  for (std::size_t i = 0, below = used.size(); i < used.size(); ++i) {
    if (!used[i]) continue;
    if (below < i) last += std::sqrt(static_cast<double>(i - below));
    tones_[below = i] = last;
  }
  for (double& tone : tones_) tone = ((2 * tone) - last) / std::max(last, kFewestSteps);
}

void addTones(Drawing& drawing, const ChartedMapArea& land, const ElevationBrightness& tones) {
  PathsByTint hexes;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    if (const OverlayColour tint = tintOfTone(land, tones, cell); tint.opacity != 0) land.addHexagon(hexes[tint], at);
  });
  hexes.fillInto(drawing);
}

void paintTones(RgbaImage& picture, Offset corner, const ChartedMapArea& land, const ElevationBrightness& tones) {
  parallelFor(picture.size.y, [&](std::size_t row) {
    for (Offset pixel{0, static_cast<int>(row)}; pixel.col < picture.size.x; ++pixel.col) {
      const Offset at = cellAt(land.map.grid.layout(), land.frame.placeOf(pointOf(corner) + pointOf(pixel) + 0.5));
      if (land.cells.contains(at)) picture.paint(pixel, tintOfTone(land, tones, land.map.grid.at(at)), 255);
    }
  });
}

void addRelief(Drawing& drawing, const ChartedMapArea& land, Colour ink, double shade) {
  // The bands of shadow at the foot of a slope or cliff. Each pair is the least height difference, in levels, that gets
  // the band, and the band's width in hex radii.
  constexpr std::array<std::pair<int, double>, 7> kBands{
      {{1, 0.07}, {1, 0.14}, {1, 0.21}, {2, 0.28}, {3, 0.35}, {5, 0.42}, {8, 0.5}}};
  std::array<VectorPath, kBands.size()> bands;
  constexpr LineStyle kTick{0.02, 0.85};
  constexpr LineStyle kSlope{0.032};
  constexpr LineStyle kCliff{0.06};
  VectorPath slopes;
  VectorPath cliffs;
  VectorPath ticks;
  VectorPath teeth;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    const unsigned rising = edgesRising(land, at, cell, 1);
    if (rising == 0) return;
    const unsigned steep = edgesRising(land, at, cell, 2);
    land.addEdges(slopes, at, rising & ~steep);
    land.addEdges(cliffs, at, steep);
    if (!land.detailed()) return;
    for (std::size_t i = 0; i < kBands.size() && shade > 0; ++i) {
      const auto [levels, width] = kBands[i];
      if (levels == 1 || steep != 0)
        land.addBand(bands[i], at, levels == 1 ? rising : edgesRising(land, at, cell, levels), width);
    }
    land.map.grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (hasEdge(rising, direction))
        addTicks(land, at, direction, surfaceLevel(land.map.grid.at(next)) - surfaceLevel(cell), ticks, teeth);
    });
  });
  for (VectorPath& band : bands) fill(drawing, std::move(band), opaque(ink, shade));
  land.draw(drawing, std::move(ticks), ink, kTick);
  land.draw(drawing, std::move(slopes), ink, kSlope);
  fill(drawing, std::move(teeth), opaque(ink));
  land.draw(drawing, std::move(cliffs), ink, kCliff);
}

void addBrinks(Drawing& drawing, const ChartedMapArea& land) {
  constexpr LineStyle kBrink{0.07, 0.5};
  constexpr Colour kHighlight = rgb(0xfffbe8);
  VectorPath brinks;
  land.forEachCell(
      [&](Offset at, const HexCell& cell) { land.addBand(brinks, at, edgesRising(land, at, cell, -1), kBrink.width); });
  fill(drawing, std::move(brinks), opaque(kHighlight, kBrink.opacity));
}

}  // namespace hexmap
