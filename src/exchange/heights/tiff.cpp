#include "exchange/heights/tiff.h"

#include <cfloat>
#include <cmath>
#include <ranges>

#include "base/numbers.h"
#include "exchange/heights/georeference.h"
#include "exchange/heights/tiff_file.h"

namespace hexmap {
namespace {

/// Which bands of a TIFF's first picture hold heights, and what marks the pixels that have none.
struct TiffBands {
  ImageSize size;
  int colours = 1;           ///< The number of TIFF bands with heights: one for grey or numbers, and three for RGB.
  std::optional<int> alpha;  ///< The index of the TIFF's alpha band, as its ExtraSamples tag gives it.
  std::optional<int> mask;   ///< The index of the TIFF directory that holds the transparency mask.
  double noData = NAN;

  /// Says whether a TIFF sample equals the file's no-data value, either exactly or with that value rounded to a float.
  [[nodiscard]] bool isNoData(double number) const {
    return number == noData || (std::abs(noData) < FLT_MAX && number == static_cast<float>(noData));
  }
};

double noDataOf(const TiffHandle& tiff) {
  const std::span text = tiff.list<char>(TIFFTAG_GDAL_NODATA, TIFF_ASCII);
  std::string_view digits(text.data(), text.size());
  while (digits.starts_with(' ')) digits.remove_prefix(1);
  return takeLeading<double>(digits).value_or(NAN);
}

std::optional<int> alphaBandOf(const TiffHandle& tiff, int colours) {
  std::uint16_t count = 0;
  const std::uint16_t* meanings = nullptr;
  if (TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &meanings) != 1) return std::nullopt;
  const int first = tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) - count;
  for (int i = std::max(0, colours - first); i < count; ++i) {
    if (meanings[i] == EXTRASAMPLE_ASSOCALPHA || meanings[i] == EXTRASAMPLE_UNASSALPHA) return first + i;
  }
  return std::nullopt;
}

std::optional<int> maskDirectoryOf(std::string_view bytes, ImageSize size) {
  // The search for a mask stops soon, since only a few overviews can come between a TIFF picture and its mask.
  constexpr int kMostDirectories = 64;
  const TiffHandle tiff(bytes);
  for (int directory = 1; directory < kMostDirectories && TIFFReadDirectory(tiff.get()) != 0; ++directory) {
    const auto type = tiff.field<std::uint32_t>(TIFFTAG_SUBFILETYPE);
    if ((type & (FILETYPE_MASK | FILETYPE_REDUCEDIMAGE)) == 0) break;
    if (type == FILETYPE_MASK && hasPlainSamples(tiff) &&
        std::cmp_equal(tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), size.width) &&
        std::cmp_equal(tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH), size.height))
      return directory;
  }
  return std::nullopt;
}

/// A function that receives one row of a TIFF's bands, and for each pixel whether it has no data.
using TiffRowCallback = std::function<void(int y, const TiffRowReader&, const std::vector<bool>& clear)>;

Result<> readBands(std::string_view bytes, const TiffBands& bands, const TiffRowCallback& take,
                   const Progress& progress) {
  std::vector<int> wanted(bands.colours);
  std::ranges::copy(std::views::iota(0, static_cast<int>(wanted.size())), wanted.begin());
  if (bands.alpha) wanted.push_back(*bands.alpha);
  TiffRowReader rows(bytes, 0, bands.size, wanted);
  std::optional<TiffRowReader> mask;
  if (bands.mask) mask.emplace(bytes, *bands.mask, bands.size, std::vector{0});
  std::vector<bool> clear(bands.size.width);
  for (int y = 0; y < bands.size.height; ++y) {
    if (Result<> read = rows.read(y); !read) return read;
    if (Result<> read = mask ? mask->read(y) : Result<>(); !read) return read;
    for (std::size_t x = 0; x < clear.size(); ++x) {
      bool noData = true;
      for (int band = 0; band < bands.colours; ++band) noData = noData && bands.isNoData(rows[band][x]);
      clear[x] = noData || (bands.alpha && rows[bands.colours][x] == 0) || (mask && (*mask)[0][x] == 0);
    }
    take(y, rows, clear);
    report(progress, y, bands.size.height);
  }
  return {};
}

