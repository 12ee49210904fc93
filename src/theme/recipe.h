#pragma once

#include "base/result.h"
#include "map/colour.h"
#include "theme/solids.h"
#include "theme/theme.h"

namespace hexmap {

// A `.hextheme` as it is written, before any name in it has been looked up. docs/themes.md describes it.

using SlotLists = std::array<std::optional<std::vector<std::string>>, kSlotNames.size()>;

inline constexpr std::array<std::string_view, 6> kModelKeys{"file", "solids", "scale", "tinted", "stretch", "origin"};
inline constexpr std::array<std::string_view, 11> kMaterialKeys{"words", "color",  "grain", "texture", "size", "slots",
                                                                "kind",  "frozen", "trees", "symbol",  "board"};
/// Those of "colors".
std::vector<std::string_view> colourKeys();

struct ModelRecipe {
  Model model;  ///< Without its geometry.
  std::string file;
  Solids solids;
};

struct MaterialRecipe {
  Material material;  ///< Its texture and its slots are still empty, and it has only the traits that the file states.
  SlotLists slots;
  std::optional<bool> frozen;
};

struct ThemeRecipe {
  std::vector<ModelRecipe> models;
  std::vector<MaterialRecipe> materials;
  SlotLists slots;
  std::map<std::string, Colour> paints;
  Theme settings;  ///< Its colours, light, palette and problems.
};

using VisitKey = std::function<void(const std::string& key, JsonValue value, const std::string& named)>;
/// Gives each key of one of its objects in lower case, with what to call that member in a message.
void forEachKey(JsonReader& json, JsonValue object, const std::string& what, const VisitKey& visit);

/// With all that it takes from its base. A key that is unknown is only noted among the problems.
Result<ThemeRecipe> readRecipe(std::string text);
const ThemeRecipe& builtinRecipe(std::size_t index);

}  // namespace hexmap
