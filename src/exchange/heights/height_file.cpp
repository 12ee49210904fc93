#include "exchange/heights/height_file.h"

#include <charconv>
#include <cstring>

#include "art/photo.h"
#include "base/numbers.h"
#include "base/text.h"
#include "exchange/heights/georeference.h"
#include "exchange/heights/height_codes.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// Reads the words and numbers of an ESRI ASCII grid one by one. Its error messages give the line number.
class AsciiGridTokenizer {
 public:
  explicit AsciiGridTokenizer(std::string_view text)
      : whole_(text), rest_(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {}

  /// Returns the next word without consuming it, or an empty string at the end of the text.
  std::string_view peek() {
    while (!rest_.empty() && isSpace(rest_.front())) rest_.remove_prefix(1);
    return {rest_.begin(), std::ranges::find_if(rest_, isSpace)};
  }
  std::string_view take() {
    const std::string_view word = peek();
    rest_.remove_prefix(word.size());
    return word;
  }
  Result<double> takeNumber() {
    const std::string_view word = take();
    if (const auto number = parseNumber<double>(word.substr(word.starts_with('+') ? 1 : 0))) return *number;
    if (word.empty()) return failure("the file ends early; it may have been cut short");
    return failure("line {}: {} is not a number{}", 1 + std::count(whole_.begin(), rest_.begin(), '\n'),
                   jsonString(asUtf8(word.substr(0, 20))),
                   word.contains(',') ? "; numbers have a point, and spaces between them" : "");
  }

 private:
  static bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

  std::string_view whole_;
  std::string_view rest_;
};

/// Tells real heights from numbers such as -9999, which files use for "no data", often without saying so.
class NoDataDetector {
 public:
  void add(double number) {
    if (const auto mark = std::ranges::find(kMarks, number) - kMarks.begin(); mark < std::ssize(kMarks)) {
      seen_[mark] = true;
    } else if (std::abs(number) < kHuge) {
      others_ = {std::min(others_.min, number), std::max(others_.max, number)};
    }
  }

  /// Returns the range of an elevation file's real heights. A usual no-data value such as -9999 counts as a height if
  /// other values come near it, as in an ocean trench.
  [[nodiscard]] Interval heights() const {
    constexpr double kNear = 500;
    Interval range = others_;
    for (std::size_t i = 0; i < kMarks.size(); ++i) {
      if (seen_[i] && others_.min < kMarks[i] + kNear && others_.max > kMarks[i] - kNear)
        range = {std::min(range.min, kMarks[i]), std::max(range.max, kMarks[i])};
    }
    return range;
  }

 private:
  static constexpr std::array<double, 5> kMarks{-9999, -32'767, -32'768, -99'999, -999'999};
  static constexpr double kHuge = 1e30;  ///< Heights of this magnitude or more, such as FLT_MAX, mean "no data".

  Interval others_{HUGE_VAL, -HUGE_VAL};
  std::array<bool, kMarks.size()> seen_{};
};

/// Returns where an ESRI grid lies on the Earth. The file names no units, so degrees are assumed if its cells are small
/// and its position is a plausible longitude and latitude.
Georeference georeferenceOfGrid(const std::map<std::string, double>& header, ImageSize size) {
  const auto either = [&](const char* key, const char* other, double otherwise) {
    if (header.contains(key)) return header.at(key);
    return header.contains(other) ? header.at(other) : otherwise;
  };
  const glm::dvec2 cell = glm::abs(glm::dvec2(either("dx", "cellsize", 1), either("dy", "cellsize", 1)));
  const glm::dvec2 southWest(either("xllcorner", "xllcenter", 0), either("yllcorner", "yllcenter", 0));
  const glm::dvec2 northEast = southWest + (cell * glm::dvec2(size.width, size.height));
  constexpr double kCoarsestDegrees = 0.1;
  const bool onGlobe = southWest.x > -181 && northEast.x < 361 && southWest.y > -91 && northEast.y < 91;
  return {{southWest.x, northEast.y},
          {cell.x, 0},
          {0, -cell.y},
          onGlobe && southWest != glm::dvec2(0) && cell.y < kCoarsestDegrees};
}

/// Downsamples a heightmap to an RGBA image of `size`, by taking every `step`th pixel of every `step`th row.
Result<std::vector<std::uint16_t>> everyNthPixel(const HeightFile& file, int step, ImageSize size,
                                                 const Progress& progress) {
  std::vector<std::uint16_t> samples(std::size_t{4} * size.width * size.height);
  const auto pick = [&](const PixelRow& row) {
    for (int i = 0; i < std::ssize(row.samples) / row.channels && row.y % step == 0; ++i) {
      const int x = row.left + (i * row.step);
      if (x % step != 0) continue;
      std::uint16_t* pixel = &samples[std::size_t{4} * ((row.y / step * size.width) + (x / step))];
      for (int channel = 0; channel < 3; ++channel) pixel[channel] = row[i][row.channels >= 3 ? channel : 0];
      pixel[3] = row.channels % 2 == 0 ? row[i].back() : UINT16_MAX;
    }
  };
  if (const Result<> read = file.readRows(pick, progress); !read) return std::unexpected(read.error());
  return samples;
}

}  // namespace

