#include "exchange/heights/heightmap.h"

#include <gmock/gmock.h>
#include <png.h>

#include "exchange/heights/height_note.h"
#include "support/exported.h"
#include "support/images.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

/// Eight-bit pixels of any colour type, all of whose colour channels are `x * 20 + y`.
std::string rampPng(int colourType, int interlace) {
  constexpr int kSide = 9;
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(
      png, &bytes,
      [](png_structp p, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(p))->append(data, data + size);
      },
      nullptr);
  png_set_IHDR(png, info, kSide, kSide, 8, colourType, interlace, 0, 0);
  png_set_gAMA(png, info, 0.2);
  std::array<png_color, 256> palette{};
  for (int i = 0; i < 256; ++i)
    palette[255 - i] = {static_cast<png_byte>(i), static_cast<png_byte>(i), static_cast<png_byte>(i)};
  if (colourType == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette.data(), palette.size());
  png_write_info(png, info);
  const int channels = png_get_channels(png, info);
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (int y = 0; y < kSide; ++y) {
      std::vector<png_byte> row;
      for (int x = 0; x < kSide; ++x)
        row.insert(row.end(), channels, colourType == PNG_COLOR_TYPE_PALETTE ? 255 - ((x * 20) + y) : (x * 20) + y);
      // Alpha counts only where it is 0.
      for (std::size_t i = channels - 1; i < row.size() && channels % 2 == 0; i += channels) row[i] |= 1U;
      png_write_row(png, row.data());
    }
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

TEST(Heightmap, EveryKindOfPngGivesItsValuesWithoutGamma) {
  for (const int type :
       {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA, PNG_COLOR_TYPE_PALETTE}) {
    for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
      const GreyImage image = decodeGreyImage(rampPng(type, interlace));
      for (const ImageSize size : {ImageSize{4, 3}, ImageSize{20, 30}}) {
        const CommandLineFlags options{
            {"orientation", "flat"}, {"size", fmt::format("{}x{}", size.width, size.height)}, {"levels", "0:101"}};
        EXPECT_EQ(importedPng(rampPng(type, interlace), options).value().map,
                  importedPng(rampPng(PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE), options).value().map);
      }
      ASSERT_EQ(image.values.size(), 81);
      for (int i = 0; i < 81; ++i)
        ASSERT_EQ(image.values[i], (((i % 9) * 20) + (i / 9)) * 257) << type << ' ' << interlace;
    }
  }
}

TEST(Heightmap, KeepsAllSixteenBitsAndItsWayUp) {
  const std::string png = greyPng({40, 40}, [](int x, int y) { return 1000 + (x < 20 ? 0 : 1) + (y < 20 ? 0 : 2); });
  const HexGrid grid = importedPng(png, {{"size", "10x10"}, {"levels", "-3:3"}}).value().map.grid;
  EXPECT_EQ(grid.at({1, 1}).level(), -3);
  EXPECT_EQ(grid.at({8, 1}).level(), -1);
  EXPECT_EQ(grid.at({1, 8}).level(), 1);
  EXPECT_EQ(grid.at({8, 8}).level(), 3);
  EXPECT_LT(grid.at({1, 1}).terrain, grid.at({8, 8}).terrain);
}

TEST(Heightmap, AveragesThePixelsUnderACell) {
  const std::string checkerboard = greyPng({200, 200}, [](int x, int y) { return (x + y) % 2 * 65535; });
  EXPECT_EQ(importedPng(checkerboard, {{"size", "9x9"}, {"levels", "0:10"}}).value().map.grid.levels(),
            (ElevationRange{5, 5}));
}

TEST(Heightmap, KeepsThePicturesProportionsByDefault) {
  Options options(heightmapFormats().front().readOptions);
  EXPECT_EQ(planHeightmap({{1000, 1000}}, options).shape, (GridShape{200, 231}));
  options.parse("orientation", "flat").value();
  EXPECT_EQ(planHeightmap({{1000, 500}}, options).shape, (GridShape{200, 87, kLayouts[2]}));
  EXPECT_EQ(importedPng(greyPng({1, 1}, [](int, int) { return 7; }), {}).value().map.grid.bounds().area(), 1);
}

TEST(Heightmap, DamagedPicturesAreRefused) {
  const std::string png = rampPng(PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE);
  for (std::size_t length = 0; length < png.size(); ++length)
    EXPECT_FALSE(importedPng(png.substr(0, length), {})) << length;
  EXPECT_THAT(importedPng("GIF89a", {}).error(), testing::HasSubstr("not a PNG"));
  EXPECT_THAT(checkImageSize(20000, 20000).error(), testing::HasSubstr("20000 x 20000"));
}

TEST(Heightmap, ANoteThatGivesHexesNoSizeIsIgnored) {
  EXPECT_TRUE(heightNoteOf({{2, 3}, 16, "heights 1 1 pointy odd 0 1 2"}));
  EXPECT_FALSE(heightNoteOf({{1, 1}, 16, "heights 1 1 pointy odd 0 1 0"}));
}

}  // namespace
}  // namespace hexmap::test
