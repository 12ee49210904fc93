#include "exchange/heights/tiff_file.h"

#include <cmath>
#include <cstdarg>
#include <tuple>

#include <glm/gtc/packing.hpp>

#include "base/text.h"
#include "platform/files.h"

namespace hexmap {
namespace {

/// A function that returns the sample at `index` in a TIFF row whose samples have `bits` bits each.
using TiffSampleReader = double (*)(const std::uint8_t* row, std::size_t index, int bits);

template <class T>
double sampleAt(const std::uint8_t* row, std::size_t index, int bits) {
  T value{};
  std::memcpy(&value, row + (index * (bits / 8)), bits / 8);
  return static_cast<double>(value);
}

double halfFloatAt(const std::uint8_t* row, std::size_t index, int bits) {
  return glm::unpackHalf1x16(static_cast<std::uint16_t>(sampleAt<std::uint16_t>(row, index, bits)));
}

/// Reads a TIFF sample of an unusual bit depth, such as 12. Such samples are packed without gaps, with the highest bit
/// first.
double packedSampleAt(const std::uint8_t* row, std::size_t index, int bits) {
  const std::uint64_t end = (std::uint64_t{index} + 1) * bits;
  std::uint64_t value = 0;
  for (std::uint64_t byte = (end - bits) / 8; byte < (end + 7) / 8; ++byte) value = (value << 8U) | row[byte];
  return static_cast<double>((value >> ((8 - (end % 8)) % 8)) & ((std::uint64_t{1} << bits) - 1));
}

/// Returns the function that reads the TIFF's samples, or null if a sample is not a single number.
TiffSampleReader sampleReaderOf(const TiffHandle& tiff) {
  static constexpr std::array<std::tuple<int, int, TiffSampleReader>, 11> kKinds{
      {{SAMPLEFORMAT_UINT, 8, sampleAt<std::uint8_t>},
       {SAMPLEFORMAT_UINT, 16, sampleAt<std::uint16_t>},
       {SAMPLEFORMAT_UINT, 32, sampleAt<std::uint32_t>},
       {SAMPLEFORMAT_UINT, 64, sampleAt<std::uint64_t>},
       {SAMPLEFORMAT_INT, 8, sampleAt<std::int8_t>},
       {SAMPLEFORMAT_INT, 16, sampleAt<std::int16_t>},
       {SAMPLEFORMAT_INT, 32, sampleAt<std::int32_t>},
       {SAMPLEFORMAT_INT, 64, sampleAt<std::int64_t>},
       {SAMPLEFORMAT_IEEEFP, 16, halfFloatAt},
       {SAMPLEFORMAT_IEEEFP, 32, sampleAt<float>},
       {SAMPLEFORMAT_IEEEFP, 64, sampleAt<double>}}};
  const int format = tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
  const int bits = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  for (const auto& [kind, size, reader] : kKinds) {
    if (kind == format && size == bits) return reader;
  }
  return format == SAMPLEFORMAT_UINT && bits >= 1 && bits < 32 ? packedSampleAt : nullptr;
}

}  // namespace

TiffHandle::TiffHandle(std::string_view bytes) : bytes_(bytes) {
  const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                 TIFFOpenOptionsFree);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), noteError, this);
  TIFFOpenOptionsSetWarningHandlerExtR(
      options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), static_cast<tmsize_t>(kMaxFileBytes));
  file_.reset(TIFFClientOpenExt(
      "", "rm", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seek,
      [](thandle_t) { return 0; },
      [](thandle_t self) -> toff_t { return static_cast<TiffHandle*>(self)->bytes_.size(); }, nullptr, nullptr,
      options.get()));
}

std::unexpected<std::string> TiffHandle::fault() const {
  return failure("the TIFF is damaged, or of a kind that hexmap cannot read ({})", asUtf8(error_.data()));
}

std::pair<const void*, std::size_t> TiffHandle::untypedList(std::uint32_t tag, TIFFDataType type) const {
  const TIFFField* known = TIFFFindField(get(), tag, TIFF_ANY);
  if (known == nullptr || TIFFFieldDataType(known) != type) return {};
  const void* values = nullptr;
  if (TIFFFieldPassCount(known) == 0) {
    if (type != TIFF_ASCII || TIFFGetField(get(), tag, &values) != 1 || values == nullptr) return {};
    return {values, std::strlen(static_cast<const char*>(values))};
  }
  // libtiff returns the number of a tag's values in 16 or 32 bits, depending on how the tag was declared.
  std::uint32_t wideCount = 0;
  std::uint16_t narrowCount = 0;
  const int found = TIFFFieldReadCount(known) == TIFF_VARIABLE2 ? TIFFGetField(get(), tag, &wideCount, &values)
                                                                : TIFFGetField(get(), tag, &narrowCount, &values);
  if (found != 1 || values == nullptr) return {};
  return {values, wideCount + narrowCount};
}

int TiffHandle::noteError(TIFF* /*file*/, void* self, const char* /*module*/, const char* format, va_list arguments) {
  auto& error = static_cast<TiffHandle*>(self)->error_;
  if (error[0] == 0) std::vsnprintf(error.data(), error.size(), format, arguments);
  return 1;
}

