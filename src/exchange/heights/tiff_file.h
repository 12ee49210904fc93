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

/// libtiff, reading from bytes that must outlive it.
class Tiff {
 public:
  explicit Tiff(std::string_view bytes);
  Tiff(const Tiff&) = delete;
  Tiff& operator=(const Tiff&) = delete;
  ~Tiff() = default;

  /// Null if the file could not be opened.
  [[nodiscard]] TIFF* get() const { return file_.get(); }
  /// A failure that gives libtiff's first error.
  [[nodiscard]] std::unexpected<std::string> fault() const;

  /// A standard tag with one value, or its default.
  template <class T>
  [[nodiscard]] T field(std::uint32_t tag) const {
    T value{};
    TIFFGetFieldDefaulted(get(), tag, &value);
    return value;
  }

  /// The values of a tag that libtiff need not know. Empty if the tag is missing or has another type.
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

/// Whether `TiffRows` can read the samples of the file's current picture as numbers.
bool hasPlainSamples(const Tiff& tiff);

/// Reads some bands of one picture in a TIFF as numbers, whether they are in strips or tiles, together or in planes.
class TiffRows {
 public:
  /// `directory` is the number of the picture in the file. The picture must pass `hasPlainSamples`.
  TiffRows(std::string_view bytes, int directory, ImageSize size, std::vector<int> bands);
  TiffRows(const TiffRows&) = delete;
  TiffRows& operator=(const TiffRows&) = delete;
  ~TiffRows();

  /// Moves to row `y`. Rows must be read in order, from 0.
  Result<> read(int y);
  /// The current row of the band that has the place `index` among those that were asked for.
  [[nodiscard]] std::span<const double> operator[](std::size_t index) const { return rows_[index]; }

 private:
  class Plane;

  ImageSize size_;
  std::vector<int> bands_;
  std::vector<std::unique_ptr<Plane>> planes_;  ///< One for each band, or one for all if they are interleaved.
  std::vector<std::vector<double>> rows_;
};

}  // namespace hexmap