/// Opens a TIFF whose samples are heights. If `white` is set, the file stores `white` minus each height.
Result<HeightFile> tiffAsNumbers(const Shared<std::string>& bytes, const TiffBands& bands, std::optional<double> white,
                                 const Progress& progress) {
  const auto readNumbers = [=](const auto& take, const Progress& told) -> Result<> {
    std::vector<double> numbers;
    bool coloured = false;
    const auto convert = [&](int y, const TiffRowReader& rows, const std::vector<bool>& clear) {
      numbers.assign(rows[0].begin(), rows[0].end());
      for (std::size_t x = 0; x < numbers.size(); ++x) {
        for (int band = 1; band < bands.colours && !clear[x]; ++band)
          coloured = coloured || std::islessgreater(rows[band][x], numbers[x]);
        if (white) numbers[x] = *white - numbers[x];
        if (clear[x]) numbers[x] = NAN;
      }
      take(y, numbers);
    };
    if (Result<> read = readBands(*bytes, bands, convert, told); !read || !coloured) return read;
    return failure("the picture is in colour, which hexmap reads with at most 16 bits a channel; save it as grey");
  };
  return fileOfNumbers(bands.size, readNumbers, progress);
}

HeightFile tiffAsColours(const Shared<std::string>& bytes, const TiffBands& bands, int bits) {
  const auto readRows = [=](const HeightFile::PixelRowCallback& take, const Progress& progress) {
    const double scale = 1.0 * UINT16_MAX / ((1 << bits) - 1);
    std::vector<std::uint16_t> samples;
    const auto convert = [&](int y, const TiffRowReader& rows, const std::vector<bool>& clear) {
      samples.clear();
      for (std::size_t x = 0; x < clear.size(); ++x) {
        for (int band = 0; band < 3; ++band) samples.push_back(static_cast<std::uint16_t>(rows[band][x] * scale));
        samples.push_back(clear[x] ? 0 : UINT16_MAX);
      }
      take({.y = y, .channels = 4, .samples = samples});
    };
    return readBands(*bytes, bands, convert, progress);
  };
  return {{bands.size, bits}, std::nullopt, readRows};
}

/// Opens a TIFF with a palette, YCbCr or another colour model that libtiff converts to 8 bits a channel.
Result<HeightFile> tiffAsPicture(const TiffHandle& tiff, std::string_view bytes, const TiffBands& bands) {
  const auto [width, height] = bands.size;
  // This limit on the compression ratio keeps a small, damaged TIFF from allocating the memory of a large image.
  constexpr std::int64_t kMostPixelsInByte = 10'000;
  if (std::int64_t{width} * height > kMostPixelsInByte * std::ssize(bytes))
    return failure("the file ends early; it may have been cut short");
  RgbaImage picture({width, height});
  // Asking libtiff for the file's own orientation gives the pixel rows in their stored order.
  if (TIFFReadRGBAImageOriented(tiff.get(), width, height, reinterpret_cast<std::uint32_t*>(picture.pixels.data()),
                                tiff.field<std::uint16_t>(TIFFTAG_ORIENTATION), 1) == 0)
    return tiff.fault();
  if (bands.mask) {
    TiffRowReader mask(bytes, *bands.mask, bands.size, {0});
    for (int y = 0; y < height; ++y) {
      if (const Result<> read = mask.read(y); !read) return std::unexpected(read.error());
      for (int x = 0; x < width; ++x) {
        if (mask[0][x] == 0) picture.pixels[(static_cast<std::size_t>(y) * width) + x].opacity = 0;
      }
    }
  }
  return fileOfPixels(std::move(picture));
}

