#include <gmock/gmock.h>

#include "gui/desktop.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

TEST(Window, TheSeaSliderOfAHeightmapCanBeDraggedByItsLowerEdge) {
  Desktop desktop;
  writeText(desktop.home / "ramp.png", greyPng({40, 40}, [](int x, int) { return x * 1000; }));
  desktop.start();
  desktop.runCommand("import");
  desktop.type("ramp.png\n60\t");
  constexpr Colour kPreviewedSnow = rgb(0xf2f4f7);
  ASSERT_TRUE(eventually([&] { return difference(desktop.screenshot().at(975, 360), kPreviewedSnow) < 40; }));
  desktop.drag({400, 511}, {510, 511});
  desktop.input("key Return");
  ASSERT_TRUE(desktop.waitForTitle("*ramp"));
  desktop.input("key ctrl+s Return");
  ASSERT_TRUE(desktop.waitForTitle("ramp.hexmap"));
  const HexGrid grid = mapFromFile(desktop.home / "ramp.hexmap").grid;
  EXPECT_GT(grid.at({20, 5}).water, 0);
  EXPECT_EQ(grid.at({40, 5}).water, 0);
}

}  // namespace
}  // namespace hexmap::test
