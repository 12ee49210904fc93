#include <gmock/gmock.h>

#include "gui/session.h"
#include "platform/folders.h"
#include "support/driver.h"

// These expect the WINEPREFIX that `./dev windows-test` sets.
namespace hexmap::test {
namespace {

using testing::HasSubstr;

/// The unpacked program, and a user's folders with awkward names, on a display of their own.
class Wine : public testing::Test {
 protected:
  void SetUp() override {
    // Wine remembers where its server's folder is, so that must outlast the test.
    desktop.wrapper = {"TMPDIR=" + std::filesystem::temp_directory_path().string(), "SDL_VIDEODRIVER=windows"};
    ASSERT_TRUE(makeFolder(maps));
  }
  void TearDown() override { run({"sh", "-c", "wineserver --kill; wineserver --wait"}); }

  /// As a Windows program knows it.
  static std::string onDrive(const Path& path) {
    std::string name = "Z:" + path.string();
    std::ranges::replace(name, '/', '\\');
    return name;
  }

  [[nodiscard]] Outcome wine(std::vector<std::string> words) const {
    words.insert(words.begin(), "wine");
    words.insert(words.begin(), desktop.wrapper.begin(), desktop.wrapper.end());
    return run(desktop.command(words));
  }

  /// Wine sets the variables anew for each program that it starts, so its own shell must do it.
  void startEditor(const std::string& arguments = "") {
    const Path script =
        writeText(desktop.home / "start.bat",
                  "set APPDATA=%USER_DATA%\r\nset LOCALAPPDATA=%USER_DATA%\r\n\"%PROGRAM%\" " + arguments);
    desktop.program = {"USER_DATA=" + onDrive(maps),
                       "MAP=" + onDrive(file),
                       "PROGRAM=" + onDrive(unpacked / "hexmap.com"),
                       "wine",
                       "cmd",
                       "/c",
                       onDrive(script)};
    desktop.start();
    // With no window manager, Wine gives a window the keyboard only after a click. This is on the menu bar.
    desktop.click({800, 10});
  }

  Path built = Path(HEXMAP_PROGRAM).parent_path() / "windows";
  Path unpacked = built / "hexmap-" HEXMAP_VERSION "-win64";
  Desktop desktop;
  Path maps = desktop.home / "Štěpán/地図 1";
  Path file = maps / "mapa č.hexmap";
};

TEST_F(Wine, SubcommandsPrintAndReturnTheirStatus) {
  const auto hexmap = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"cmd", "/c", onDrive(unpacked / "hexmap.com")});
    return wine(words);
  };
  EXPECT_EQ(hexmap({"new", onDrive(file), "--size", "7x5"}).status, 0);
  EXPECT_THAT(hexmap({"info", onDrive(file)}).out, HasSubstr("7 x 5"));
  const Outcome refused = hexmap({"new", onDrive(file), "--size", "7x5"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("地図 1\\mapa č.hexmap"));
  EXPECT_EQ(hexmap({"new"}).status, 2);
}

TEST_F(Wine, ASeedGivesTheSameBytesAsOnLinux) {
  for (const std::vector<std::string>& options : std::vector<std::vector<std::string>>{
           {"--size=80x60", "--players=4", "--regions=9", "--sites=12"},
           {"--size=400x300", "--continents=3", "--wrap", "--players=6", "--regions=30", "--theme=winter"},
           {"--shape=hexagon", "--radius=20", "--preset=skirmish", "--symmetry=3-fold", "--players=3"}}) {
    std::vector<std::string> words{"generate", maps / "linux.hexmap", "--force"};
    words.insert(words.end(), options.begin(), options.end());
    ASSERT_EQ(runHexmap(words).status, 0);
    words[1] = onDrive(file);
    words.insert(words.begin(), unpacked / "hexmap.com");
    ASSERT_EQ(wine(words).status, 0);
    EXPECT_TRUE(textOf(file) == textOf(maps / "linux.hexmap")) << options[0];
  }
}

TEST_F(Wine, EveryKindOfFileIsWrittenAndThoseThatCanBeAreReadAgain) {
  const Path example = Path(HEXMAP_SOURCE) / "assets/high-bridge.hexmap";
  for (const std::string type :
       {"glb", "obj", "stl", "csv", "png", "jpg", "svg", "pdf", "html", "tmx", "board", "zip"}) {
    const Path out = maps / ("out." + type);
    const Outcome outcome = wine({unpacked / "hexmap.com", "convert", onDrive(example), onDrive(out)});
    EXPECT_EQ(outcome.status, 0) << type << ": " << outcome.err;
    EXPECT_GT(textOf(out).size(), 1000) << type;
  }
  EXPECT_EQ(run({"qpdf", "--check", maps / "out.pdf"}).status, 0);
  EXPECT_THAT(run({"pdftotext", maps / "out.pdf", "-"}).out, HasSubstr("Highbridge"));
  ASSERT_EQ(wine({unpacked / "hexmap.com", "convert", onDrive(maps / "out.zip"), onDrive(file)}).status, 0);
  EXPECT_EQ(mapFromFile(file), mapFromFile(example));
}

