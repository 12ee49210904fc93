#include "exchange/pictures/jpeg.h"

#include <cmath>
#include <cstdio>

#include <jpeglib.h>

namespace hexmap {
namespace {

/// Passes libjpeg's output to a `ByteSink`, one buffer at a time.
struct JpegDestination : jpeg_destination_mgr {
  explicit JpegDestination(const ByteSink& to) : jpeg_destination_mgr{}, sink(to) {
    init_destination = [](j_compress_ptr jpeg) { of(jpeg).flush(0); };
    empty_output_buffer = [](j_compress_ptr jpeg) -> boolean { return of(jpeg).flush(of(jpeg).buffer.size()); };
    term_destination = [](j_compress_ptr jpeg) { of(jpeg).flush(of(jpeg).buffer.size() - jpeg->dest->free_in_buffer); };
  }

  static JpegDestination& of(j_compress_ptr jpeg) { return *static_cast<JpegDestination*>(jpeg->dest); }

  boolean flush(std::size_t count) {
    sink({reinterpret_cast<const char*>(buffer.data()), count});
    next_output_byte = buffer.data();
    free_in_buffer = buffer.size();
    return TRUE;
  }

  const ByteSink& sink;
  std::vector<JOCTET> buffer = std::vector<JOCTET>(1 << 16);
};

}  // namespace

void writeJpeg(ImageSize size, double pixelsPerInch, const std::function<std::span<const std::uint8_t>(int)>& row,
               const ByteSink& sink) {
  constexpr int kQuality = 90;
  jpeg_error_mgr errors{};
  jpeg_compress_struct jpeg{};
  jpeg.err = jpeg_std_error(&errors);
  // For a picture whose size a JPEG can hold, libjpeg's only possible error is a lack of memory.
  errors.error_exit = [](j_common_ptr) { throw std::bad_alloc(); };
  jpeg_CreateCompress(&jpeg, JPEG_LIB_VERSION, sizeof(jpeg));
  const std::unique_ptr<jpeg_compress_struct, decltype(&jpeg_destroy_compress)> owner(&jpeg, jpeg_destroy_compress);
  JpegDestination outlet(sink);
  jpeg.dest = &outlet;
  jpeg.image_width = size.width;
  jpeg.image_height = size.height;
  jpeg.input_components = 3;
  jpeg.in_color_space = JCS_RGB;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, kQuality, TRUE);
  // Chroma subsampling is turned off, since it would blur thin coloured lines.
  jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
  if (pixelsPerInch > 0) {
    jpeg.density_unit = 1;
    jpeg.X_density = jpeg.Y_density = static_cast<UINT16>(std::lround(pixelsPerInch));
  }
  jpeg_start_compress(&jpeg, TRUE);
  for (int y = 0; y < size.height; ++y) {
    auto* samples = const_cast<JSAMPLE*>(row(y).data());
    jpeg_write_scanlines(&jpeg, &samples, 1);
  }
  jpeg_finish_compress(&jpeg);
}

std::string jpegOf(const RgbaImage& picture) {
  std::string bytes;
  std::vector<std::uint8_t> samples;
  const auto row = [&](int y) {
    samples.clear();
    for (const OverlayColour pixel :
         std::span(picture.pixels).subspan(static_cast<std::size_t>(y) * picture.size.x, picture.size.x))
      samples.insert(samples.end(), {pixel.colour.r, pixel.colour.g, pixel.colour.b});
    return std::span<const std::uint8_t>(samples);
  };
  writeJpeg({picture.size.x, picture.size.y}, 0, row, [&](std::string_view more) { bytes += more; });
  return bytes;
}

}  // namespace hexmap
