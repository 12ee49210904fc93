#include "exchange/pictures/png_data.h"

#include <bit>
#include <cstring>
#include <memory>

#include <zlib.h>

#include "base/parallel.h"

namespace hexmap {
namespace {

/// A strip of PNG rows that is compressed independently of the other strips. Its data ends on a byte boundary, so the
/// strips can be concatenated.
struct CompressedPngRows {
  std::vector<std::uint8_t> filtered;
  std::string compressed;
};

/// Appends a pixel row encoded with PNG's "Up" filter: the filter's number, and then the differences from the row
/// above.
void appendFiltered(const std::uint8_t* row, std::vector<std::uint8_t>& above, std::vector<std::uint8_t>& filtered) {
  using SixteenBytes = std::uint8_t __attribute__((vector_size(16)));
  constexpr std::uint8_t kUp = 2;
  filtered.push_back(kUp);
  filtered.insert(filtered.end(), row, row + above.size());
  std::uint8_t* out = &filtered[filtered.size() - above.size()];
  std::size_t at = 0;
  for (SixteenBytes own, upper; at + sizeof(SixteenBytes) <= above.size(); at += sizeof(SixteenBytes)) {
    std::memcpy(&own, out + at, sizeof(SixteenBytes));
    std::memcpy(&upper, &above[at], sizeof(SixteenBytes));
    own -= upper;
    std::memcpy(out + at, &own, sizeof(SixteenBytes));
  }
  for (; at < above.size(); ++at) out[at] -= above[at];
  std::copy_n(row, above.size(), above.data());
}

void compress(CompressedPngRows& stripe, bool last) {
  z_stream stream{};
  // zlib's default compression level would take three times as long, for a PNG that is a tenth smaller.
  constexpr int kLevel = 2;
  if (deflateInit2(&stream, kLevel, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, deflateEnd);
  constexpr std::size_t kFlushBytes = 16;
  stream.next_in = stripe.filtered.data();
  stream.avail_in = static_cast<uInt>(stripe.filtered.size());

  stripe.compressed.resize(deflateBound(&stream, stream.avail_in) + kFlushBytes);
  stream.next_out = reinterpret_cast<Bytef*>(stripe.compressed.data());
  stream.avail_out = static_cast<uInt>(stripe.compressed.size());
  deflate(&stream, last ? Z_FINISH : Z_SYNC_FLUSH);
  stripe.compressed.resize(stream.total_out);
}

}  // namespace

void writePngData(int rows, std::size_t rowBytes, const std::function<std::span<const std::uint8_t>(int)>& row,
                  const ByteSink& chunk) {
  constexpr std::size_t kStripeBytes = 1 << 19;
  constexpr std::string_view kZlibHeader = "\x78\x01";
  std::array<CompressedPngRows, 32> stripes;
  std::vector<std::uint8_t> above(rowBytes);
  uLong checksum = 1;
  for (int y = 0; y < rows;) {
    const bool first = y == 0;
    std::size_t count = 0;
    for (; count < stripes.size() && y < rows; ++count) {
      stripes[count].filtered.clear();
      while (stripes[count].filtered.size() < kStripeBytes && y < rows)
        appendFiltered(row(y++).data(), above, stripes[count].filtered);
    }
    const auto isLast = [&](std::size_t i) { return y == rows && i + 1 == count; };
    parallelFor(count, [&](std::size_t i) { compress(stripes[i], isLast(i)); });
    if (first) stripes[0].compressed.insert(0, kZlibHeader);
    for (std::size_t i = 0; i < count; ++i) {
      checksum = adler32_z(checksum, stripes[i].filtered.data(), stripes[i].filtered.size());
      if (isLast(i)) appendBytes(stripes[i].compressed, std::byteswap(static_cast<std::uint32_t>(checksum)));
      chunk(stripes[i].compressed);
    }
  }
}

}  // namespace hexmap
