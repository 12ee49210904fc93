#include <bit>

#include <gmock/gmock.h>

#include "art/photo.h"
#include "base/bytes.h"
#include "exchange/formats.h"
#include "exchange/heights/heightmap.h"
#include "exchange/packed.h"
#include "hex/plane.h"
#include "map/builtin.h"
#include "support/images.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

LoadedMap surveyFrom(const Path& path, const CommandLineFlags& flags = {{"size", "16x16"}, {"levels", "0:20"}}) {
  const Result<LoadedMap> loaded =
      loadMap(basicFormats(), path, optionsFromFlags(heightmapFormats().front().readOptions, flags).value());
  if (!loaded) throw std::runtime_error(loaded.error());
  return *loaded;
}

int absentCellsOf(const Path& path) {
  const HexGrid grid = surveyFrom(path).map.grid;
  return grid.bounds().area() - existing(grid, CellSet(grid.bounds())).size();
}

/// Each file must be within one level of the folder's reference, with the same cells absent.
void expectGroundOfReference(const std::string& folder, const std::string& reference,
                             const std::vector<std::string>& names) {
  const HexGrid right = surveyFrom(dataPath("cases/" + folder) / reference).map.grid;
  for (const std::string& name : names) {
    const HexGrid grid = surveyFrom(dataPath("cases/" + folder) / name).map.grid;
    int wrong = 0;
    forEachIn(grid.bounds(), [&](Offset at) {
      if (grid.at(at).absent != right.at(at).absent || std::abs(grid.at(at).level() - right.at(at).level()) > 1)
        ++wrong;
    });
    EXPECT_EQ(wrong, 0) << name;
  }
}

/// The width of the imported ground, divided by its length.
double proportionsOf(const Path& path) {
  const GridShape shape = surveyFrom(path, {}).map.grid.shape();
  return shape.width * cellPitch(shape.layout).x / (shape.height * cellPitch(shape.layout).y);
}

std::string bigEndianSquare(int side, const std::function<int(int x, int y)>& value) {
  std::string bytes;
  forEachIn(CellRect{{}, {side, side}},
            [&](Offset at) { appendBytes(bytes, std::byteswap(static_cast<std::uint16_t>(value(at.col, at.row)))); });
  return bytes;
}

TEST(HeightData, SquareGroundMakesASquareMapWhateverTheShapeOfItsPixels) {
  for (const std::string name : {"degrees.tif", "oblong.tif", "oblong.asc"})
    EXPECT_NEAR(proportionsOf(dataPath("cases/dem-degrees/" + name)), 1, 0.05) << name;

  const Scratch folder;
  const auto grid = [&](const std::string& place) {
    std::string text = "ncols 80\nnrows 40\n" + place;
    for (int i = 0; i < 80 * 40; ++i) text += fmt::format(" {}", i % 80);
    return writeText(folder / "a.asc", text);
  };
  EXPECT_NEAR(proportionsOf(grid("xllcorner 10 yllcorner -60 cellsize 0.000833")), 1, 0.05);
  EXPECT_NEAR(proportionsOf(grid("xllcorner 10 yllcorner 20 cellsize 1")), 2, 0.1);
  EXPECT_NEAR(proportionsOf(grid("xllcorner 400000 yllcorner 60 cellsize 0.05")), 2, 0.1);
}

TEST(HeightData, NorthIsUpHoweverTheRowsAreStored) {
  expectGroundOfReference("dem-south-up", "reference.tif", {"south-up.tif"});
  expectGroundOfReference("tiff-bands", "reference.tif", {"bottom-right.tif", "on-its-side.tif"});
  expectGroundOfReference("picture-kinds", "reference.png", {"turned.jpg", "turned.webp"});
}

TEST(HeightData, AVoidIsAbsentAndATrenchIsNot) {
  expectGroundOfReference("dem-voids", "reference.tif", {"masked.tif", "undeclared.tif"});
  EXPECT_EQ(absentCellsOf(dataPath("cases/dem-voids/masked.tif")), 34);

  const Scratch folder;
  const auto absentWith = [&](const std::string& values) {
    return absentCellsOf(writeText(folder / "a.asc", "ncols 3 nrows 1 nodata_value 1 " + values));
  };
  for (const std::string mark : {"-9999", "-32767", "-32768", "-99999"})
    EXPECT_GT(absentWith(mark + " -20 300"), 0) << mark;
  EXPECT_EQ(absentWith("-9999 -9950 -6000"), 0);
}

TEST(HeightData, EveryEncodingGivesTheSameGround) {
  expectGroundOfReference("dem-encodings", "reference.tif",
                          {"half.tif", "twelve-bit.tif", "cloud.tif", "big-endian.tif", "zstd.tif", "lerc.tif"});
  expectGroundOfReference("picture-kinds", "reference.png", {"progressive.jpg", "cmyk.jpg", "lossless.webp"});
}