HeightFile fileOfRows(ImageSize size, int bits, const std::function<void(int y, std::span<std::uint16_t>)>& fill) {
  return {{size, bits}, std::nullopt, [=](const HeightFile::PixelRowCallback& take, const Progress& progress) {
            std::vector<std::uint16_t> samples(std::size_t{4} * size.width);
            for (int y = 0; y < size.height; ++y) {
              fill(y, samples);
              take({.y = y, .channels = 4, .samples = samples});
              report(progress, y, size.height);
            }
            return Result<>();
          }};
}

Result<HeightFile> fileOfNumbers(ImageSize size, const HeightRowSource& rows, const Progress& progress) {
  NoDataDetector marks;
  const auto include = [&](int, std::span<const double> numbers) {
    for (const double number : numbers) marks.add(number);
  };
  if (const Result<> read = rows(include, progress); !read) return std::unexpected(read.error());
  const Interval range = marks.heights();
  if (range.min > range.max) return failure("every value stands for no data, so the file holds no heights");
  const auto isData = [range](double number) { return number >= range.min && number <= range.max; };
  const auto readRows = [=](const HeightFile::PixelRowCallback& take, const Progress& told) {
    std::vector<std::uint16_t> samples(std::size_t{4} * size.width);
    const auto pack = [&](int y, std::span<const double> numbers) {
      for (std::size_t x = 0; x < numbers.size(); ++x) {
        const unsigned code = isData(numbers[x]) ? static_cast<unsigned>(codeAmong(range, numbers[x])) : 0;
        std::ranges::copy(std::array{(code >> 8U) & 0xff00U, code & 0xff00U, (code << 8U) & 0xff00U,
                                     isData(numbers[x]) ? 0xffffU : 0U},
                          &samples[4 * x]);
      }
      take({.y = y, .channels = 4, .samples = samples});
    };
    return rows(pack, told);
  };
  return HeightFile{{size}, range, readRows};
}

HeightFile fileOfPixels(RgbaImage picture) {
  const ImageSize size{picture.size.x, picture.size.y};
  return fileOfRows(size, 8, [size, held = Shared(std::move(picture.pixels))](int y, std::span<std::uint16_t> samples) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&(*held)[static_cast<std::size_t>(y) * size.width]);
    std::ranges::transform(std::span(bytes, samples.size()), samples.begin(),
                           [](int byte) { return static_cast<std::uint16_t>(257 * byte); });
  });
}

Result<HeightFile> openPng(std::string bytes, const Progress& /*progress*/) {
  const Result<PngHeader> header = readPngHeader(bytes);
  if (!header) return std::unexpected(header.error());
  return HeightFile{
      *header, std::nullopt,
      [held = Shared(std::move(bytes))](const HeightFile::PixelRowCallback& take, const Progress& progress) {
        return readPngRows(*held, take, progress);
      }};
}

Result<HeightFile> openPicture(std::string bytes, const Progress& /*progress*/) {
  Result<RgbaImage> picture = decodeUprightPixels(std::exchange(bytes, {}));
  if (!picture) return std::unexpected(picture.error());
  return fileOfPixels(std::move(*picture));
}

