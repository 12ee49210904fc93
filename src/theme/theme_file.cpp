#include "theme/theme_file.h"

#include <ranges>

#include <fmt/format.h>

#include "base/find.h"
#include "format/json_text.h"
#include "format/object_reader.h"
#include "map/builtin.h"

// The build embeds the files of assets/themes/ under these names. Each ends with a zero byte.
extern "C" {
extern const char hexmap_medieval_hextheme[], hexmap_desert_hextheme[], hexmap_winter_hextheme[],
    hexmap_colony_hextheme[];
}

namespace hexmap {
namespace {

constexpr std::array<std::pair<std::string_view, Colour ThemeColours::*>, 9> kColourKeys{
    {{"water", &ThemeColours::water},
     {"shallows", &ThemeColours::shallows},
     {"shore", &ThemeColours::shore},
     {"road", &ThemeColours::road},
     {"cliff", &ThemeColours::cliff},
     {"stone", &ThemeColours::stone},
     {"roof", &ThemeColours::roof},
     {"sky", &ThemeColours::sky},
     {"light", &ThemeColours::light}}};

constexpr std::array<std::string_view, 2> kFlagNames{"true", "false"};

GroundKind kindCalled(std::string_view name) {
  const auto* found = findIn(kGroundKindNames, name);
  return found == nullptr ? GroundKind::kPlain : static_cast<GroundKind>(found - kGroundKindNames.data());
}

/// Parses a theme file, and applies its settings on top of those of its base theme.
class ThemeFileParser {
 public:
  ThemeFileParser(JsonReader& json, ParsedTheme base, bool builtin)
      : json_(json), recipe_(std::move(base)), builtin_(builtin) {}

  ParsedTheme read() && {
    // A theme file's top-level "slots" object is read first, because it overrides the slots of the base theme's
    // materials, but not those of the file's own materials.
    json_.forEachTopMember([&](std::string_view key, JsonValue value) {
      if (lowerCase(key) == "slots") replaceSlots(readSlots(value, "\"slots\""));
    });
    json_.forEachTopMember([&](std::string_view key, JsonValue value) { readMember(lowerCase(key), value); });
    return std::move(recipe_);
  }

 private:
  void skip(JsonValue value, const std::string& what, std::span<const std::string_view> known) {
    json_.copy(value);
    recipe_.settings.problems.push_back(
        fmt::format("{} has no effect; the keys there are {}", what, fmt::join(known, ", ")));
  }

  void readMember(const std::string& key, JsonValue value) {
    const std::string what = jsonString(headOf(key, 100));
    Theme& settings = recipe_.settings;
    if (key == "models") {
      int count = 0;
      json_.forEachMember(value, what, [&](std::string_view name, JsonValue model) {
        if (++count > Theme::kMostModels) json_.fail(fmt::format("a theme has at most {} models", Theme::kMostModels));
        readModel(std::string(name), model);
      });
    } else if (key == "materials") {
      forEachKey(json_, value, what, [&](const std::string& name, JsonValue material, const std::string& named) {
        readMaterial(name, material, named);
      });
    } else if (key == "colors") {
      forEachKey(json_, value, what, [&](const std::string& name, JsonValue colour, const std::string& named) {
        readThemeColour(name, colour, named);
      });
    } else if (key == "paints") {
      forEachKey(json_, value, what, [&](const std::string& name, JsonValue colour, const std::string& named) {
        recipe_.paints[name] = readColour(json_, colour, named);
      });
    } else if (key == "palette") {
      settings.palette.clear();
      json_.forEachMember(value, what, [&](std::string_view name, JsonValue colour) {
        if (settings.palette.size() == kMaxPaletteSize)
          json_.fail(fmt::format("a palette has at most {} colours", kMaxPaletteSize));
        settings.palette.push_back({std::string(name), readColour(json_, colour, what)});
      });
    } else if (key == "sun") {
      settings.sun = json_.number(value, what, MapAppearance::kBearings);
    } else if (key == "hour") {
      settings.hour = json_.number(value, what, MapAppearance::kHours);
    } else if (key != "format" && key != "version" && key != "base" && key != "slots") {
      skip(value, what,
           std::to_array<std::string_view>(
               {"base", "models", "slots", "materials", "colors", "paints", "palette", "sun", "hour"}));
    }
  }

