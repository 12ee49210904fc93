#include "exchange/heights/raw_heights.h"

#include <bit>
#include <bitset>
#include <cmath>
#include <cstring>

#include "base/numbers.h"
#include "base/text.h"

namespace hexmap {
namespace {

std::uint16_t rawValueAt(std::string_view bytes, std::size_t index, std::endian order) {
  std::uint16_t value = 0;
  std::memcpy(&value, &bytes[2 * index], sizeof(value));
  return order == std::endian::native ? value : std::byteswap(value);
}

/// Returns the side length of a square heightmap of 16-bit values that takes exactly `bytes` bytes, if there is one.
std::optional<int> sideOfSquare(std::size_t bytes) {
  const auto side = static_cast<int>(std::lround(std::sqrt(static_cast<double>(bytes) / 2)));
  return side > 0 && std::size_t{2} * side * side == bytes ? std::optional(side) : std::nullopt;
}

/// Measures how rough a raw heightmap is when read in the given byte order: the sum of the height differences between
/// neighbouring pixels, divided by the range of heights. Returns nothing if there are too few distinct values to tell
/// ground from noise.
std::optional<double> roughnessOf(std::string_view bytes, int side, std::endian order) {
  constexpr int kRowsLookedAt = 256;
  constexpr std::size_t kFewestValues = 16;
  std::bitset<UINT16_MAX + 1> seen;
  int low = UINT16_MAX;
  int high = 0;
  double steps = 0;
  for (int y = 0; y + 1 < side; y += 1 + (side / kRowsLookedAt)) {
    for (int x = 0; x + 1 < side; ++x) {
      const std::size_t at = (static_cast<std::size_t>(y) * side) + x;
      const int value = rawValueAt(bytes, at, order);
      steps +=
          std::abs(value - rawValueAt(bytes, at + 1, order)) + std::abs(value - rawValueAt(bytes, at + side, order));
      seen.set(value);
      low = std::min(low, value);
      high = std::max(high, value);
    }
  }
  return seen.count() < kFewestValues ? std::nullopt : std::optional(steps / (high - low));
}

std::endian byteOrderOf(std::string_view bytes, int side) {
  constexpr double kClearlyRougher = 1.5;
  const std::optional<double> little = roughnessOf(bytes, side, std::endian::little);
  const std::optional<double> big = roughnessOf(bytes, side, std::endian::big);
  return little && big && *little > kClearlyRougher * *big ? std::endian::big : std::endian::little;
}

/// Returns the latitude of an SRTM elevation tile's southern edge, from the first part of its file name that reads like
/// "n46e007" or "s09_w078".
std::optional<int> latitudeInName(std::string_view name) {
  for (; name.size() >= 4; name.remove_prefix(1)) {
    const std::optional<int> degrees = parseNumber<int>(name.substr(1, 2));
    const std::string_view rest = name.substr(name[3] == '_' ? 4 : 3);
    if (!degrees || *degrees < 0 || (!rest.starts_with('e') && !rest.starts_with('w'))) continue;
    if (name[0] == 'n' && *degrees < 90) return degrees;
    if (name[0] == 's' && *degrees <= 90) return -*degrees;
  }
  return std::nullopt;
}

}  // namespace

Result<HeightFile> openRaw(std::string bytes, const Progress& /*progress*/) {
  const int side = sideOfSquare(bytes.size()).value_or(0);
  if (side == 0)
    return failure(
        "a raw heightmap is a square of 16-bit values, and {} bytes cannot be one; export it so, or as a PNG or a TIFF",
        bytes.size());
  if (const Result<> allowed = checkImageSize(side, side); !allowed) return std::unexpected(allowed.error());
  const std::endian order = byteOrderOf(bytes, side);
  const auto fill = [side, order, held = Shared(std::move(bytes))](int y, std::span<std::uint16_t> samples) {
    for (int x = 0; x < side; ++x) {
      const std::uint16_t grey = rawValueAt(*held, (static_cast<std::size_t>(y) * side) + x, order);
      std::ranges::copy(std::array<std::uint16_t, 4>{grey, grey, grey, UINT16_MAX}, &samples[std::size_t{4} * x]);
    }
  };
  HeightFile file = fileOfRows({side, side}, 16, fill);
  if (order == std::endian::big)
    file.warnings.emplace_back("the byte order was taken to be big-endian, since the ground is smoother that way");
  return file;
}

Result<HeightFile> openHgt(std::string bytes, const Progress& progress) {
  // SRTM tiles of one arc second that lie beyond 50 degrees of latitude may have only every second column.
  constexpr ImageSize kNarrowTile{1801, 3601};
  const int side = sideOfSquare(bytes.size()).value_or(0);
  if (side == 0 && bytes.size() != std::size_t{2} * kNarrowTile.width * kNarrowTile.height)
    return failure(
        "an SRTM tile is a square of 16-bit values, usually 1201 or 3601 a side, and {} bytes cannot be one; it may "
        "have been cut short, or still be compressed",
        bytes.size());
  const ImageSize size = side == 0 ? kNarrowTile : ImageSize{side, side};
  if (const Result<> allowed = checkImageSize(size.width, size.height); !allowed)
    return std::unexpected(allowed.error());
  const auto rows = [size, held = Shared(std::move(bytes))](const auto& take, const Progress& told) {
    std::vector<double> metres(size.width);
    for (int y = 0; y < size.height; ++y) {
      for (std::size_t x = 0; x < metres.size(); ++x)
        metres[x] = static_cast<std::int16_t>(rawValueAt(*held, (y * metres.size()) + x, std::endian::big));
      take(y, metres);
      report(told, y, size.height);
    }
    return Result<>();
  };
  return fileOfNumbers(size, rows, progress);
}

void locateHgt(HeightFile& file, std::string_view name) {
  const std::optional<int> south = latitudeInName(lowerCase(name));
  const ImageSize size = file.header.size;
  file.pixelAspect = std::cos(south ? glm::radians(*south + 0.5) : 0.0) * size.height / size.width;
  if (!south) file.warnings.emplace_back("the name gives no latitude, as N46E007.hgt does, so the map may be too wide");
}

}  // namespace hexmap