Result<HeightFile> tiffAsStored(const TiffHandle& tiff, const Shared<std::string>& bytes, ImageSize size,
                                const Progress& progress) {
  const int photometric = tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
  const int bits = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  const bool whole = tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_UINT;
  const bool grey = photometric == PHOTOMETRIC_MINISBLACK || photometric == PHOTOMETRIC_MINISWHITE;
  const bool colour = photometric == PHOTOMETRIC_RGB && tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) >= 3;
  const int colours = colour ? 3 : 1;
  const TiffBands bands{size, colours, alphaBandOf(tiff, colours), maskDirectoryOf(*bytes, size), noDataOf(tiff)};
  const bool isPicture = bits == 1 || bits == 2 || bits == 4 || (!grey && !colour);
  if (isPicture || !hasPlainSamples(tiff)) return tiffAsPicture(tiff, *bytes, bands);
  if (colour && whole && bits <= 16) return tiffAsColours(bytes, bands, bits);
  const bool inverted = whole && photometric == PHOTOMETRIC_MINISWHITE;
  return tiffAsNumbers(bytes, bands, inverted ? std::optional(std::exp2(bits) - 1) : std::nullopt, progress);
}

/// Returns where a GeoTIFF lies on the Earth, or nothing for a plain TIFF.
std::optional<Georeference> georeferenceOf(const TiffHandle& tiff) {
  constexpr std::uint32_t kPixelScaleTag = 33550;
  constexpr std::uint32_t kTiePointTag = 33922;
  constexpr std::uint32_t kTransformationTag = 34264;
  constexpr std::uint32_t kKeysTag = 34735;
  constexpr int kModelTypeKey = 1024;
  constexpr int kGeographicModel = 2;
  const std::span scale = tiff.list<double>(kPixelScaleTag, TIFF_DOUBLE);
  const std::span tie = tiff.list<double>(kTiePointTag, TIFF_DOUBLE);
  const std::span matrix = tiff.list<double>(kTransformationTag, TIFF_DOUBLE);
  Georeference place;
  if (scale.size() >= 2) {
    place = {.alongRow = {scale[0], 0}, .alongColumn = {0, -scale[1]}};
    if (tie.size() >= 6) place.corner = {tie[3] - (tie[0] * scale[0]), tie[4] + (tie[1] * scale[1])};
  } else if (matrix.size() >= 8) {
    place = {
        .corner = {matrix[3], matrix[7]}, .alongRow = {matrix[0], matrix[4]}, .alongColumn = {matrix[1], matrix[5]}};
  } else {
    return std::nullopt;
  }
  // After a header, each GeoTIFF key has four numbers: its id, the tag that holds it, a count and its value.
  const std::span keys = tiff.list<std::uint16_t>(kKeysTag, TIFF_SHORT);
  for (std::size_t at = 4; at + 4 <= keys.size(); at += 4) {
    if (keys[at] == kModelTypeKey) place.inDegrees = keys[at + 3] == kGeographicModel;
  }
  return place;
}

/// Returns the directions of rows and columns that the TIFF's Orientation tag gives, as if the top were north.
Georeference orientationOf(const TiffHandle& tiff) {
  const int orientation = tiff.field<std::uint16_t>(TIFFTAG_ORIENTATION);
  const bool fromRight = orientation == ORIENTATION_TOPRIGHT || orientation == ORIENTATION_BOTRIGHT ||
                         orientation == ORIENTATION_RIGHTTOP || orientation == ORIENTATION_RIGHTBOT;
  const bool fromBelow = orientation == ORIENTATION_BOTRIGHT || orientation == ORIENTATION_BOTLEFT ||
                         orientation == ORIENTATION_RIGHTBOT || orientation == ORIENTATION_LEFTBOT;
  Georeference place{.alongRow = {fromRight ? -1 : 1, 0}, .alongColumn = {0, fromBelow ? 1 : -1}};
  if (orientation >= ORIENTATION_LEFTTOP) std::swap(place.alongRow, place.alongColumn);
  return place;
}

}  // namespace

Result<HeightFile> openTiff(std::string bytes, const Progress& progress) {
  const Shared<std::string> held(std::move(bytes));
  const TiffHandle tiff(*held);
  if (tiff.get() == nullptr) return tiff.fault();
  const auto width = tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
  const auto height = tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
  if (const Result<> allowed = checkImageSize(width, height); !allowed) return std::unexpected(allowed.error());
  Result<HeightFile> stored = tiffAsStored(tiff, held, {static_cast<int>(width), static_cast<int>(height)}, progress);
  if (!stored) return stored;
  return withNorthUp(std::move(*stored), georeferenceOf(tiff).value_or(orientationOf(tiff)), progress);
}

}  // namespace hexmap
