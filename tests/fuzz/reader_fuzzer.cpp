#include <cstdlib>

#include "exchange/formats.h"
#include "format/hexmap_format.h"
#include "mesh/lod/tile.h"

/// Built once for each reader, which HEXMAP_FUZZED names by its extension. Whatever a reader accepts must mesh, and
/// must come back the same from a save.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hexmap;
  static const FileFormats kFormats = basicFormats();
  const FileFormat& format = *readerFor(kFormats, "a" HEXMAP_FUZZED).value();
  const Result<LoadedMap> loaded = format.read({{data, data + size}, format.readOptions}, {});
  if (!loaded) return 0;
  buildTile(loaded->map, {});
  // A few bytes can describe a huge blank map, which would only slow the search.
  if (loaded->map.grid.bounds().area() > 20'000) return 0;
  std::string saved;
  writeHexmap(loaded->map, [&](std::string_view more) { saved += more; });
  if (readHexmap(saved) != loaded->map) std::abort();
  return 0;
}
