#include <dbus/dbus.h>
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

/// Plays a portal whose back end has failed. Returns whether it has answered a request to save a file.
bool failNextRequest(DBusConnection* bus) {
  using Message = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;
  dbus_connection_read_write(bus, 0);
  const Message call(dbus_connection_pop_message(bus), dbus_message_unref);
  if (!call || dbus_message_has_member(call.get(), "SaveFile") == 0) return false;
  const Message reply(dbus_message_new_method_return(call.get()), dbus_message_unref);
  const Message response(dbus_message_new_signal("/request", "org.freedesktop.portal.Request", "Response"),
                         dbus_message_unref);
  dbus_message_set_destination(response.get(), dbus_message_get_sender(call.get()));
  const std::uint32_t failed = 2;
  DBusMessageIter arguments{};
  DBusMessageIter results{};
  dbus_message_iter_init_append(response.get(), &arguments);
  dbus_message_iter_append_basic(&arguments, DBUS_TYPE_UINT32, &failed);
  dbus_message_iter_open_container(&arguments, DBUS_TYPE_ARRAY, "{sv}", &results);
  dbus_message_iter_close_container(&arguments, &results);
  for (const Message* message : {&reply, &response}) dbus_connection_send(bus, message->get(), nullptr);
  dbus_connection_flush(bus);
  return true;
}

/// This cell of a session's map is in the middle of the window, where a dialog covers it.
constexpr Offset kCellUnderDialogs{3, 5};

void openSaveAs(const Session& session) {
  ASSERT_TRUE(session.desktop.waitForColour(session.desktop.cell(session.blank, kCellUnderDialogs), session.colour(0)));
  session.desktop.input("key ctrl+shift+s");
}

void expectTheEditorsOwnDialogSaves(const Session& session) {
  const Desktop& desktop = session.desktop;
  const glm::ivec2 pixel = desktop.cell(session.blank, kCellUnderDialogs);
  ASSERT_TRUE(eventually([&] {
    const Colour seen = desktop.screenshot().at(pixel.x, pixel.y);
    return seen.g <= seen.b;
  })) << "the grass is still showing";
  desktop.input("key ctrl+a");
  desktop.type("copy\n");
  EXPECT_TRUE(desktop.waitForTitle("copy.hexmap"));
  EXPECT_TRUE(pathExists(desktop.home / "copy.hexmap"));
}

TEST(DesktopsInterop, ThePortalsDialogSavesAndOpens) {
  const Session session(1, {12, 10},
                        {"XDG_CURRENT_DESKTOP=GNOME", "GTK_A11Y=none", "NO_AT_BRIDGE=1", "dbus-run-session"});
  const Desktop& desktop = session.desktop;
  const auto answer = [&](const std::string& keys, const std::string& title, const std::string& typed) {
    ASSERT_TRUE(focusWindow(desktop, " - hexmap"));
    desktop.input("key " + keys);
    ASSERT_TRUE(focusWindow(desktop, title));
    desktop.input("key ctrl+l ctrl+a");
    desktop.type(typed);
    // GTK ignores Return while it is still looking up the typed name.
    EXPECT_TRUE(eventually([&] {
      desktop.input("key Return");
      return run(desktop.command({"xdotool", "search", "--onlyvisible", "--name", title})).status != 0;
    }));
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
  openSaveAs(session);
  expectTheEditorsOwnDialogSaves(session);
}

TEST(Desktops, WhenThePortalsBackEndFailsTheEditorsOwnDialogAsks) {
  const Scratch folder;
  const std::string address = "unix:path=" + (folder / "bus").string();
  const Process daemon({"dbus-daemon", "--session", "--address=" + address});
  DBusConnection* bus = nullptr;
  ASSERT_TRUE(eventually([&] { return (bus = dbus_connection_open_private(address.c_str(), nullptr)) != nullptr; }));
  dbus_bus_register(bus, nullptr);
  dbus_bus_request_name(bus, "org.freedesktop.portal.Desktop", 0, nullptr);
  const Session session(1, {12, 10}, {"DBUS_SESSION_BUS_ADDRESS=" + address});
  openSaveAs(session);
  ASSERT_TRUE(eventually([&] { return failNextRequest(bus); }));
  expectTheEditorsOwnDialogSaves(session);
  dbus_connection_close(bus);
  dbus_connection_unref(bus);
}

TEST(DesktopsInterop, UnderWaylandItHasATitleBarPaintsAndSaves) {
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
  // The window is 600 rows high. Its title bar may be drawn later than its contents.
  ASSERT_TRUE(eventually([&] { return windowRows() >= 620; })) << windowRows();

  EXPECT_TRUE(eventually([&] {
    // Weston adds up the pointer's moves, and may have missed where it started. From corner to corner it catches up.
    desktop.input("mousemove 1279 719 mousemove 0 0 mousemove 780 380 click 1 key 9 click 1 key ctrl+s");
    return mapFromFile(file).grid.extent().layers().terrain == kSea;
  }));
}

}  // namespace
}  // namespace hexmap::test
