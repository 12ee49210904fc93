#include <gmock/gmock.h>

#include "exchange/formats.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

TEST(HeightFiles, ATiffMayBeTiledCompressedAndBigEndian) {
  const Scratch folder;
  for (const std::string name : {"16-bit.tif", "float.tiff"}) {
    const Path plain = dataPath("cases/other-height-formats/" + name);
    ASSERT_EQ(run({"tiffcp", "-t", "-w", "32", "-l", "32", "-c", "lzw", "-B", plain, folder / "a.TIF"}).status, 0);
    EXPECT_EQ(loadMap(basicFormats(), folder / "a.TIF").value().map, loadMap(basicFormats(), plain).value().map);
  }
}

}  // namespace
}  // namespace hexmap::test
