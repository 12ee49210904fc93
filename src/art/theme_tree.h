#pragma once

#include "art/json_tree.h"
#include "art/theme_text.h"

// These functions work on the JSON tree of a `.hextheme`. As in the theme's reader, keys match in any letter case.

namespace hexmap {

/// Returns the value that `keys` lead to, or null if there is none.
const Json* findInTheme(const Json& tree, const KeyPath& keys);

/// Puts `value` where `keys` lead, and makes the objects on the way. Without a value, it removes the member.
void setInThemeTree(Json& tree, std::span<const std::string> keys, std::optional<Json> value);

/// Returns the text of the theme's file.
inline std::string themeTextOf(const Json& tree) { return jsonText(tree, JsonLayout::kOutline) + "\n"; }

}  // namespace hexmap
