#include <regex>

#include <gmock/gmock.h>

#include "editor/dialogs/export.h"
#include "editor/tools/shared_options.h"
#include "exchange/pictures/picture_frame.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "support/maps.h"
#include "support/options_by_id.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

const Settings& settingsOf(const Driver& d) { return d.editor.settings; }

TEST(Settings, AreStoredWithoutWaitingForTheEnd) {
  Driver d(blankMap({3, 3}));
  d.key("]");
  d.wait(5);
  EXPECT_TRUE(eventually([&] {
    return numberById(loadSettings(d.folder / "settings.json", {.tools = sharedToolOptions()}).tools, "radius") == 1;
  }));
}

TEST(Settings, EveryOneComesBackAlsoAfterTheTablesAreReordered) {
  forRandomCases(10, [](Random& random) {
    const Scratch home;
    Settings settings = settingsOf(Driver(blankMap({1, 1})));
    for (Options* group : {&settings.tools, &settings.view, &settings.window, &settings.exporting, &settings.newMap})
      *group = randomOptions(group->rows(), random);
    for (auto& [id, options] : settings.formats) options = randomOptions(options.rows(), random);
    for (const char* id : {"symmetry", "paste"}) setById(settings.tools, id, 0);
    settings.keys = {{"tool.river", "Ctrl+Shift++"}, {"undo", ""}};
    settings.tool = "ramp";
    settings.exportFormat = "csv";
    addRecent(settings, "/Štěpán/\"a\".hexmap");
    saveSettings(settings, home / "new/settings.json").value();
    CLAIM(settingsOf(Driver(blankMap({1, 1}), {}, home / "new")) == settings);

    EditorEnvironment reordered;
    std::ranges::reverse(reordered.tools);
    std::ranges::reverse(reordered.formats);
    const Driver d(blankMap({1, 1}), {}, home / "new", reordered);
    CLAIM(chosenTool(d.tab()).name == "Ramp");
    CLAIM(currentExportChoice(d.editor).format->extension == ".csv");
    for (const Option& row : settings.tools.rows())
      CLAIM(settingsOf(d).tools.text(row.id) == settings.tools.text(row.id));
  });
}

TEST(Settings, DamageCostsOnlyWhatItTouchesAndAnUnreadableFileIsKept) {
  const Scratch folder;
  const auto load = [&](const std::string& text) { return loadSettings(writeText(folder / "s", text)); };
  Settings expected{.recent = {"/a", "/b"}};
  setById(expected.view, "grid", 0);
  EXPECT_EQ(
      load(
          R"({"view.labels": 99, "recent": ["/a", 3, null, "/b"], "view.scale": 1e9, "window.x": {}, "view.grid": false})"),
      expected);

  const std::string damaged = R"({"view.grid": false, "view.minimap" 0})";
  EXPECT_FALSE(numberById(load(damaged).view, "grid") != 0);
  EXPECT_EQ(textOf(folder / "s.damaged"), damaged);

  ASSERT_TRUE(saveSettings(expected, folder / "whole"));
  const std::string text = textOf(folder / "whole");
  for (std::size_t length = 0; length + 1 < text.size(); length += 7)
    EXPECT_EQ(load(text.substr(0, length)), Settings{});
  EXPECT_EQ(loadSettings(folder.path()), Settings{});
}

TEST(Settings, ThoseOfTheFirstReleaseMeanTheSame) {
  const Scratch home;
  const std::string released = textOf(dataPath("released/0.1.0/settings.json"));
  const auto upgraded = [&](const std::string& text) {
    writeText(home / "settings.json", text);
    EditorEnvironment environment;
    environment.formats.push_back({.id = "battlemap",
                                   .writeOptions = hexSizeOptions(OptionAvailability::kEverywhere) +
                                                   OptionDeclarations{{.id = OptionKey<bool>("grid")},
                                                                      {.id = OptionKey<bool>("coordinates")},
                                                                      {.id = OptionKey<bool>("elevations")},
                                                                      {.id = OptionKey<bool>("markers")}}});
    return settingsOf(Driver(blankMap({1, 1}), {}, home.path(), environment));
  };
  const Settings settings = upgraded(released);
  EXPECT_EQ(settings.tool + " " + settings.exportFormat, "water battlemap");
  EXPECT_EQ(textById(settings.tools, "symmetry") + " " + textById(settings.tools, "radius") + " " +
                textById(settings.tools, "terrain"),
            "none 2 12");
  EXPECT_EQ(textById(settings.view, "quality") + " " + textById(settings.view, "labels") + " " +
                textById(settings.view, "grid"),
            "best elevation false");
  EXPECT_EQ(numberById(settings.window, "width"), 1280);
  EXPECT_TRUE(textById(settings.view, "scale").empty() && textById(settings.formats.at("stl"), "hex-mm").empty());

  // No key is dropped but those that belong to one map: another value for any one of them gives other settings.
  const std::regex member(R"re("(\w+)": (\d+),)re");
  int keys = 0;
  for (std::sregex_iterator found(released.begin(), released.end(), member); found != std::sregex_iterator();
       ++found, ++keys) {
    const int was = std::stoi(found->str(2));
    const int other = was > 0 && was != 1 ? was - 1 : 1 - was;
    const auto with = [&](int value) {
      return upgraded(fmt::format("{}\"{}\": {},{}", released.substr(0, found->position()), found->str(1), value,
                                  found->suffix().str()));
    };
    const bool ofOneMap = found->str(1) == "symmetry" || found->str(1) == "exportSelection";
    EXPECT_EQ(with(other) != settings || with(100) != settings, !ofOneMap) << found->str(1);
  }
  EXPECT_EQ(keys, 49);
}

}  // namespace
}  // namespace hexmap::test
