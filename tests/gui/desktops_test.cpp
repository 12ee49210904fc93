#include <gmock/gmock.h>

#include "gui/session.h"
#include "platform/folders.h"

namespace hexmap::test {
namespace {

bool focusWindow(const Desktop& desktop, const std::string& title) {
  return eventually([&] {
    return run(desktop.command({"xdotool", "search", "--onlyvisible", "--name", title, "windowfocus", "--sync"}))
               .status == 0;
  });
}

TEST(Desktops, ThePortalsDialogSavesAndOpens) {
  const Session session(1, {12, 10},
                        {"XDG_CURRENT_DESKTOP=GNOME", "GTK_A11Y=none", "NO_AT_BRIDGE=1", "dbus-run-session"});
  const Desktop& desktop = session.desktop;
  const auto answer = [&](const std::string& keys, const std::string& title, const std::string& typed) {
    ASSERT_TRUE(focusWindow(desktop, " - hexmap"));
    desktop.input("key " + keys);
    ASSERT_TRUE(focusWindow(desktop, title));
    desktop.input("key ctrl+l ctrl+a");
    desktop.type(typed);
    desktop.input("sleep 0.5 key Return");
  };
  desktop.click(session.cell(3, 3));
  answer("ctrl+shift+s", "^Save as$", "100% mine");
  ASSERT_TRUE(desktop.waitForTitle("100% mine.hexmap"));
  EXPECT_EQ(mapFromFile(desktop.home / "100% mine.hexmap"), withCell(session.blank, {3, 3}, {kSea}));

  answer("ctrl+o", "^Open$", session.file.string());
  EXPECT_TRUE(desktop.waitForTitle("map.hexmap"));
}

TEST(Desktops, WithABusButNoPortalTheEditorsOwnDialogAsks) {
  const Session session(1, {12, 10}, {"DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent"});
  session.desktop.input("key ctrl+shift+s sleep 1 key ctrl+a");
  session.desktop.type("copy\n");
  EXPECT_TRUE(session.desktop.waitForTitle("copy.hexmap"));
}

TEST(Desktops, UnderWaylandItHasATitleBarPaintsAndSaves) {
  Desktop desktop;
  const Map blank = blankMap({12, 10});
  const Path file = writeText(desktop.home / "map.hexmap", bytesOf(blank));
  const std::string runtime = "XDG_RUNTIME_DIR=" + desktop.home.path().string();
  writeText(desktop.home / "config/weston.ini",
            "[shell]\nbackground-color=0xff00ff00\npanel-position=none\nstartup-animation=none\n");
  writeText(desktop.home / "config/hexmap/settings.json", R"({"window.width": "1100", "window.height": "600"})");
  const Process weston(desktop.command({runtime, "weston", "--backend=x11-backend.so", "--use-pixman", "--socket=test",
                                        "--width=1280", "--height=720"}));
  ASSERT_TRUE(eventually([&] { return pathExists(desktop.home / "test"); }));
  const Process editor(desktop.command(
      {"env", "-u", "DISPLAY", runtime, "WAYLAND_DISPLAY=test", "SDL_VIDEODRIVER=wayland", HEXMAP_PROGRAM, file}));

  // Shadows are green too. The pointer, in the middle, is black.
  const auto windowRows = [&] {
    const Image image = desktop.screenshot();
    int rows = 0;
    for (int y = 0; y < image.height; ++y) rows += image.at(600, y).r + image.at(600, y).b > 0 ? 1 : 0;
    return rows;
  };
  ASSERT_TRUE(eventually([&] { return windowRows() >= 600; }));
  EXPECT_GE(windowRows(), 620);

  ASSERT_TRUE(eventually([&] {
    desktop.input("mousemove 780 380 click 1 key 9 click 1 key ctrl+s sleep 0.5");
    return mapFromFile(file) != blank;
  }));
  EXPECT_EQ(mapFromFile(file).grid.extent().layers().terrain, kSea);
}

}  // namespace
}  // namespace hexmap::test
