#pragma once

#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include <tiffio.h>

#include "base/result.h"
#include "exchange/pictures/png.h"

namespace hexmap {

/// A libtiff handle that reads from bytes in memory, which must outlive it.
class TiffHandle {
 public:
  explicit TiffHandle(std::string_view bytes);
  TiffHandle(const TiffHandle&) = delete;
  TiffHandle& operator=(const TiffHandle&) = delete;
  ~TiffHandle() = default;

  /// Returns libtiff's handle, which is null if the file could not be opened.
  [[nodiscard]] TIFF* get() const { return file_.get(); }
  /// Returns a failure with libtiff's first error message.
  [[nodiscard]] std::unexpected<std::string> fault() const;

  /// Returns the value of a standard TIFF tag, or its default.
  template <class T>
  [[nodiscard]] T field(std::uint32_t tag) const {
    T value{};
    TIFFGetFieldDefaulted(get(), tag, &value);
    return value;
  }

  /// Returns the values of a TIFF tag, even one that libtiff does not know. The list is empty if the tag is missing or
  /// is not of `type`.
  template <class T>
  [[nodiscard]] std::span<const T> list(std::uint32_t tag, TIFFDataType type) const {
    const auto [values, count] = untypedList(tag, type);
    return {static_cast<const T*>(values), count};
  }

 private:
  [[nodiscard]] std::pair<const void*, std::size_t> untypedList(std::uint32_t tag, TIFFDataType type) const;
  [[gnu::format(printf, 4, 0)]] static int noteError(TIFF* file, void* self, const char* module, const char* format,
                                                     va_list arguments);
  static tmsize_t read(thandle_t handle, void* out, tmsize_t count);
  static toff_t seek(thandle_t handle, toff_t offset, int from);

  std::string_view bytes_;
  toff_t at_ = 0;
  std::array<char, 200> error_{};
  std::unique_ptr<TIFF, decltype(&TIFFClose)> file_{nullptr, TIFFClose};
};

/// Says whether `TiffRowReader` can read the samples of the file's current picture as numbers.
bool hasPlainSamples(const TiffHandle& tiff);

/// Reads chosen bands of one TIFF image as numbers, row by row. It handles strips and tiles, and both interleaved and
/// planar bands.
class TiffRowReader {
 public:
  /// `directory` is the index of the image in the TIFF file. The image must pass `hasPlainSamples`.
  TiffRowReader(std::string_view bytes, int directory, ImageSize size, std::vector<int> bands);
  TiffRowReader(const TiffRowReader&) = delete;
  TiffRowReader& operator=(const TiffRowReader&) = delete;
  ~TiffRowReader();

  /// Reads row `y` of the TIFF image. Rows must be read in order, from 0.
  Result<> read(int y);
  /// Returns one band's samples in the current TIFF row. `index` counts within the bands that the constructor was
  /// given.
  [[nodiscard]] std::span<const double> operator[](std::size_t index) const { return rows_[index]; }

 private:
  class PlaneReader;

  ImageSize size_;
  std::vector<int> bands_;
  /// A reader for each TIFF band, or one for all bands if they are interleaved.
  std::vector<std::unique_ptr<PlaneReader>> planes_;
  std::vector<std::vector<double>> rows_;
};

}  // namespace hexmap