Result<HeightFile> openAsc(std::string bytes, const Progress& progress) {
  const std::string text = std::move(bytes);
  if (text.substr(0, 64).contains('\0'))
    return failure("this is not a grid in plain text; if it is one in UTF-16, save it as UTF-8");
  constexpr std::array<std::string_view, 11> kKeys{"ncols",     "nrows",     "nodata_value", "xllcorner",
                                                   "yllcorner", "xllcenter", "yllcenter",    "cellsize",
                                                   "dx",        "dy",        "byteorder"};
  AsciiGridTokenizer words(text);
  std::map<std::string, double> header{{"nodata_value", -9999}};
  while (std::ranges::count(kKeys, lowerCase(words.peek().substr(0, 20))) > 0) {
    const std::string key = lowerCase(words.take());
    // An ESRI grid's key "byteorder" applies only to binary grids, so it is skipped in a text file.
    if (key == "byteorder") {
      words.take();
      continue;
    }
    const Result<double> number = words.takeNumber();
    if (!number) return std::unexpected(number.error());
    header[key] = *number;
  }
  if (!header.contains("ncols") || !header.contains("nrows"))
    return failure("this is not an ESRI grid, which starts with ncols and nrows");
  const auto count = [&](const char* key) {
    return header[key] >= 1 && header[key] < 1e9 ? static_cast<int>(header[key]) : 0;
  };
  const ImageSize size{count("ncols"), count("nrows")};
  if (const Result<> allowed = checkImageSize(size.width, size.height); !allowed)
    return std::unexpected(allowed.error());
  std::vector<float> numbers;
  // Heights are compared with the no-data value as 32-bit floats, since an ESRI grid's header and its cells may print
  // the same float with different digits.
  const auto asFloat = [](double number) { return std::abs(number) < FLT_MAX ? static_cast<float>(number) : NAN; };
  for (const float none = asFloat(header["nodata_value"]);
       std::ssize(numbers) < std::int64_t{size.width} * size.height;) {
    const Result<double> number = words.takeNumber();
    if (!number) return std::unexpected(number.error());
    numbers.push_back(asFloat(*number) == none ? NAN : asFloat(*number));
    if (numbers.size() % 65'536 == 0) report(progress, numbers.size(), 1.0 * size.width * size.height);
  }
  if (!words.peek().empty())
    return failure("it has more numbers than the {} x {} of its header", size.width, size.height);
  const auto rows = [size, held = Shared(std::move(numbers))](const auto& take, const Progress& told) {
    for (int y = 0; y < size.height; ++y) {
      const auto first = held->begin() + (std::ptrdiff_t{y} * size.width);
      take(y, std::vector<double>(first, first + size.width));
      report(told, y, size.height);
    }
    return Result<>();
  };
  Result<HeightFile> file = fileOfNumbers(size, rows, [&](double) { report(progress, 1, 1); });
  if (!file) return file;
  const Georeference place = georeferenceOfGrid(header, size);
  if (place.inDegrees) file->warnings.emplace_back("the grid's corner and cell size were taken to be in degrees");
  return withNorthUp(std::move(*file), place, progress);
}

Result<HeightFile> sampleOf(const HeightFile& file, int side, const Progress& progress) {
  const ImageSize whole = file.header.size;
  const int step = (std::max(whole.width, whole.height) + side - 1) / side;
  const ImageSize size{(whole.width + step - 1) / step, (whole.height + step - 1) / step};
  Result<std::vector<std::uint16_t>> samples = everyNthPixel(file, step, size, progress);
  if (!samples) return std::unexpected(samples.error());
  HeightFile sample =
      fileOfRows(size, file.header.bits, [held = Shared(std::move(*samples))](int y, std::span<std::uint16_t> row) {
        std::copy_n(&(*held)[y * row.size()], row.size(), row.begin());
      });
  sample.numbers = file.numbers;
  sample.pixelAspect = file.pixelAspect;
  return sample;
}

Result<HeightFile> transposed(const HeightFile& file, const Progress& progress) {
  const ImageSize stored = file.header.size;
  constexpr std::int64_t kMostPixels = 128'000'000;
  if (std::int64_t{stored.width} * stored.height > kMostPixels)
    return failure("it is stored on its side, and hexmap can turn at most 128 megapixels");
  Result<std::vector<std::uint16_t>> samples = everyNthPixel(file, 1, stored, progress);
  if (!samples) return std::unexpected(samples.error());
  const auto fill = [stored, held = Shared(std::move(*samples))](int y, std::span<std::uint16_t> row) {
    for (int x = 0; x < stored.height; ++x)
      std::copy_n(&(*held)[std::size_t{4} * ((x * stored.width) + y)], 4, &row[std::size_t{4} * x]);
  };
  HeightFile swapped = fileOfRows({stored.height, stored.width}, file.header.bits, fill);
  swapped.numbers = file.numbers;
  return swapped;
}

}  // namespace hexmap
