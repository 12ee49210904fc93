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

/// Sums the pixels under each cell as the rows go by, so the picture is never in memory.
///
/// The picture is stretched over the map. A cell covers a rectangle of it, in which part pixels count by their share.
/// That is at least a pixel large, so it interpolates where the map has more cells than the picture has pixels.
class CellMeans {
 public:
  CellMeans(ImageSize picture, GridShape shape)
      : shape_(shape), picture_(picture.width, picture.height), sums_(shape.bounds().area()) {
    const glm::dvec2 stagger = shape.layout.pointy() ? glm::dvec2(0.5, 0) : glm::dvec2(0, 0.5);
    pixelsPerCell_ = picture_ / (glm::dvec2(shape.width, shape.height) + stagger);
  }

  void add(const GreyRow& row) {
    const auto [darkest, brightest] = std::ranges::minmax(row.values);
    range_ = {std::min<double>(range_.min, darkest), std::max<double>(range_.max, brightest)};
    const double reach = (std::max(pixelsPerCell_.y, 1.0) / 2) + 1;
    const CellRect near{{0, static_cast<int>((row.y - reach) / pixelsPerCell_.y) - 1},
                        {shape_.width, static_cast<int>((row.y + reach) / pixelsPerCell_.y) + 1}};
    forEachIn(overlap(near, shape_.bounds()), [&](Offset cell) {
      const auto [low, high] = rectangleOf(cell);
      const double down = std::min(row.y + 1.0, high.y) - std::max<double>(row.y, low.y);
      if (down <= 0) return;
      double sum = 0;
      for (int i = std::max(0, (static_cast<int>(low.x) - row.left + row.step - 1) / row.step);
           i < std::ssize(row.values); ++i) {
        const double x = row.left + (i * row.step);
        if (x >= high.x) break;
        sum += row.values[i] * (std::min(x + 1, high.x) - std::max(x, low.x));
      }
      sums_[(cell.row * shape_.width) + cell.col] += sum * down;
    });
  }

  /// From 0 for the picture's darkest pixel to 1 for its brightest.
  [[nodiscard]] double at(Offset cell) const {
    const auto [low, high] = rectangleOf(cell);
    const double mean = sums_[(cell.row * shape_.width) + cell.col] / ((high.x - low.x) * (high.y - low.y));
    return std::clamp((mean - range_.min) / std::max(1.0, range_.max - range_.min), 0.0, 1.0);
  }

 private:
  [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> rectangleOf(Offset cell) const {
    const glm::dvec2 centre =
        ((glm::dvec2(latticeCentre(shape_.layout, cell)) / glm::dvec2(latticePitch(shape_.layout))) + 0.5) *
        pixelsPerCell_;
    const glm::dvec2 half = glm::max(pixelsPerCell_, 1.0) / 2.0;
    return {glm::max(centre - half, 0.0), glm::min(centre + half, picture_)};
  }

  GridShape shape_;
  glm::dvec2 picture_;
  glm::dvec2 pixelsPerCell_{};
  std::vector<double> sums_;
  Interval range_{UINT16_MAX, 0};
};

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
  const Result<ImageSize> picture = readPngSize(png);
  if (!picture) return std::unexpected(picture.error());
  const ImageSize size = options.size.value_or(defaultHeightmapSize(*picture, options.layout));
  if (const Result<> allowed = checkMapSize(size.width, size.height); !allowed) return std::unexpected(allowed.error());
  CellMeans means(*picture, {size.width, size.height, options.layout});
  const Result<> read =
      readGreyPng(png, [&](const GreyRow& row) { means.add(row); }, [&](double share) { report(progress, share, 2); });
  if (!read) return std::unexpected(read.error());

  const LevelRange levels = options.levels.value_or(defaultHeightmapLevels(size));
  const Palette palette = heightPalette();
  const auto cellAt = [&](Offset at) {
    const double height = means.at(at);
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
