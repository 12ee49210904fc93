#include "editor/storage/settings.h"

#include <fmt/format.h>

#include "base/bytes.h"
#include "base/text.h"
#include "editor/storage/settings_upgrade.h"
#include "format/json_reader.h"
#include "format/json_text.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "scene/quality.h"

namespace hexmap {
namespace {

constexpr std::string_view kKeyPrefix = "keys.";

/// Calls `visitName(key, string)` or `visitOption(key, options, id)` for every stored setting, except the key bindings
/// and the recent files.
template <class AnySettings, class VisitName, class VisitOption>
void forEachSetting(AnySettings& settings, const VisitName& visitName, const VisitOption& visitOption) {
  const auto visitGroup = [&](std::string_view prefix, auto& options) {
    for (const Option& row : options.rows()) {
      if (row.remembered) visitOption(fmt::format("{}.{}", prefix, row.id), options, row.id);
    }
  };
  visitName("tools.chosen", settings.tool);
  visitGroup("tools", settings.tools);
  visitGroup("view", settings.view);
  visitGroup("window", settings.window);
  visitGroup("new", settings.newMap);
  visitName("export.format", settings.exportFormat);
  visitGroup("export", settings.exporting);
  for (auto& [id, options] : settings.formats) visitGroup("export." + id, options);
}

void readStored(const Path& file, StoredSettings& stored, std::vector<Path>& recent) {
  const std::string text = readFile(file).value_or("{}");
  try {
    JsonReader json(text);
    json.forEachTopMember([&](std::string_view key, JsonValue value) {
      if (key != "recent" || !value.raw_json_token().starts_with('[')) {
        const std::string copy = json.copy(value);
        stored[std::string(key)] = textOfJson(copy).value_or(copy);
        return;
      }
      json.forEachElement(value, key, [&](JsonValue entry) {
        const std::optional<std::string> path = textOfJson(json.copy(entry));
        if (path && !path->empty() && recent.size() < Settings::kMostRecent) recent.emplace_back(*path);
      });
    });
  } catch (const JsonError&) {
    std::ignore = writeFileSafely(Path(file) += ".damaged", [&](const ByteSink& sink) { sink(text); });
  }
}

}  // namespace

OptionDeclarations viewOptions() {
  return {
      {.id = kViewGridOption, .label = "Grid", .initial = "true"},
      {.id = kViewNamesOption, .label = "Names", .initial = "true"},
      {.id = kViewPanelOption, .label = "Side panel", .initial = "true"},
      {.id = kViewPanelWidthOption, .initial = "21", .range = {21, 60}},
      {.id = kViewScrollingOption,
       .alternatives = {{"zoom", "Scrolling zooms (a mouse)"}, {"pan", "Scrolling pans (a trackpad)"}}},
      {.id = kViewMinimapOption, .label = "Minimap", .initial = "true"},
      {.id = kViewLegendOption, .label = "Legend", .initial = "true"},
      {.id = kViewVeilOption, .label = "Shade hidden hexes", .initial = "true"},
      {.id = kViewTerritoriesOption, .label = "Show the territories", .initial = "true"},
      {.id = kViewAnimateWaterOption, .label = "Animate water"},
      {.id = kViewLabelsOption,
       .initial = "none",
       .alternatives = {{"none", "No labels"}, {"coordinates", "Hex numbers"}, {"elevation", "Heights"}}},
      {.id = kViewQualityOption,
       .alternatives = {{"fast", kFastQuality.name}, {"balanced", kBalancedQuality.name}, {"best", kBestQuality.name}}},
      {.id = kViewScaleOption, .range = {75, 300}}};
}

OptionDeclarations windowOptions() {
  constexpr Interval kPlace{-32767, 32767};
  constexpr Interval kSize{1, 16384};
  return {{.id = kWindowXOption, .range = kPlace},
          {.id = kWindowYOption, .range = kPlace},
          {.id = kWindowWidthOption, .range = kSize},
          {.id = kWindowHeightOption, .range = kSize},
          {.id = kWindowMaximisedOption}};
}

OptionDeclarations newMapOptions() {
  const auto choice = [](OptionId id, const std::vector<OptionChoice>& alternatives) {
    return Option{.id = id, .initial = alternatives.front().id, .alternatives = alternatives};
  };
  return {choice(kNewStartOption,
                 {{"ocean"}, {"island"}, {"plain"}, {"hexcrawl"}, {"battle-sheet"}, {"hexagon"}, {"world"}}),
          {.id = kNewColumnsOption, .initial = "30", .range = {1, kMaxMapSide}},
          {.id = kNewRowsOption, .initial = "24", .range = {1, kMaxMapSide}},
          {.id = kNewRadiusOption, .initial = "8", .range = {0, kMaxMapSide}},
          choice(kNewOrientationOption, {{"pointy"}, {"flat"}}),
          choice(kNewStaggerOption, {{"odd"}, {"even"}}),
          choice(kNewThemeOption, {{"medieval"}, {"desert"}, {"winter"}, {"colony"}}),
          {.id = kNewRoundOption},
          {.id = kNewWrapOption}};
}

Option destinationOption() {
  return {.id = kDestinationOption,
          .alternatives = {{"picture", "A picture"},
                           {"paper", "Paper"},
                           {"tabletop", "A virtual tabletop"},
                           {"web", "A web page"},
                           {"engine", "A game engine"},
                           {"printer", "A 3D printer"},
                           {"editor", "Another editor"}}};
}

Settings loadSettings(const Path& file, Settings settings) {
  StoredSettings stored;
  readStored(file, stored, settings.recent);
  upgradeSettings(stored);
  const auto readName = [&](const std::string& key, std::string& name) {
    if (stored.contains(key)) name = stored[key];
  };
  const auto readOption = [&](const std::string& key, Options& options, OptionId id) {
    if (stored.contains(key)) std::ignore = options.parse(id, stored[key]);
  };
  forEachSetting(settings, readName, readOption);
  for (const auto& [key, value] : stored) {
    if (key.starts_with(kKeyPrefix)) settings.keys[key.substr(kKeyPrefix.size())] = value;
  }
  return settings;
}

Result<> saveSettings(const Settings& settings, const Path& file) {
  Properties members;
  const auto write = [&](const std::string& key, const std::string& value) {
    members.push_back({key, jsonString(value)});
  };
  forEachSetting(settings, write,
                 [&](const std::string& key, const Options& options, OptionId id) { write(key, options.text(id)); });
  for (const auto& [action, key] : settings.keys) write(std::string(kKeyPrefix) + action, key);
  std::vector<std::string> recent;
  for (const Path& path : settings.recent) {
    if (isUtf8(path.string())) recent.push_back(jsonString(path.string()));
  }
  members.push_back({"recent", fmt::format("[{}]", fmt::join(recent, ", "))});
  // If the settings folder cannot be created, writing the settings file will report the error.
  std::ignore = makeFolder(file.parent_path());
  return writeFileSafely(file, [&](const ByteSink& sink) { sink(jsonFile(members)); });
}

void addRecent(Settings& settings, const Path& path) {
  std::erase(settings.recent, path);
  settings.recent.insert(settings.recent.begin(), path);
  settings.recent.resize(std::min(settings.recent.size(), Settings::kMostRecent));
}

}  // namespace hexmap
