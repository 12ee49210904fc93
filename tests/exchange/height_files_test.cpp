#include <gmock/gmock.h>

#include "base/bytes.h"
#include "base/options.h"
#include "exchange/formats.h"
#include "exchange/heights/heightmap.h"
#include "exchange/import_report.h"
#include "map/grid.h"
#include "platform/system.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

Result<LoadedMap> heightsOf(const Path& path, CommandLineFlags flags = {}) {
  flags.insert({{"size", "16x16"}, {"levels", "0:20"}});
  return loadMap(basicFormats(), path, optionsFromFlags(heightmapFormats().front().readOptions, flags).value());
}

Path caseFile(const std::string& name) { return dataPath("cases/other-height-formats/" + name); }

int furthestFromReference(const Path& path) {
  const HexGrid reference = heightsOf(caseFile("reference.png")).value().map.grid;
  const HexGrid grid = heightsOf(path).value().map.grid;
  int furthest = 0;
  forEachIn(grid.bounds(), [&](Offset at) {
    furthest = std::max(furthest, std::abs(grid.at(at).level() - reference.at(at).level()));
  });
  return furthest;
}

TEST(HeightFiles, EveryKindGivesTheGroundOfTheReference) {
  for (const char* name : {"16-bit.tif", "float.tiff", "hill.asc", "hill.bmp", "hill.jpg", "hill.r16", "hill.raw"})
    EXPECT_LE(furthestFromReference(caseFile(name)), 1) << name;
}

TEST(HeightFiles, NoDataIsAbsentAndTheSeaIsInTheFilesOwnUnits) {
  const Scratch folder;
  // Signed 16 bits in one strip, with GDAL's tag.
  std::string tiff("II*\0\x10\0\0\0", 8);
  appendBytes(tiff, std::array<std::int16_t, 4>{-50, 0, 150, 777});
  appendBytes(tiff, std::uint16_t{8});
  for (const auto& [tag, value] :
       {std::pair{256, 4}, {257, 1}, {258, 16}, {262, 1}, {273, 8}, {279, 8}, {339, 2}, {42113, 0x373737}}) {
    appendBytes(tiff, std::array<std::uint16_t, 2>{static_cast<std::uint16_t>(tag),
                                                   static_cast<std::uint16_t>(tag == 42113 ? 2 : 4)});
    appendBytes(tiff, std::array{tag == 42113 ? 4 : 1, value});
  }
  appendBytes(tiff, 0);
  for (const Path& path :
       {writeText(folder / "a.tif", tiff), writeText(folder / "a.asc",
                                                     "\xEF\xBB\xBF NCOLS\t4\r\nnRows 1\r\n\r\nxllcenter "
                                                     "0\r\nnodata_value 777.0\r\n-5e1 +0\r\n150.0 777\r\n\r\n")}) {
    const HexGrid grid = heightsOf(path, {{"size", "40x1"}, {"sea", "-0.5"}}).value().map.grid;
    EXPECT_EQ(grid.at({5, 0}).level(), 0);
    EXPECT_GT(grid.at({5, 0}).water, 0);
    EXPECT_EQ(grid.at({15, 0}).water, 0);
    EXPECT_EQ(grid.at({25, 0}).level(), 20);
    EXPECT_EQ(grid.at({35, 0}).absent, 1);
    const Interval values = valuesOf(openHeightFile(path, {}).value(), heightmapFormats().front().readOptions);
    EXPECT_NEAR(values.min, -50, 0.01);
    EXPECT_NEAR(values.max, 150, 0.01);
  }
}

TEST(HeightFiles, TheDigitsOfNoDataAndAByteOrderMakeNoDifferenceToAGrid) {
  const Scratch folder;
  const auto gridWith = [&](const std::string& rest) {
    return heightsOf(writeText(folder / "a.asc", "ncols 3\nnrows 1\n" + rest), {{"size", "30x1"}}).value().map.grid;
  };
  const HexGrid clean = gridWith("1 5 -9999");
  EXPECT_EQ(clean.at({28, 0}).absent, 1);
  for (const char* rest :
       {"NODATA_value -9999.9\n1 5 -9999.900390625", "NODATA_value -9999.900390625\n1 5 -9999.9",
        "NODATA_value 1e300\n1 5 1e300", "byteorder LSBFIRST\n1 5 -9999", "BYTEORDER MSBFIRST\nNODATA_value 7\n1 5 7"})
    EXPECT_EQ(gridWith(rest), clean) << rest;
  EXPECT_EQ(gridWith("NODATA_value -9999.9\n1 5 -9999.8").at({28, 0}).absent, 0);
}

TEST(HeightFiles, FaultsAreNamed) {
  const Scratch folder;
  for (const auto& [name, text, cause] : std::vector<std::array<std::string, 3>>{
           {"a.asc", "ncols 2\nnrows 1\n1,5 2,5", "line 3: \"1,5\" is not a number; numbers have a point"},
           {"a.asc", "ncols 9000\nnrows 9000\n1 2", "ends early"},
           {"a.asc", "ncols 90000\nnrows 90000\n1", "268 megapixels"},
           {"a.asc", "ncols 1\nnrows 1\n1 2", "more numbers"},
           {"a.asc", "ncols 1\nnrows 1\n-9999", "no heights"},
           {"a.asc", "-----BEGIN PGP", "not an ESRI grid"},
           {"a.raw", "abcdef", "6 bytes cannot be one"},
           {"a.tif", textOf(caseFile("float.tiff")).substr(0, 3000), "TIFF is damaged"},
           {"a.bmp", "BM", "damaged"},
           {"a.jpg", textOf(caseFile("reference.png")), "looks like a PNG"}})
    EXPECT_THAT(heightsOf(writeText(folder / name, text)).error(), HasSubstr(cause));
}

TEST(HeightFiles, ATiffMayHaveAnyCodecThatHeightDataComesIn) {
  const auto gridOf = [](const std::string& codec) {
    return loadMap(basicFormats(), dataPath("cases/tiff-codecs/" + codec + ".tif")).value().map.grid;
  };
  const HexGrid plain = gridOf("none");
  for (const std::string codec : {"zstd", "lerc", "lzma", "jpeg"}) {
    const HexGrid grid = gridOf(codec);
    forEachIn(plain.bounds(), [&](Offset at) {
      EXPECT_NEAR(grid.at(at).level(), plain.at(at).level(), codec == "jpeg" ? 1 : 0) << codec;
    });
  }
}

}  // namespace
}  // namespace hexmap::test