tmsize_t TiffHandle::read(thandle_t handle, void* out, tmsize_t count) {
  TiffHandle& self = *static_cast<TiffHandle*>(handle);
  const std::size_t copied = self.at_ < self.bytes_.size()
                                 ? self.bytes_.copy(static_cast<char*>(out), count, static_cast<std::size_t>(self.at_))
                                 : 0;
  self.at_ += copied;
  return static_cast<tmsize_t>(copied);
}

toff_t TiffHandle::seek(thandle_t handle, toff_t offset, int from) {
  TiffHandle& self = *static_cast<TiffHandle*>(handle);
  return self.at_ = offset + (from == SEEK_CUR ? self.at_ : 0) + (from == SEEK_END ? self.bytes_.size() : 0);
}

bool hasPlainSamples(const TiffHandle& tiff) { return sampleReaderOf(tiff) != nullptr; }

/// Reads one plane of a TIFF. Each plane has its own libtiff handle, since a compressed strip can only be read from its
/// start.
class TiffRowReader::PlaneReader {
 public:
  PlaneReader(std::string_view bytes, int directory, int plane)
      : tiff_(bytes), plane_(static_cast<std::uint16_t>(plane)) {
    if (tiff_.get() == nullptr || TIFFSetDirectory(tiff_.get(), static_cast<tdir_t>(directory)) == 0) return;
    sample_ = sampleReaderOf(tiff_);
    bits_ = tiff_.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    if (tiff_.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG)
      bands_ = tiff_.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  }

  [[nodiscard]] bool interleaved() const { return bands_ > 1; }

  Result<> read(int y, ImageSize size) {
    if (sample_ == nullptr) return tiff_.fault();
    const bool tiled = TIFFIsTiled(tiff_.get()) != 0;
    const std::int64_t across = tiled ? tiff_.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : size.width;
    const std::int64_t down = tiled ? tiff_.field<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
    constexpr std::int64_t kLargestTile = 1 << 26;
    if (down < 1 || across < 1 || down > kLargestTile / across)
      return failure("its tiles have {} x {} pixels, and the limit is 67 megapixels", across, down);
    across_ = static_cast<std::size_t>(across);
    const std::int64_t rowBytes = ((across * bands_ * bits_) + 7) / 8;
    const std::int64_t count = (size.width + across - 1) / across;
    const std::int64_t pieceBytes =
        std::max<std::int64_t>(rowBytes * down, tiled ? TIFFTileSize(tiff_.get()) : TIFFScanlineSize(tiff_.get()));
    constexpr std::int64_t kMostBytes = 1 << 30;
    if (pieceBytes > kMostBytes / count) return failure("one row of its tiles would take more than 1 GiB of memory");
    rowStart_ = static_cast<std::size_t>(y % down * rowBytes);
    if (y % down != 0) return {};

    // A TIFF tile's buffer is allocated only after the tiles before it have been read, so a damaged file takes little
    // memory.
    for (std::size_t i = 0; std::cmp_less(i, count); ++i) {
      if (i == pieces_.size()) pieces_.emplace_back(static_cast<std::size_t>(pieceBytes));
      const auto left = static_cast<std::uint32_t>(i * across_);
      const auto top = static_cast<std::uint32_t>(y);
      const tmsize_t result = tiled ? TIFFReadTile(tiff_.get(), pieces_[i].data(), left, top, 0, plane_)
                                    : TIFFReadScanline(tiff_.get(), pieces_[i].data(), top, plane_);
      if (result < 0) return tiff_.fault();
    }
    return {};
  }

  /// Copies one band of the TIFF row that was read last into `numbers`.
  void copyBand(int band, std::span<double> numbers) const {
    const std::size_t first = interleaved() ? band : 0;
    for (std::size_t left = 0; left < numbers.size(); left += across_) {
      const std::uint8_t* row = &pieces_[left / across_][rowStart_];
      for (std::size_t x = 0; x < across_ && left + x < numbers.size(); ++x)
        numbers[left + x] = sample_(row, first + (x * bands_), bits_);
    }
  }

 private:
  TiffHandle tiff_;
  std::uint16_t plane_;
  TiffSampleReader sample_ = nullptr;
  int bits_ = 0;
  int bands_ = 1;
  /// The decoded bytes of each TIFF tile in one row of tiles, or of one scanline.
  std::vector<std::vector<std::uint8_t>> pieces_;
  std::size_t across_ = 0;  ///< The width of a TIFF tile or scanline, in pixels.
  /// The byte offset of the current pixel row in each decoded TIFF tile.
  std::size_t rowStart_ = 0;
};

TiffRowReader::TiffRowReader(std::string_view bytes, int directory, ImageSize size, std::vector<int> bands)
    : size_(size), bands_(std::move(bands)), rows_(bands_.size()) {
  for (const int band : bands_) {
    planes_.push_back(std::make_unique<PlaneReader>(bytes, directory, band));
    if (planes_.back()->interleaved()) break;
  }
}

TiffRowReader::~TiffRowReader() = default;

Result<> TiffRowReader::read(int y) {
  for (const std::unique_ptr<PlaneReader>& plane : planes_) {
    if (Result<> done = plane->read(y, size_); !done) return done;
  }
  for (std::size_t i = 0; i < bands_.size(); ++i) {
    rows_[i].resize(size_.width);
    planes_[std::min(i, planes_.size() - 1)]->copyBand(bands_[i], rows_[i]);
  }
  return {};
}

}  // namespace hexmap
