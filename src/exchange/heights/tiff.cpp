#include "exchange/heights/tiff.h"

#include <charconv>
#include <cmath>
#include <cstdarg>
#include <cstring>
#include <tuple>

#include <tiffio.h>

#include "base/numbers.h"
#include "base/text.h"
#include "platform/files.h"

namespace hexmap {
namespace {

/// libtiff, reading from memory.
class Tiff {
 public:
  explicit Tiff(std::string_view bytes) : bytes_(bytes) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), noteError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(
        options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), static_cast<tmsize_t>(kMaxFileBytes));
    file_.reset(TIFFClientOpenExt(
        "", "rm", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seek,
        [](thandle_t) { return 0; }, [](thandle_t self) -> toff_t { return static_cast<Tiff*>(self)->bytes_.size(); },
        nullptr, nullptr, options.get()));
  }
  Tiff(const Tiff&) = delete;
  Tiff& operator=(const Tiff&) = delete;
  ~Tiff() = default;

  /// Null if it could not be opened.
  [[nodiscard]] TIFF* get() const { return file_.get(); }
  [[nodiscard]] std::unexpected<std::string> fault() const {
    return failure("the TIFF is damaged, or of a kind that hexmap cannot read ({})", asUtf8(error_.data()));
  }
  template <class T>
  [[nodiscard]] T field(std::uint32_t tag) const {
    T value{};
    TIFFGetFieldDefaulted(get(), tag, &value);
    return value;
  }

  [[nodiscard]] double noData() const {
    const TIFFField* known = TIFFFindField(get(), TIFFTAG_GDAL_NODATA, TIFF_ANY);
    std::uint32_t count = 0;
    const char* text = nullptr;
    if (known == nullptr || TIFFFieldDataType(known) != TIFF_ASCII) return NAN;
    if (TIFFFieldPassCount(known) != 0 ? TIFFGetField(get(), TIFFTAG_GDAL_NODATA, &count, &text) != 1
                                       : TIFFGetField(get(), TIFFTAG_GDAL_NODATA, &text) != 1)
      return NAN;
    std::string_view digits = TIFFFieldPassCount(known) != 0 ? std::string_view(text, count) : text;
    while (digits.starts_with(' ')) digits.remove_prefix(1);
    return takeLeading<double>(digits).value_or(NAN);
  }

 private:
  [[gnu::format(printf, 4, 0)]] static int noteError(TIFF* /*file*/, void* self, const char* /*module*/,
                                                     const char* format, va_list arguments) {
    auto& error = static_cast<Tiff*>(self)->error_;
    if (error[0] == 0) std::vsnprintf(error.data(), error.size(), format, arguments);
    return 1;
  }
  static tmsize_t read(thandle_t handle, void* out, tmsize_t count) {
    Tiff& self = *static_cast<Tiff*>(handle);
    const std::size_t copied = self.at_ < self.bytes_.size() ? self.bytes_.copy(static_cast<char*>(out), count,
                                                                                static_cast<std::size_t>(self.at_))
                                                             : 0;
    self.at_ += copied;
    return static_cast<tmsize_t>(copied);
  }
  static toff_t seek(thandle_t handle, toff_t offset, int from) {
    Tiff& self = *static_cast<Tiff*>(handle);
    return self.at_ = offset + (from == SEEK_CUR ? self.at_ : 0) + (from == SEEK_END ? self.bytes_.size() : 0);
  }

  std::string_view bytes_;
  toff_t at_ = 0;
  std::array<char, 200> error_{};
  std::unique_ptr<TIFF, decltype(&TIFFClose)> file_{nullptr, TIFFClose};
};

using ReadSample = double (*)(const char*);

template <class T>
double sampleAt(const char* bytes) {
  T value{};
  std::memcpy(&value, bytes, sizeof(value));
  // The void of the Shuttle's survey.
  return std::same_as<T, std::int16_t> && value == static_cast<T>(INT16_MIN) ? std::nan("")
                                                                             : static_cast<double>(value);
}