TEST(HeightData, ATiffKeepsSixteenBitsInAnyLayout) {
  expectGroundOfReference("tiff-bands", "reference.tif",
                          {"rgb.tif", "rgb-planes.tif", "rgb-tiles.tif", "24-bit.tif", "white-is-zero.tif"});
}

TEST(HeightData, AFurtherBandIsOpacityOnlyIfTheFileSaysSo) {
  expectGroundOfReference("tiff-bands", "reference.tif", {"second-band.tif", "untagged-band.tif", "fourth-band.tif"});
  EXPECT_GT(absentCellsOf(dataPath("cases/tiff-bands/opacity.tif")), 0);
  expectGroundOfReference("tiff-bands", "opacity.tif", {"opacity-planes.tif"});
}

TEST(HeightData, TheByteOrderOfARawFileIsFoundAndTold) {
  expectGroundOfReference("raw-byte-order", "reference.raw", {"big-endian.raw"});
  EXPECT_THAT(surveyFrom(dataPath("cases/raw-byte-order/big-endian.raw")).warnings, Contains(HasSubstr("big-endian")));
  EXPECT_THAT(surveyFrom(dataPath("cases/raw-byte-order/reference.raw")).warnings, testing::IsEmpty());

  // Eight bits in the high byte of a little-endian file are smoother when swapped, but only by their scale.
  const Scratch folder;
  const Path scaled = writeText(folder / "a.raw", bigEndianSquare(64, [](int x, int y) { return x + y; }));
  EXPECT_THAT(surveyFrom(scaled).warnings, testing::IsEmpty());
}

TEST(HeightData, AnSrtmTileIsInMetresAndAsWideAsItsLatitudeMakesIt) {
  const Scratch folder;
  // It starts with the bytes that a JPEG starts with.
  const std::string tile =
      bigEndianSquare(121, [](int x, int y) { return x > 90 && y > 90 ? -32'768 : (10 * x) - 40; });
  EXPECT_NEAR(proportionsOf(writeText(folder / "N59E010.hgt", tile)), 0.51, 0.02);
  EXPECT_NEAR(proportionsOf(writeText(folder / "s01w078.SRTMGL1.HGT", tile)), 1, 0.02);
  EXPECT_THAT(surveyFrom(writeText(folder / "alps.hgt", tile)).warnings, Contains(HasSubstr("no latitude")));

  const HexGrid grid = surveyFrom(folder / "N59E010.hgt", {{"size", "12x12"}, {"sea", "160"}}).map.grid;
  EXPECT_GT(grid.at({1, 0}).water, 0);
  EXPECT_EQ(grid.at({3, 0}).water, 0);
  EXPECT_EQ(grid.at({11, 11}).absent, 1);
  EXPECT_THAT(loadMap(basicFormats(), writeText(folder / "cut.hgt", tile.substr(9))).error(), HasSubstr("cut short"));
}

TEST(HeightData, LandTakesTheUsualTerrainsByItsHeightAboveTheSea) {
  const Scratch folder;
  const Path ramp = writeText(folder / "a.png", greyPng({100, 4}, [](int x, int) { return x * 600; }));
  const Map map = surveyFrom(ramp, {{"size", "100x2"}, {"levels", "0:50"}, {"sea", "42000"}}).map;
  const auto terrainAt = [&](int col) { return map.palette->at(map.grid.at({col, 0}).terrain); };
  int shore = 0;
  while (map.grid.at({shore, 0}).water > 0) ++shore;
  EXPECT_EQ(withoutUids(Palette{terrainAt(shore)}), Palette{usualPalette().front()});
  EXPECT_EQ(terrainAt(0).name, "sea");
  EXPECT_EQ(terrainAt(99).name, "snow");
}

TEST(Webp, IsATextureWithThePixelsOfItsPng) {
  const std::string webp = textOf(dataPath("cases/picture-kinds/lossless.webp"));
  const RgbaImage png = decodePixels(textOf(dataPath("cases/picture-kinds/reference.png"))).value();
  EXPECT_EQ(decodeTexture(webp).value()->picture, png);
  EXPECT_EQ(decodePixels(webp).value(), png);
  for (std::size_t length = 0; length < webp.size() / 2; ++length) EXPECT_FALSE(decodePixels(webp.substr(0, length)));
}

TEST(Webp, ATracedOneTravelsInAZip) {
  const Scratch folder;
  const Map map = loadMap(basicFormats(), dataPath("cases/picture-kinds/traced.hexmap")).value().map;
  saveMap(packedFormat(), {map}, folder / "a.zip").value();
  const Map packed = loadMap(basicFormats(), folder / "a.zip").value().map;
  EXPECT_THAT(packed.aids->underlay->file, HasSubstr("a.zip"));
  EXPECT_EQ(loadPhoto(packed.aids->underlay->file).value(), loadPhoto(map.aids->underlay->file).value());
}

}  // namespace
}  // namespace hexmap::test
