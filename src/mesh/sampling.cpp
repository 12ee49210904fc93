#include "mesh/sampling.h"

#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "base/parallel.h"
#include "mesh/mesh.h"

namespace hexmap {

std::optional<double> estimateOverLimit(std::span<const CellRect> pieces, double limit,
                                        const std::function<double(CellRect)>& measure, const Progress& progress) {
  constexpr std::size_t kFirstSample = 32;
  constexpr std::size_t kPiecesPerSample = 4;
  constexpr double kStandardErrors = 4;
  // A random sample can miss a kind of terrain altogether, so the margin of error assumes that this many of the sampled
  // rectangles are unlike the rest of the map.
  constexpr double kUnseen = 10;
  const auto all = static_cast<double>(pieces.size());
  std::vector<double> sizes;
  for (std::size_t count = kFirstSample; count * kPiecesPerSample <= pieces.size(); count *= 2) {
    const std::size_t known = sizes.size();
    sizes.resize(count);
    parallelFor(count - known, [&](std::size_t i) {
      report(progress, 0, 1);
      sizes[known + i] = measure(pieces[hashOf(static_cast<int>(known + i), 0, 0) % pieces.size()]);
    });
    const auto taken = static_cast<double>(count);
    const double mean = std::reduce(sizes.begin(), sizes.end()) / taken;
    const double meanSquare = std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), 0.0) / taken;
    const double doubt =
        (kStandardErrors * std::sqrt(std::max(meanSquare - (mean * mean), 0.0) / taken)) + (mean * kUnseen / taken);
    if ((mean - doubt) * all > limit) return mean * all;
    if (mean * all < limit) break;
  }
  return std::nullopt;
}

std::string adviceOnSize(CellRect region, double excess) {
  // The suggested export size has a safety margin, since some parts of a map have more triangles than the average.
  constexpr double kReserve = 1.25;
  const double share = 1 / std::sqrt(excess * kReserve);
  return fmt::format("export a smaller part of the map, of about {} x {} cells, or leave some parts of the mesh out",
                     std::max(1, static_cast<int>(region.width() * share)),
                     std::max(1, static_cast<int>(region.height() * share)));
}

}  // namespace hexmap