  void readThemeColour(const std::string& name, JsonValue value, const std::string& what) {
    const auto* row = findIn(kColourKeys, name, [](const auto& each) { return each.first; });
    if (row == nullptr) {
      skip(value, what, colourKeys());
      return;
    }
    ThemeColours& colours = recipe_.settings.colours;
    const Colour colour = colours.*row->second = readColour(json_, value, what);
    ownShallows_ = ownShallows_ || name == "shallows";
    // A theme that sets only the colour of deep water gets a paler shade of it for the shallows, since the base theme's
    // would clash.
    const auto paler = [](int channel, int toward) {
      return static_cast<std::uint8_t>(((3 * channel) + (2 * toward)) / 5);
    };
    if (name == "water" && !ownShallows_)
      colours.shallows = {paler(colour.r, 170), paler(colour.g, 235), paler(colour.b, 220)};
  }

  /// Reads a list of names. A single string counts as a list of one name.
  std::vector<std::string> readNames(JsonValue value, const std::string& what) {
    if (value.raw_json_token().starts_with('"')) return {json_.text(value, what)};
    return readList(json_, value, what, "name", Theme::kMostModels,
                    [&](JsonValue name, const std::string&) { return json_.text(name, what); });
  }

  ModelNamesBySlot readSlots(JsonValue object, const std::string& what) {
    ModelNamesBySlot slots;
    forEachKey(json_, object, what, [&](const std::string& key, JsonValue value, const std::string& named) {
      if (const auto* slot = findIn(kSlotNames, key); slot != nullptr) {
        slots[slot - kSlotNames.data()] = readNames(value, named);
      } else {
        skip(value, named, kSlotNames);
      }
    });
    // If a theme sets no models for halls, it uses its own houses, and for wall posts its own towers. The base theme's
    // models would not match their style.
    for (const auto& [follower, leader] : {std::pair{ThemeModelRole::kHalls, ThemeModelRole::kBuildings},
                                           {ThemeModelRole::kPost, ThemeModelRole::kTower}}) {
      auto& list = slots[static_cast<std::size_t>(follower)];
      if (!list) list = slots[static_cast<std::size_t>(leader)];
    }
    return slots;
  }

  void replaceSlots(const ModelNamesBySlot& slots) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
      if (!slots[i]) continue;
      recipe_.slots[i] = slots[i];
      for (ParsedMaterial& material : recipe_.materials) material.slots[i].reset();
    }
  }

  void readModel(const std::string& name, JsonValue object) {
    const std::string what = "model " + jsonString(headOf(name, 100));
    ParsedModel recipe{{.name = name, .builtin = builtin_}};
    forEachKey(json_, object, what, [&](const std::string& key, JsonValue value, const std::string& named) {
      if (key == "file") {
        recipe.file = json_.text(value, named);
      } else if (key == "solids") {
        recipe.solids = readSolids(json_, value, what);
      } else if (key == "scale") {
        recipe.model.scale = static_cast<float>(json_.number(value, named, {1e-9, 1e6}));
      } else if (key == "origin") {
        recipe.model.origin = static_cast<ModelOrigin>(json_.choice(value, named, kModelOriginNames));
      } else if (key == "tinted" || key == "stretch") {
        (key == "tinted" ? recipe.model.tinted : recipe.model.stretch) = json_.flag(value, named);
      } else {
        skip(value, named, kModelKeys);
      }
    });
    if (recipe.file.empty() == recipe.solids.empty()) json_.fail(what + R"( needs either "file" or "solids")");
    const auto old = std::ranges::find(recipe_.models, name,
                                       [](const ParsedModel& each) -> const std::string& { return each.model.name; });
    // A model in a user's theme does not replace a base theme's model of the same name, because other models of the
    // base theme may be built from that one. Both are kept.
    if (old != recipe_.models.end() && builtin_) {
      *old = std::move(recipe);
    } else {
      recipe_.models.push_back(std::move(recipe));
    }
  }

  /// Reads a material's trait, which should be one of `names`. Any other value gives a warning and returns `otherwise`,
  /// because an older theme file may use the same key for its author's own data.
  std::string_view readTrait(JsonValue value, const std::string& what, std::span<const std::string_view> names,
                             std::string_view otherwise) {
    const std::string json = json_.copy(value);
    if (const auto* name = findIn(names, lowerCase(textOfJson(json).value_or(json)))) return *name;
    recipe_.settings.problems.push_back(fmt::format("{} has no effect; it can be {}", what, fmt::join(names, ", ")));
    return otherwise;
  }

