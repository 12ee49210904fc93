#include <gmock/gmock.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "app/panel_host.h"
#include "cli/flags.h"
#include "edit/field_edit.h"
#include "editor/dialogs/new_map.h"
#include "editor/displayed_map.h"
#include "format/json_text.h"
#include "map/builtin.h"
#include "map/members/uids.h"
#include "support/driver.h"
#include "support/maps.h"
#include "support/options_by_id.h"
#include "ui/interface.h"

namespace hexmap::test {
namespace {

constexpr OptionKey<int> kDigitsOption{"digits"};

class PanelsTest : public testing::Test {
 protected:
  // A window that needs no display.
  SDL_bool hinted = SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  Window window{Options(windowOptions())};
  ImGuiHost panels{window};
};

TEST_F(PanelsTest, TextInputIsOnOnlyWhileAFieldMayWantIt) {
  Driver d(blankMap({3, 3}));
  const auto active = [&] {
    panels.settle(d.tab());
    ImGuiHost::restTextInput(d.tab());
    return SDL_IsTextInputActive() == SDL_TRUE;
  };
  EXPECT_FALSE(active());
  d.act("Search commands...");
  EXPECT_TRUE(active());
  closeDialog(d.tab());
  EXPECT_FALSE(active());
}

TEST_F(PanelsTest, EscapeClosesAListBeforeItsDialog) {
  Driver d(blankMap({3, 3}));
  askToGenerate(d.tab());
  panels.settle(d.tab());
  const ImVector<ImGuiPopupData>& popups = ImGui::GetCurrentContext()->OpenPopupStack;
  // Down the dialog, to the list of the kinds of world.
  for (int y = 60; y < 400 && popups.Size == 1; y += 15) {
    for (const SDL_Event& event : {SDL_Event{.motion = {.type = SDL_MOUSEMOTION, .x = 200, .y = y}},
                                   SDL_Event{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}},
                                   SDL_Event{.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}}}) {
      panels.feed(event);
      panels.settle(d.tab());
    }
  }
  for (const int open : {2, 1}) {
    ASSERT_EQ(popups.Size, open);
    EXPECT_EQ(d.tab().dialogs.size(), 1);
    panels.ui.key = "Escape";
    panels.settle(d.tab());
  }
  EXPECT_TRUE(d.tab().dialogs.empty());
}

TEST_F(PanelsTest, ExportOffersAChoiceOfAudienceForPropertiesAndASketch) {
  const auto heightOfChoices = [&](const Map& map) {
    Driver d(map);
    d.editor.settings.exportFormat = "zip";
    d.act("Export...");
    panels.settle(d.tab());
    const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
    return (*std::ranges::find_if(
                windows, [](const ImGuiWindow* each) { return std::string_view(each->Name).contains("options"); }))
        ->ContentSize.y;
  };
  const float plain = heightOfChoices(blankMap({8, 8}));
  EXPECT_GE(heightOfChoices(dataMap("cases/secrets/private-data/m")), plain + ImGui::GetFrameHeight());
}

TEST_F(PanelsTest, AFrameDoesNotGoThroughHugeText) {
  const std::string huge = fmt::format("{:x<50000000}", "");
  const UserData data{{{"blob", jsonString(huge)}}};
  Map map = blankMap({3, 3});
  map.data = data;
  map.palette = Palette{{huge, {}, data}};
  map.markers = Markers{{{1, 1}, huge, data, {.icon = huge, .note = huge}}};
  map = paintField(addField(map, {.regions = Regions{{huge, {}, huge, false, data}}}).value(), 0,
                   CellSet(map.grid.bounds()), 1);
  Driver d(map);
  d.key("K");
  d.click({1, 1});
  // A copy of that size takes fresh pages from the system, which can be counted.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  const auto pagesTaken = [] {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
  };
  panels.settle(d.tab());
  for (const PanelPage tab :
       {PanelPage::kTerrain, PanelPage::kFields, PanelPage::kMarkers, PanelPage::kRules, PanelPage::kMap}) {
    panels.ui.page = tab;
    const auto before = pagesTaken();
    layOutLabels(panels.ui.map, displayedMapOf(d.tab()));
    panels.settle(d.tab());
    EXPECT_LT(pagesTaken() - before, 5000);
  }
  EXPECT_TRUE(d.map() == withUids(map));
}

TEST_F(PanelsTest, OneRowGivesAnExportOptionItsFlagRangeCheckControlAndSetting) {
  EditorEnvironment environment;
  FileFormat& csv = *std::ranges::find(environment.formats, "csv", &FileFormat::id);
  csv.writeOptions.push_back(
      {.id = kDigitsOption, .label = "Digits", .help = "Of each coordinate", .initial = "9", .range = {1, 17}});
  csv.write = [](const ExportRequest& what, const Path& path, const Progress&) {
    return writeFileSafely(path, [&](const ByteSink& sink) { sink(std::to_string(what.options[kDigitsOption])); });
  };

  CLI::App command;
  CommandLineFlags typed;
  addFlags(command, csv.writeOptions, typed);
  EXPECT_THAT(command.help(), testing::ContainsRegex("--digits 1..17 +Of each coordinate"));
  command.parse("--digits 4");
  EXPECT_EQ(numberById(takeFlags(csv.writeOptions, typed), "digits"), 4);
  command.parse("--digits 18");
  EXPECT_THROW(takeFlags(csv.writeOptions, typed), CLI::ValidationError);

  const Scratch home;
  {
    Driver d(blankMap({3, 3}), {}, home.path(), environment);
    d.editor.settings.exportFormat = "csv";
    d.act("Export...");
    panels.settle(d.tab());
    // Its field is the first line under the formats and the summary, which have two each.
    const auto* const* pane = std::ranges::find_if(ImGui::GetCurrentContext()->Windows, [](const ImGuiWindow* each) {
      return std::string_view(each->Name).contains("/options");
    });
    const ImRect area = (*pane)->Rect();
    SDL_Event text{.text = {.type = SDL_TEXTINPUT, .text = "5"}};
    for (const SDL_Event& event : {SDL_Event{.motion = {.type = SDL_MOUSEMOTION,
                                                        .x = static_cast<int>(area.Max.x) - 30,
                                                        .y = static_cast<int>(area.Min.y) + 112}},
                                   SDL_Event{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}},
                                   SDL_Event{.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}}, text}) {
      panels.feed(event);
      panels.settle(d.tab());
    }
    applyForm(d.tab());
    d.chooseFile(home / "a.csv");
    EXPECT_EQ(textOf(home / "a.csv"), "5");
    d.wait(5);
  }
  EXPECT_EQ(
      numberById(Driver(blankMap({1, 1}), {}, home.path(), environment).editor.settings.formats.at("csv"), "digits"),
      5);
}

TEST_F(PanelsTest, EveryToolAndEveryCommandCanBeDrawnAndDrawingChangesNothing) {
  for (const Action& action : actionsFor(builtinTools())) {
    Driver d(rollingMap(4, 4));
    d.act("Select all");
    d.act("Copy");
    d.act(action.name);
    const std::pair before(d.tab().open.document.committed(), d.editor.settings);
    panels.settle(d.tab());
    layOutLabels(panels.ui.map, displayedMapOf(d.tab()));
    panels.settle(d.tab());
    EXPECT_TRUE(std::pair(d.tab().open.document.committed(), d.editor.settings) == before) << action.id;
  }
}

}  // namespace
}  // namespace hexmap::test
