#pragma once

#include "base/result.h"
#include "map/colour.h"
#include "theme/solids.h"
#include "theme/theme.h"

namespace hexmap {

// These structs hold a parsed `.hextheme` file, before its models and textures are loaded. docs/themes.md describes the
// file.

using ModelNamesBySlot = std::array<std::optional<std::vector<std::string>>, kSlotNames.size()>;

inline constexpr std::array<std::string_view, 6> kModelKeys{"file", "solids", "scale", "tinted", "stretch", "origin"};
inline constexpr std::array<std::string_view, 11> kMaterialKeys{"words", "color",  "grain", "texture", "size", "slots",
                                                                "kind",  "frozen", "trees", "symbol",  "board"};
/// Returns the keys that a theme file's "colors" object may have.
std::vector<std::string_view> colourKeys();

struct ParsedModel {
  Model model;  ///< The model's settings. Its geometry is not loaded yet.
  std::string file;
  std::vector<ModelPrimitive> solids;
};

struct ParsedMaterial {
  /// The parsed material. Its texture and models are not loaded yet, and it has only the traits that the theme file
  /// states.
  Material material;
  ModelNamesBySlot slots;
  std::optional<bool> frozen;
};

struct ParsedTheme {
  std::vector<ParsedModel> models;
  std::vector<ParsedMaterial> materials;
  ModelNamesBySlot slots;
  std::map<std::string, Colour> paints;
  Theme settings;  ///< The parsed theme, with only its colours, light, palette and warnings filled in.
};

using JsonMemberVisitor = std::function<void(const std::string& key, JsonValue value, const std::string& named)>;
/// Calls `visit` for each member of a JSON object, with its key in lower case and a name for it in error messages.
void forEachKey(JsonReader& json, JsonValue object, const std::string& what, const JsonMemberVisitor& visit);

/// Parses a theme file, and fills in what it inherits from its base theme. An unknown key only adds a warning.
Result<ParsedTheme> parseTheme(std::string text);
const ParsedTheme& parsedBuiltinTheme(std::size_t index);

}  // namespace hexmap
