#include "exchange/pictures/png.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <vector>

#include <png.h>

#include "exchange/pictures/png_data.h"

namespace hexmap {
namespace {

struct PngError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] void throwPngError(png_structp /*png*/, png_const_charp message) { throw PngError(message); }
void ignorePngWarning(png_structp /*png*/, png_const_charp /*message*/) {}

/// Owns libpng's state for one file.
class LibpngHandle {
 public:
  explicit LibpngHandle(bool writing)
      : png((writing ? png_create_write_struct : png_create_read_struct)(PNG_LIBPNG_VER_STRING, nullptr, throwPngError,
                                                                         ignorePngWarning)),
        info(png_create_info_struct(png)),
        writing_(writing) {
    // libpng's size limit is lifted, so that `checkImageSize` applies instead, with its clearer message.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  LibpngHandle(const LibpngHandle&) = delete;
  LibpngHandle& operator=(const LibpngHandle&) = delete;
  ~LibpngHandle() { writing_ ? png_destroy_write_struct(&png, &info) : png_destroy_read_struct(&png, &info, nullptr); }

  png_structp png;
  png_infop info;

 private:
  bool writing_;
};

void takeBytes(png_structp png, png_bytep out, std::size_t count) {
  std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
  if (rest.size() < count) throw PngError("the file ends early; it may have been cut short");
  std::memcpy(out, rest.data(), count);
  rest.remove_prefix(count);
}

/// Reads a PNG's header, and calls `read` for the rest. libpng's errors become failures.
template <class T, class Read>
Result<T> decodePng(std::string_view bytes, const Read& read) try {
  if (!bytes.starts_with("\x89PNG")) return failure("this is not a PNG picture, whatever its name says");
  const LibpngHandle codec(false);
  png_set_read_fn(codec.png, &bytes, takeBytes);
  png_read_info(codec.png, codec.info);
  const ImageSize size{static_cast<int>(png_get_image_width(codec.png, codec.info)),
                       static_cast<int>(png_get_image_height(codec.png, codec.info))};
  if (const Result<> allowed = checkImageSize(size.width, size.height); !allowed)
    return std::unexpected(allowed.error());
  return read(codec, size);
} catch (const PngError& error) {
  return failure("the PNG is damaged: {}", error.what());
}

constexpr std::string_view kNoteKey = "hexmap";

}  // namespace

Result<> checkImageSize(std::int64_t width, std::int64_t height) {
  if (width >= 1 && height >= 1 && width <= kMaxImagePixels / height) return {};
  return failure("a picture cannot be {} x {} pixels: the limit is 268 megapixels", width, height);
}

Result<PngHeader> readPngHeader(std::string_view bytes) {
  return decodePng<PngHeader>(bytes, [](const LibpngHandle& codec, ImageSize size) {
    const bool indexed = png_get_color_type(codec.png, codec.info) == PNG_COLOR_TYPE_PALETTE;
    PngHeader header{size, indexed ? 8 : png_get_bit_depth(codec.png, codec.info)};
    png_textp texts = nullptr;
    const int count = png_get_text(codec.png, codec.info, &texts, nullptr);
    for (const png_text& chunk : std::span(texts, count)) {
      if (chunk.key == kNoteKey) header.note = chunk.text;
    }
    return header;
  });
}

Result<> readPngRows(std::string_view bytes, const std::function<void(const PixelRow&)>& take,
                     const Progress& progress) {
  return decodePng<void>(bytes, [&](const LibpngHandle& codec, ImageSize size) {
    png_set_expand_16(codec.png);
    if (std::endian::native == std::endian::little) png_set_swap(codec.png);
    png_read_update_info(codec.png, codec.info);
    const int channels = png_get_channels(codec.png, codec.info);
    std::vector<std::uint16_t> stored(png_get_rowbytes(codec.png, codec.info) / 2);
    const bool interlaced = png_get_interlace_type(codec.png, codec.info) != PNG_INTERLACE_NONE;
    const int passes = interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1;
    for (int pass = 0; pass < passes; ++pass) {
      const std::span samples(
          stored.data(),
          static_cast<std::size_t>(interlaced ? PNG_PASS_COLS(size.width, pass) : size.width) * channels);
      PixelRow row{.channels = channels, .samples = samples};
      if (interlaced)
        row = {PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass), channels, samples};
      for (; row.y < size.height && !samples.empty(); row.y += interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1) {
        png_read_row(codec.png, reinterpret_cast<png_bytep>(stored.data()), nullptr);
        take(row);
        report(progress, pass + (1.0 * row.y / size.height), passes);
      }
    }
    png_read_end(codec.png, nullptr);
    return Result<>();
  });
}

void writePng(const PngWriteOptions& kind, const std::function<std::span<const std::uint8_t>(int)>& row,
              const ByteSink& sink) {
  const LibpngHandle codec(true);
  ByteSink output = sink;
  const auto give = [](png_structp png, png_bytep bytes, std::size_t count) {
    (*static_cast<ByteSink*>(png_get_io_ptr(png)))({reinterpret_cast<const char*>(bytes), count});
  };
  png_set_write_fn(codec.png, &output, give, [](png_structp) {});
  png_set_IHDR(codec.png, codec.info, kind.size.width, kind.size.height, kind.grey16 ? 16 : 8,
               (kind.grey16 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB) | (kind.alpha ? PNG_COLOR_MASK_ALPHA : 0),
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (const png_color_16 black{}; kind.blackIsClear) png_set_tRNS(codec.png, codec.info, nullptr, 0, &black);
  if (kind.pixelsPerInch > 0) {
    const auto perMetre = static_cast<png_uint_32>(std::lround(kind.pixelsPerInch / 0.0254));
    png_set_pHYs(codec.png, codec.info, perMetre, perMetre, PNG_RESOLUTION_METER);
  }
  if (std::string key(kNoteKey), note = kind.note; !note.empty()) {
    const png_text chunk{.compression = PNG_TEXT_COMPRESSION_NONE, .key = key.data(), .text = note.data()};
    png_set_text(codec.png, codec.info, &chunk, 1);
  }
  png_write_info(codec.png, codec.info);
  const auto writeChunk = [&](const char* name, std::string_view bytes) {
    png_write_chunk(codec.png, reinterpret_cast<png_const_bytep>(name), reinterpret_cast<png_const_bytep>(bytes.data()),
                    bytes.size());
  };
  writePngData(kind.size.height, png_get_rowbytes(codec.png, codec.info), row,
               [&](std::string_view bytes) { writeChunk("IDAT", bytes); });
  writeChunk("IEND", {});
}

}  // namespace hexmap