TEST_F(Wine, PaintsSavesIsKilledAndRecovers) {
  const Map blank = blankMap({12, 10});
  writeText(file, bytesOf(blank));
  startEditor("\"%MAP%\"");
  ASSERT_TRUE(desktop.waitForTitle("mapa č.hexmap"));
  desktop.click(desktop.swatch((*blank.palette)[kSea].colour));
  desktop.click(desktop.cell(blank, {3, 3}));
  ASSERT_TRUE(desktop.waitForTitle("*mapa č.hexmap"));
  desktop.input("key ctrl+s");
  ASSERT_TRUE(desktop.waitForTitle("mapa č.hexmap"));
  const Map saved = withCell(blank, {3, 3}, {kSea});
  EXPECT_EQ(mapFromFile(file), saved);

  desktop.click(desktop.cell(blank, {8, 6}));
  const Map unsaved = withCell(saved, {8, 6}, {kSea});
  ASSERT_TRUE(eventually([&] { return copiesIn(maps / "hexmap/recovery") == std::vector{unsaved}; }));
  ASSERT_EQ(wine({"taskkill", "/f", "/im", "hexmap.exe"}).status, 0);
  desktop.editor->wait();
  // Wine takes a moment longer to remove its window.
  ASSERT_TRUE(desktop.waitForTitle(""));
  EXPECT_EQ(mapFromFile(file), saved);

  startEditor();
  desktop.input("key Return");
  ASSERT_TRUE(desktop.waitForTitle("*mapa č.hexmap"));
  desktop.input("key ctrl+s");
  ASSERT_TRUE(desktop.waitForTitle("mapa č.hexmap"));
  EXPECT_EQ(mapFromFile(file), unsaved);

  // The system's dialog starts in the map's folder.
  desktop.input("key ctrl+shift+s");
  ASSERT_TRUE(eventually([&] {
    return run(desktop.command({"xdotool", "search", "--onlyvisible", "--name", "^Save as$", "windowfocus", "--sync"}))
               .status == 0;
  }));
  // Wine's does not select the name that it offers.
  desktop.input("key Home shift+End");
  desktop.type("copy\n");
  ASSERT_TRUE(desktop.waitForTitle("copy.hexmap"));
  EXPECT_EQ(mapFromFile(maps / "copy.hexmap"), unsaved);
}

TEST_F(Wine, TheInstallerInstallsAndRemovesAndLeavesTheUsersMaps) {
  const Path place = desktop.home / "programs";
  const auto registered = [&](const std::string& key) {
    return wine({"reg", "query", R"(HKCU\Software\)" + key, "/s"}).out;
  };
  const auto shortcuts = [&] {
    return run({"sh", "-c", R"(find "$WINEPREFIX/drive_c" -path '*Start Menu*' -name hexmap.lnk)"}).out;
  };
  const std::string entry = R"(Microsoft\Windows\CurrentVersion\Uninstall\hexmap)";
  ASSERT_EQ(wine({built / "hexmap-" HEXMAP_VERSION "-win64-setup.exe", "/S", "/D=" + onDrive(place)}).status, 0);
  EXPECT_THAT(wine({place / "hexmap.com", "--version"}).out, HasSubstr(HEXMAP_VERSION));
  EXPECT_TRUE(pathExists(place / "manual/first-map.html"));
  EXPECT_THAT(registered(R"(Classes\.hexmap)"), HasSubstr("hexmap.map"));
  EXPECT_THAT(registered(R"(Classes\hexmap.map)"), HasSubstr(onDrive(place / "hexmap.exe") + R"(" "%1")"));
  EXPECT_THAT(registered(entry), HasSubstr("uninstall.exe"));
  EXPECT_NE(shortcuts(), "");

  writeText(place / "mine.hexmap", "precious");
  ASSERT_EQ(wine({place / "uninstall.exe", "/S"}).status, 0);
  // It goes on as a copy of itself, and removes this entry last.
  ASSERT_TRUE(eventually([&] { return !registered(entry).contains("uninstall.exe"); }));
  EXPECT_THAT(namesIn(place), testing::ElementsAre("mine.hexmap"));
  EXPECT_THAT(registered(R"(Classes\.hexmap)"), testing::Not(HasSubstr("hexmap.map")));
  EXPECT_EQ(shortcuts(), "");
}

}  // namespace
}  // namespace hexmap::test
