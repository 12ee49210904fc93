#include "io/heightmap.h"

#include <cmath>

#include <glm/common.hpp>

#include "hex/plane.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// In equal bands from the darkest pixel to the brightest.
Palette heightPalette() {
  return {{"marsh", rgb(0x5c9f6e)},  {"lowland", rgb(0x74ad5c)}, {"grass", rgb(0x97bb5e)}, {"meadow", rgb(0xbcc56c)},
          {"steppe", rgb(0xd2c07c)}, {"upland", rgb(0xc4a06a)},  {"earth", rgb(0xa6815c)}, {"rock", rgb(0x91847b)},
          {"scree", rgb(0xb7b3b0)},  {"snow", rgb(0xf2f4f7)}};
}

/// The mean over a rectangle of the picture, with part pixels weighted by their share. A rectangle of one pixel thus
/// interpolates, which is what a map with more cells than the picture has pixels needs.
double meanOver(const GreyImage& image, glm::dvec2 centre, glm::dvec2 size) {
  const glm::dvec2 whole(image.size.width, image.size.height);
  const glm::dvec2 low = glm::clamp(centre - (size / 2.0), glm::dvec2(0), whole - 0.5);
  const glm::dvec2 high = glm::min(centre + (size / 2.0), whole);
  const auto share = [&](int pixel, int axis) {
    return std::min(pixel + 1.0, high[axis]) - std::max(pixel + 0.0, low[axis]);
  };
  double sum = 0;
  for (int y = static_cast<int>(low.y); y < high.y; ++y) {
    const std::uint16_t* row = &image.values[static_cast<std::size_t>(y) * image.size.width];
    for (int x = static_cast<int>(low.x); x < high.x; ++x) sum += row[x] * share(x, 0) * share(y, 1);
  }
  return sum / ((high.x - low.x) * (high.y - low.y));
}

}  // namespace

int proportionalHeight(ImageSize picture, int width, Layout layout) {
  const glm::dvec2 pitch = cellPitch(layout);
  return static_cast<int>(
      std::clamp(std::round(width * pitch.x / pitch.y * picture.height / picture.width), 1.0, 1.0 * kMaxMapSide));
}

ImageSize defaultHeightmapSize(ImageSize picture, Layout layout) {
  constexpr double kLongerSide = 200;
  const double scale = std::min(1.0, kLongerSide / std::max(picture.width, picture.height));
  const int width = std::max(1, static_cast<int>(std::lround(picture.width * scale)));
  return {width, proportionalHeight(picture, width, layout)};
}

LevelRange defaultHeightmapLevels(ImageSize cells) {
  return {0, std::clamp(std::max(cells.width, cells.height) / 6, 6, kMaxElevation)};
}

Result<Map> readHeightmap(std::string_view png, const HeightmapOptions& options, const Progress& progress) {
  if (options.size) {
    if (const Result<> size = checkMapSize(options.size->width, options.size->height); !size)
      return std::unexpected(size.error());
  }
  const Result<GreyImage> image = readGreyPng(png, [&](double share) { report(progress, share, 2); });
  if (!image) return std::unexpected(image.error());
  const ImageSize size = options.size.value_or(defaultHeightmapSize(image->size, options.layout));
  const LevelRange levels = options.levels.value_or(defaultHeightmapLevels(size));
  const auto extremes = std::ranges::minmax(image->values);
  const Palette palette = heightPalette();

  // The picture is stretched over the map, whose shifted lines stick out by half a cell.
  const glm::dvec2 stagger = options.layout.pointy() ? glm::dvec2(0.5, 0) : glm::dvec2(0, 0.5);
  const glm::dvec2 pixelsPerCell =
      glm::dvec2(image->size.width, image->size.height) / (glm::dvec2(size.width, size.height) + stagger);
  const auto cellAt = [&](Offset at) {
    const glm::dvec2 centre = (cellCentre(options.layout, at) / cellPitch(options.layout)) + 0.5;
    const double value = meanOver(*image, centre * pixelsPerCell, glm::max(pixelsPerCell, 1.0));
    const double height = std::clamp((value - extremes.min) / std::max(1, extremes.max - extremes.min), 0.0, 1.0);
    // The colour follows the level, so a band never ends in the middle of a plateau.
    const int span = levels.high - levels.low;
    const int step = static_cast<int>(std::lround(height * span));
    const double rank = span == 0 ? height : 1.0 * step / span;
    const double band = (span < 0 ? 1 - rank : rank) * static_cast<double>(palette.size());
    HexCell cell{.terrain = static_cast<std::uint8_t>(std::min(static_cast<std::size_t>(band), palette.size() - 1))};
    cell.setLevel(levels.low + step);
    return cell;
  };
  return Map{makeGrid({size.width, size.height, options.layout}, cellAt,
                      [&](double share) { report(progress, 1 + share, 2); }),
             palette};
}

}  // namespace hexmap