  void readMaterial(const std::string& name, JsonValue object, const std::string& what) {
    std::vector<ParsedMaterial>& all = recipe_.materials;
    auto found = std::ranges::find(all, name, [](const ParsedMaterial& each) { return each.material.name; });
    if (found == all.end()) {
      if (all.size() == Material::kMost)
        json_.fail(fmt::format("a theme has at most {} materials, with those of its base", Material::kMost));
      found = all.insert(all.begin() + added_++, {{.name = name, .words = {name}}});
      found->material.traits.kind = kindCalled(name);
    }
    Material& material = found->material;
    MaterialTraits& traits = material.traits;
    bool coloured = false;
    forEachKey(json_, object, what, [&](const std::string& key, JsonValue value, const std::string& named) {
      if (key == "words") {
        material.words = readNames(value, named);
        std::ranges::transform(material.words, material.words.begin(), lowerCase);
        material.words.insert(material.words.begin(), name);
      } else if (key == "color") {
        material.colour = readColour(json_, value, what);
        coloured = true;
      } else if (key == "grain") {
        material.grain = static_cast<ProceduralTextureKind>(json_.choice(value, named, kGrainNames));
      } else if (key == "texture") {
        material.textureFile = json_.text(value, named);
      } else if (key == "size") {
        material.size = json_.number(value, named, {0.01, 10'000});
      } else if (key == "slots") {
        std::ranges::transform(readSlots(value, named), found->slots, found->slots.begin(),
                               [](const auto& own, const auto& base) { return own ? own : base; });
      } else if (key == "kind") {
        traits.kind = kindCalled(readTrait(value, named, kGroundKindNames, nameOf(traits.kind)));
      } else if (key == "frozen") {
        const std::string_view word = readTrait(value, named, kFlagNames, "");
        if (!word.empty()) found->frozen = word == "true";
      } else if (key == "trees") {
        traits.treeSymbol = readTrait(value, named, kTreeSymbolNames, traits.treeSymbol);
      } else if (key == "symbol") {
        traits.groundSymbol = readTrait(value, named, kGroundSymbolNames, traits.groundSymbol);
      } else if (key == "board") {
        traits.boardGround = readTrait(value, named, kBoardGroundNames, traits.boardGround);
      } else {
        skip(value, named, kMaterialKeys);
      }
    });
    if (!material.textureFile.empty() && !coloured) material.colour.reset();
  }

  JsonReader& json_;
  ParsedTheme recipe_;
  bool builtin_;
  bool ownShallows_ = false;
  /// The number of materials that the theme file has added so far. They are inserted before the base theme's, so that
  /// their keywords are matched first.
  int added_ = 0;
};

/// Checks a theme file's format and version, and returns the index of its base theme. This is done first, so that a
/// newer file is reported as newer and not as damaged.
std::size_t readHeading(JsonReader& json) {
  bool hasFormat = false;
  std::size_t base = 0;
  json.forEachTopMember([&](std::string_view typed, JsonValue value) {
    const std::string key = lowerCase(typed);
    if (key == "format") hasFormat = lowerCase(json.text(value, "\"format\"")) == "hextheme";
    if (key == "base") base = json.choice(value, "\"base\"", kThemeNames);
    if (key == "version" && json.integer(value, "\"version\"", 1, INT_MAX) > 1)
      json.fail("this hexmap reads themes of version 1; update hexmap");
  });
  if (!hasFormat) throw JsonError(R"(this is not a theme: it lacks "format": "hextheme")");
  return base;
}

template <const char* kText>
const ParsedTheme& parsedEmbeddedTheme() {
  static const ParsedTheme kRecipe = [] {
    JsonReader json(kText);
    const bool first = kText == hexmap_medieval_hextheme;
    return ThemeFileParser(
               json,
               first ? ParsedTheme{.settings = {.palette = usualPalette()}} : parsedBuiltinTheme(readHeading(json)),
               true)
        .read();
  }();
  return kRecipe;
}

}  // namespace

void forEachKey(JsonReader& json, JsonValue object, const std::string& what, const JsonMemberVisitor& visit) {
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    visit(lowerCase(key), value, fmt::format("{}: {}", what, jsonString(headOf(key, 100))));
  });
}

std::vector<std::string_view> colourKeys() {
  const auto keys = kColourKeys | std::views::keys;
  return {keys.begin(), keys.end()};
}

Result<ParsedTheme> parseTheme(std::string text) try {
  JsonReader json(std::move(text));
  return ThemeFileParser(json, parsedBuiltinTheme(readHeading(json)), false).read();
} catch (const JsonError& error) {
  return std::unexpected(error.what());
}

const ParsedTheme& parsedBuiltinTheme(std::size_t index) {
  return std::array{parsedEmbeddedTheme<hexmap_medieval_hextheme>, parsedEmbeddedTheme<hexmap_desert_hextheme>,
                    parsedEmbeddedTheme<hexmap_winter_hextheme>, parsedEmbeddedTheme<hexmap_colony_hextheme>}[index]();
}

}  // namespace hexmap
