#include "editor/storage/map_collection.h"

#include "edit/clip.h"
#include "edit/outline_edit.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "platform/folders.h"
#include "platform/unicode.h"
#include "scene/minimap.h"

namespace hexmap {
namespace {

constexpr std::uintmax_t kMostBytes = 32 << 20;

std::optional<StampOrBrushLibrary::SavedMapPiece> readItem(const Path& file, FileTimeAndSize stamp) {
  if (extensionOf(file) != kNativeExtension || stamp.size > kMostBytes) return std::nullopt;
  const Result<Map> map = readHexmap(readFile(file).value_or(""));
  if (!map || map->grid.bounds().area() > StampOrBrushLibrary::kMostCells) return std::nullopt;
  const std::string* name = propertyJson(map->data->properties, "name");
  Map shown = *map;
  shown.grid = setAbsent(shown.grid, CellSet(shown.grid.bounds()) - clipOfMap(shown).cells, true);
  return StampOrBrushLibrary::SavedMapPiece{file, stamp,
                                            textOfJson(name != nullptr ? *name : "").value_or(file.stem().string()),
                                            *map, std::make_shared<const RgbaImage>(thumbnailOf(shown))};
}

}  // namespace

void StampOrBrushLibrary::refresh() {
  const std::vector<SavedMapPiece> known = std::exchange(items_, {});
  for (const FolderEntry& entry : listFolder(folder_).value_or(std::vector<FolderEntry>())) {
    const FileTimeAndSize stamp = stampOf(entry.path).value_or(FileTimeAndSize{});
    const auto old = std::ranges::find(known, entry.path, &SavedMapPiece::file);
    if (std::optional<SavedMapPiece> item =
            old != known.end() && old->stamp == stamp ? *old : readItem(entry.path, stamp))
      items_.push_back(std::move(*item));
  }
  std::ranges::sort(items_, {}, [](const SavedMapPiece& item) { return std::pair(caseFolded(item.name), item.file); });
}

Result<> StampOrBrushLibrary::add(const std::string& name, const Map& map) {
  UserData data = *map.data;
  data.properties.insert(data.properties.begin(), {"name", jsonString(name)});
  Map named = map;
  named.data = std::move(data);
  std::string text;
  writeHexmap(named, [&](std::string_view more) { text += more; });
  if (text.size() > kMostBytes) return failure("It takes {} MB, and the limit is 32", text.size() >> 20U);
  if (Result<> made = makeFolder(folder_); !made) return made;
  const Path file = folder_ / uniqueName().append(kNativeExtension);
  if (const Result<> written = writeFileSafely(file, [&](const ByteSink& sink) { sink(text); }); !written)
    return failure("{}: {}", file.string(), written.error());
  refresh();
  return {};
}

void StampOrBrushLibrary::remove(const Path& file) {
  removeEntry(file);
  refresh();
}

}  // namespace hexmap
