#pragma once

#include <gmock/gmock.h>

#include "gui/desktop.h"
#include "map/builtin.h"
#include "map/colour.h"
#include "platform/files.h"
#include "support/maps.h"

namespace hexmap::test {

inline constexpr int kSea = 8;
inline constexpr glm::ivec2 kMapTab(242, 300);
inline constexpr glm::ivec2 kUnitField(300, 336);

/// The editor on a blank map in a file, with the last colour chosen by its swatch.
struct Session {
  explicit Session(int scale = 1, GridShape shape = {12, 10}, const std::vector<std::string>& wrapper = {})
      : desktop(scale), blank(blankMap(shape)), file(writeText(desktop.home / "map.hexmap", bytesOf(blank))) {
    desktop.wrapper = wrapper;
    desktop.start({file});
    EXPECT_TRUE(desktop.waitForTitle("map.hexmap"));
    desktop.click(desktop.swatch(colour(kSea)));
  }

  [[nodiscard]] Colour colour(int terrain) const { return (*blank.palette)[terrain].colour; }
  [[nodiscard]] glm::ivec2 cell(int col, int row) const { return desktop.cell(blank, {col, row}); }
  /// Saves what is known to be modified, and reads the file.
  [[nodiscard]] Map save() const {
    const std::optional<FileTimeAndSize> before = stampOf(file);
    desktop.input("key ctrl+s");
    EXPECT_TRUE(eventually([&] { return stampOf(file) != before; }));
    return mapFromFile(file);
  }

  Desktop desktop;
  Map blank;
  Path file;
};

}  // namespace hexmap::test
