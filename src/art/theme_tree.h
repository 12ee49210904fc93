#pragma once

#include "art/json_tree.h"
#include "art/theme_text.h"

// These functions work on the JSON tree of a `.hextheme`. As in the theme's reader, keys match in any letter case.

namespace hexmap {

/// Returns the value at the path `keys` in a theme's JSON, or null if there is none.
const Json* findInTheme(const Json& tree, const JsonKeyPath& keys);

/// Sets the member at the path `keys` in a theme's JSON, and creates any missing parent objects. Without a value, it
/// removes the member.
void setInThemeTree(Json& tree, std::span<const std::string> keys, std::optional<Json> value);

/// Prints a theme's JSON tree as the text of a `.hextheme` file.
inline std::string themeTextOf(const Json& tree) { return jsonText(tree, JsonLineLayout::kOutline) + "\n"; }

}  // namespace hexmap
