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

/// Calls `visitName(key, string)` and `visitOption(key, options, id)` for all that is stored but the keys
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
    std::ignore = writeFileSafely(Path(file) += ".damaged", [&](const Sink& sink) { sink(text); });
  }
}

}  // namespace

OptionRows viewOptions() {
  return {
      {.id = "grid", .label = "Grid", .initial = "true"},
      {.id = "names", .label = "Names", .initial = "true"},
      {.id = "panel", .label = "Side panel", .initial = "true"},
      {.id = "panel-width", .kind = OptionKind::kNumber, .initial = "21", .range = {21, 60}},
      {.id = "scrolling",
       .kind = OptionKind::kChoice,
       .alternatives = {{"zoom", "Scrolling zooms (a mouse)"}, {"pan", "Scrolling pans (a trackpad)"}}},
      {.id = "minimap", .label = "Minimap", .initial = "true"},
      {.id = "legend", .label = "Legend", .initial = "true"},
      {.id = "veil", .label = "Shade hidden hexes", .initial = "true"},
      {.id = "territories", .label = "Show the territories", .initial = "true"},
      {.id = "animate-water", .label = "Animate water"},
      {.id = "labels",
       .kind = OptionKind::kChoice,
       .initial = "none",
       .alternatives = {{"none", "No labels"}, {"coordinates", "Hex numbers"}, {"elevation", "Heights"}}},
      {.id = "quality",
       .kind = OptionKind::kChoice,
       .alternatives = {{"fast", kFastQuality.name}, {"balanced", kBalancedQuality.name}, {"best", kBestQuality.name}}},
      {.id = "scale", .kind = OptionKind::kWhole, .range = {75, 300}}};
}

OptionRows windowOptions() {
  const auto whole = [](std::string_view id, Interval range) {
    return Option{.id = id, .kind = OptionKind::kWhole, .range = range};
  };
  constexpr Interval kPlace{-32767, 32767};
  constexpr Interval kSize{1, 16384};
  return {whole("x", kPlace), whole("y", kPlace), whole("width", kSize), whole("height", kSize), {.id = "maximised"}};
}

OptionRows newMapOptions() {
  const auto whole = [](std::string_view id, std::string_view initial, Interval range) {
    return Option{.id = id, .kind = OptionKind::kWhole, .initial = initial, .range = range};
  };
  const auto choice = [](std::string_view id, const std::vector<Alternative>& alternatives) {
    return Option{
        .id = id, .kind = OptionKind::kChoice, .initial = alternatives.front().id, .alternatives = alternatives};
  };
  return {choice("start", {{"ocean"}, {"island"}, {"plain"}, {"hexcrawl"}, {"battle-sheet"}, {"hexagon"}, {"world"}}),
          whole("columns", "30", {1, kMaxMapSide}),
          whole("rows", "24", {1, kMaxMapSide}),
          whole("radius", "8", {0, kMaxMapSide}),
          choice("orientation", {{"pointy"}, {"flat"}}),
          choice("stagger", {{"odd"}, {"even"}}),
          choice("theme", {{"medieval"}, {"desert"}, {"winter"}, {"colony"}}),
          {.id = "round"},
          {.id = "wrap"}};
}

Option destinationOption() {
  return {.id = "destination",
          .kind = OptionKind::kChoice,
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
  const auto readOption = [&](const std::string& key, Options& options, std::string_view id) {
    if (stored.contains(key)) std::ignore = options.parse(id, stored[key]);
  };
  forEachSetting(settings, readName, readOption);
  for (const auto& [key, value] : stored) {
    if (key.starts_with(kKeyPrefix)) settings.keys[key.substr(kKeyPrefix.size())] = value;
  }
  return settings;
}

Result<> saveSettings(const Settings& settings, const Path& file) {
  std::string text = "{\n";
  const auto write = [&](const std::string& key, const std::string& value) {
    text += fmt::format("  {}: {},\n", jsonString(key), jsonString(value));
  };
  forEachSetting(settings, write, [&](const std::string& key, const Options& options, std::string_view id) {
    write(key, options.text(id));
  });
  for (const auto& [action, key] : settings.keys) write(std::string(kKeyPrefix) + action, key);
  std::vector<std::string> recent;
  for (const Path& path : settings.recent) {
    if (isUtf8(path.string())) recent.push_back(jsonString(path.string()));
  }
  text += fmt::format("  \"recent\": [{}]\n}}\n", fmt::join(recent, ", "));
  // A failure is reported by the write.
  std::ignore = makeFolder(file.parent_path());
  return writeFileSafely(file, [&](const Sink& sink) { sink(text); });
}

void addRecent(Settings& settings, const Path& path) {
  std::erase(settings.recent, path);
  settings.recent.insert(settings.recent.begin(), path);
  settings.recent.resize(std::min(settings.recent.size(), Settings::kMostRecent));
}

}  // namespace hexmap