/// Null for a kind that is no number of ours.
ReadSample readerOf(int format, int bits) {
  static constexpr std::array<std::tuple<int, int, ReadSample>, 8> kKinds{
      {{SAMPLEFORMAT_UINT, 8, sampleAt<std::uint8_t>},
       {SAMPLEFORMAT_UINT, 16, sampleAt<std::uint16_t>},
       {SAMPLEFORMAT_UINT, 32, sampleAt<std::uint32_t>},
       {SAMPLEFORMAT_INT, 8, sampleAt<std::int8_t>},
       {SAMPLEFORMAT_INT, 16, sampleAt<std::int16_t>},
       {SAMPLEFORMAT_INT, 32, sampleAt<std::int32_t>},
       {SAMPLEFORMAT_IEEEFP, 32, sampleAt<float>},
       {SAMPLEFORMAT_IEEEFP, 64, sampleAt<double>}}};
  for (const auto& [kind, size, reader] : kKinds) {
    if (kind == format && size == bits) return reader;
  }
  return nullptr;
}

/// The first channel. A second is its opacity.
Result<> readNumbers(std::string_view bytes, ImageSize size, ReadSample sample,
                     const std::function<void(int, std::span<const double>)>& take, const Progress& progress) {
  const Tiff tiff(bytes);
  const bool tiled = TIFFIsTiled(tiff.get()) != 0;
  const std::int64_t across = tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : size.width;
  const std::int64_t down = tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
  const int width = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) / 8;
  const int channels = tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG
                           ? tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL)
                           : 1;
  constexpr std::int64_t kLargestTile = 1 << 26;
  if (down < 1 || across < 1 || down > kLargestTile / across)
    return failure("its tiles have {} x {} pixels, and the limit is 67 megapixels", across, down);
  std::vector<char> piece(static_cast<std::size_t>(std::max<std::int64_t>(
      across * down * width * channels, tiled ? TIFFTileSize(tiff.get()) : TIFFScanlineSize(tiff.get()))));
  // As a float, which is how a file of those has it.
  const double none = tiff.noData();
  const auto isNone = [&](double number) {
    return number == none || (std::abs(none) < FLT_MAX && number == static_cast<float>(none));
  };
  std::vector<double> band;
  for (std::int64_t top = 0; top < size.height; top += down) {
    const std::int64_t rows = std::min(down, size.height - top);
    for (std::int64_t left = 0; left < size.width; left += across) {
      const auto x = static_cast<std::uint32_t>(left);
      const auto y = static_cast<std::uint32_t>(top);
      if ((tiled ? TIFFReadTile(tiff.get(), piece.data(), x, y, 0, 0) : TIFFReadScanline(tiff.get(), piece.data(), y)) <
          0)
        return tiff.fault();
      band.resize(static_cast<std::size_t>(rows * size.width));
      forEachIn({{}, {static_cast<int>(std::min(across, size.width - left)), static_cast<int>(rows)}}, [&](Offset at) {
        const char* pixel = &piece[static_cast<std::size_t>(((at.row * across) + at.col) * width * channels)];
        const bool clear = isNone(sample(pixel)) || (channels == 2 && sample(pixel + width) == 0);
        band[static_cast<std::size_t>((std::int64_t{at.row} * size.width) + left + at.col)] =
            clear ? std::nan("") : sample(pixel);
      });
    }
    for (int row = 0; row < rows; ++row)
      take(static_cast<int>(top) + row, std::span(band).subspan(std::size_t{1} * row * size.width, size.width));
    report(progress, top, size.height);
  }
  return {};
}

}  // namespace

Result<HeightFile> openTiff(std::string bytes, const Progress& progress) {
  const Shared<std::string> held(std::move(bytes));
  const Tiff tiff(*held);
  if (tiff.get() == nullptr) return tiff.fault();
  const auto width = tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
  const auto height = tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
  if (const Result<> allowed = checkImageSize(width, height); !allowed) return std::unexpected(allowed.error());
  const ImageSize size{static_cast<int>(width), static_cast<int>(height)};
  const ReadSample sample =
      readerOf(tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT), tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE));
  if (sample != nullptr && tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) <= 2 &&
      tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_MINISBLACK)
    return fileOfNumbers(
        size, [=](const auto& take, const Progress& told) { return readNumbers(*held, size, sample, take, told); },
        progress);

  // So that a few damaged bytes do not take the memory of a large picture.
  constexpr std::int64_t kMostPixelsInByte = 10'000;
  if (std::int64_t{width} * height > kMostPixelsInByte * std::ssize(*held))
    return failure("the file ends early; it may have been cut short");
  Sprite picture({size.width, size.height});
  if (TIFFReadRGBAImageOriented(tiff.get(), width, height, reinterpret_cast<std::uint32_t*>(picture.pixels.data()),
                                ORIENTATION_TOPLEFT, 1) == 0)
    return tiff.fault();
  return fileOfPixels(std::move(picture));
}

}  // namespace hexmap
