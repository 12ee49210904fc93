#include "exchange/native.h"

#include "base/text.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/layers.h"
#include "map/reframe.h"
#include "map/version.h"

namespace hexmap {
namespace {

/// Keys at the top are the user's, but one with the name of ours has most likely been put in the wrong place.
std::vector<std::string> misplacedKeys(const Map& map) {
  const auto layers =
      std::span(kStoredLayers).first(formatVersionOf(map) == 1 ? kFirstLayers.size() : kStoredLayers.size());
  std::vector<std::string> warnings;
  for (const Property& own : map.data->unknownKeys) {
    const std::string key = lowerCase(own.key);
    std::string advice;
    if (std::ranges::count(layers, key, &StoredLayer::name) > 0) advice = "a layer belongs inside \"layers\"";
    for (const std::string_view name : kStyleKeys) {
      if (key == lowerCase(name)) advice = "a style key belongs inside \"style\"";
    }
    for (const std::string_view name : {"layers", "markers", "style", "orientation", "stagger", "properties"}) {
      if (key == name) advice = fmt::format("ours is \"{}\", in lower case", name);
    }
    if (key != own.key && std::ranges::count(kNewMapKeys, key) > 0)
      advice = fmt::format("ours is \"{}\", in lower case", key);
    if (!advice.empty())
      warnings.push_back(fmt::format("{} at the top is kept as a key of your own, and has no effect: {}",
                                     jsonString(own.key), advice));
  }
  return warnings;
}

Result<Loaded> readNative(Import file, const Progress& progress) {
  const Result<Map> map = readHexmap(std::move(file.bytes), progress);
  if (!map) return std::unexpected(map.error());
  return Loaded{*map, misplacedKeys(*map)};
}

Result<std::string> describeNative(const Export& what) {
  Map part = reframe(what.map, what.region).value();
  return moveOwnKeys(part);
}

Result<> writeNative(const Export& what, const Path& path, const Progress& progress) {
  const auto write = [&](const Sink& sink) {
    std::uintmax_t size = 0;
    const auto withinLimit = [&](std::string_view bytes) {
      size += bytes.size();
      // It could not be opened again.
      if (size > kMaxHexmapBytes) throw std::system_error(std::make_error_code(std::errc::file_too_large));
      sink(bytes);
    };
    writeHexmap(reframe(what.map, what.region).value(), withinLimit, progress);
  };
  return writeFileSafely(path, write, what.disk);
}

}  // namespace

Format nativeFormat() {
  return {.id = "hexmap",
          .name = "hexmap file",
          .extension = kNativeExtension,
          .uses = {{Destination::kEditor, "hexmap",
                    "A copy of the map for the players, or a part of it as a map of its own."}},
          .holds = allGameParts(),
          .namesFiles = true,
          .mostBytes = kMaxHexmapBytes,
          .read = readNative,
          .write = writeNative,
          .describe = describeNative};
}

}  // namespace hexmap
