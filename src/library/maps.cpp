#include <fmt/format.h>

#include "base/bytes.h"
#include "edit/apply_theme.h"
#include "format/hexmap_format.h"
#include "generate/recipe.h"
#include "generate/world.h"
#include "library/calls.h"
#include "map/members/uids.h"
#include "map/players/players.h"
#include "map/shape_options.h"
#include "theme/theme.h"

using namespace hexmap;

namespace {

/// Parses a string of command-line flags, such as "--size 8x6 --seed=3 --wrap".
CommandLineFlags flagsIn(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  CommandLineFlags flags;
  std::string* open = nullptr;
  for (std::size_t start = 0; (start = text.find_first_not_of(kSpace)) != std::string_view::npos;) {
    const std::string_view word = text.substr(start, text.find_first_of(kSpace, start) - start);
    text.remove_prefix(start + word.size());
    if (!word.starts_with("--")) {
      demand(open != nullptr, "expected an option such as --size, not \"{}\"", word);
      *std::exchange(open, nullptr) = word;
      continue;
    }
    const std::size_t equals = std::min(word.find('='), word.size());
    const auto [entry, added] =
        flags.emplace(word.substr(2, equals - 2), equals < word.size() ? word.substr(equals + 1) : "true");
    demand(added, "--{} is given twice", entry->first);
    open = equals < word.size() ? nullptr : &entry->second;
  }
  return flags;
}

/// Parses command-line style options for a new map into settings for the world generator. `rows` defines the options
/// that are allowed besides the map's shape and theme.
WorldRecipe recipeFrom(const char* options, const OptionDeclarations& rows) {
  CommandLineFlags flags = flagsIn(checkedText(options));
  const auto [shape, outline] = valueOr(HEXMAP_BAD_ARGUMENT, takeBoardShape(flags));
  if (const Result<> size = checkShape(shape); !size) throw CApiError(HEXMAP_REFUSED, size.error());
  WorldRecipe recipe = recipeOf(shape, valueOr(HEXMAP_BAD_ARGUMENT, takeOptions(rows, flags)));
  recipe.outline = outline;
  const auto theme = flags.extract("theme");
  recipe.theme = theme ? theme.mapped() : kThemeNames.front();
  const std::optional<std::size_t> builtin = builtinThemeNamed(recipe.theme);
  demand(builtin.has_value(), "--theme: expected one of {}", fmt::join(kThemeNames, ", "));
  recipe.theme = builtinTheme(*builtin).name;
  for (const auto& [id, value] : flags) demand(false, "there is no option --{}", id);
  return recipe;
}

const std::string& answeredText(hexmap_map& handle, const std::function<void(const ByteSink&)>& write) {
  // Saving gives a uid to each list item that lacks one, so the map in memory gets them first, to match the saved text.
  handle.map = withUids(handle.map);
  std::string text;
  write([&](std::string_view more) { text += more; });
  return answered(handle, std::move(text));
}

}  // namespace

hexmap_status hexmap_create(const char* options, hexmap_map** map) {
  return guarded({options, map}, [&] {
    const WorldRecipe recipe = recipeFrom(options, {});
    *map = new hexmap_map{withTerrainsOfTheme(withTheme(blankMap(recipe.shape, recipe.outline), recipe.theme))};
  });
}

hexmap_status hexmap_generate(const char* options, hexmap_map** map) {
  return guarded({options, map}, [&] {
    *map = new hexmap_map{valueOr(HEXMAP_REFUSED, generateWorld(recipeFrom(options, worldOptions()))).map};
  });
}

hexmap_status hexmap_load(const void* bytes, size_t size, hexmap_map** map) {
  return guarded({bytes, map}, [&] {
    demand(size <= std::min<std::uintmax_t>(kMaxHexmapBytes, PTRDIFF_MAX), "no map has {} bytes", size);
    *map = new hexmap_map{valueOr(HEXMAP_BAD_FILE, readHexmap({static_cast<const char*>(bytes), size}))};
  });
}

hexmap_status hexmap_copy(hexmap_map* map, hexmap_map** copy) {
  return guarded({map, copy}, [&] { *copy = new hexmap_map{map->map}; });
}

hexmap_status hexmap_for_players(hexmap_map* map, hexmap_map** copy) {
  return guarded({map, copy}, [&] {
    const Result<> readable = checkFogIsReadable(map->map);
    if (!readable) throw CApiError(HEXMAP_REFUSED, readable.error());
    Map seen = forPlayers(map->map);
    // A theme path that leads outside the map's folder is private, so it is cleared from the players' map. The C
    // library reads no theme files, so it cannot substitute the built-in theme that the file is based on.
    if (const std::string& theme = seen.look.theme;
        theme.contains("..") || theme.contains(':') || theme.starts_with('/') || theme.starts_with('\\'))
      seen.look.theme.clear();
    *copy = new hexmap_map{seen};
  });
}

hexmap_status hexmap_save(hexmap_map* map, const char** bytes, size_t* size) {
  return guarded({map, bytes, size}, [&] {
    const std::string& text = answeredText(*map, [&](const ByteSink& sink) { writeHexmap(map->map, sink); });
    *bytes = text.c_str();
    *size = text.size();
  });
}

hexmap_status hexmap_describe(hexmap_map* map, const char** json) {
  return guarded({map, json}, [&] {
    *json = answeredText(*map, [&](const ByteSink& sink) { writeHexmapWithoutCells(map->map, sink); }).c_str();
  });
}

void hexmap_free(hexmap_map* map) { delete map; }

hexmap_status hexmap_get_info(hexmap_map* map, hexmap_info* info) {
  return guarded({map, info}, [&] {
    const Map& held = map->map;
    const auto [width, height, layout, wrap] = held.grid.shape();
    *info = {held.style.radius,
             held.style.elevationStep,
             width,
             height,
             layout.pointy() ? 0 : 1,
             shiftOf(layout, 0),
             wrap ? 1 : 0,
             static_cast<int>(held.palette->size()),
             static_cast<int>(held.markers->size()),
             static_cast<int>(themeOf(held).models.size())};
  });
}
