#include "exchange/heights/georeference.h"

#include <cmath>

namespace hexmap {
namespace {

HeightFile mirroredFile(HeightFile file, bool leftToRight, bool topToBottom) {
  file.readRows = [=, size = file.header.size, stored = file.readRows](const HeightFile::PixelRowCallback& take,
                                                                       const Progress& progress) {
    std::vector<std::uint16_t> reversed;
    const auto mirror = [&](PixelRow row) {
      if (topToBottom) row.y = size.height - 1 - row.y;
      if (leftToRight) {
        reversed.clear();
        for (std::size_t i = row.size(); i > 0; --i)
          reversed.insert(reversed.end(), row[i - 1].begin(), row[i - 1].end());
        row.left = size.width - 1 - row.left - ((static_cast<int>(row.size()) - 1) * row.step);
        row.samples = reversed;
      }
      take(row);
    };
    return stored(mirror, progress);
  };
  return file;
}

}  // namespace

Result<HeightFile> withNorthUp(HeightFile file, Georeference place, const Progress& progress) {
  const ImageSize size = file.header.size;
  const glm::dvec2 middle =
      place.corner + (place.alongRow * (size.width / 2.0)) + (place.alongColumn * (size.height / 2.0));
  // A degree of longitude shrinks toward the poles.
  const glm::dvec2 unit(place.inDegrees && std::abs(middle.y) < 90 ? std::cos(glm::radians(middle.y)) : 1, 1);
  glm::dvec2 right = place.alongRow * unit;
  glm::dvec2 down = place.alongColumn * unit;
  if (!std::isnormal((right.x * down.y) - (right.y * down.x))) return file;

  if (std::abs(right.y * down.x) > std::abs(right.x * down.y)) {
    Result<HeightFile> swapped = transposed(file, progress);
    if (!swapped) return swapped;
    file = std::move(*swapped);
    std::swap(right, down);
  }
  constexpr double kLongestPixel = 1000;
  file.pixelAspect =
      std::clamp(std::hypot(right.x, right.y) / std::hypot(down.x, down.y), 1 / kLongestPixel, kLongestPixel);
  if (const double askew = glm::degrees(std::atan2(std::abs(down.x), std::abs(down.y))); askew >= 1)
    file.warnings.push_back(
        fmt::format("the top of the map is {:.0f} degrees from north, as the file's grid is", askew));
  return right.x < 0 || down.y > 0 ? mirroredFile(file, right.x < 0, down.y > 0) : file;
}

}  // namespace hexmap
