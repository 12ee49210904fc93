#pragma once

#include "art/theme_parcel.h"
#include "theme/theme.h"

// These functions edit the text of a `.hextheme`, which must be valid. They keep the user's own keys, their order and
// the digits of their numbers, but not their spacing.

namespace hexmap {

/// Returns the JSON text of a theme that inherits everything from the built-in theme with the index `base`.
std::string blankThemeText(std::size_t base);

/// Returns the index of the built-in theme that a theme's text names as its base.
std::size_t baseOfThemeText(const std::string& text);

/// Returns the JSON text of a theme that is the built-in theme `base` plus the models of `theme`, which the user can
/// then place by hand.
std::string modelsOnBase(const Theme& theme, std::size_t base);

/// A path to a nested JSON member, as the list of keys from the root object.
using JsonKeyPath = std::vector<std::string>;

/// Returns the JSON text of the member at the path `keys` in a theme's text, or nothing if there is no such member.
std::optional<std::string> jsonAt(const std::string& text, const JsonKeyPath& keys);
/// Returns a theme's text with the member at the path `keys` set to `json`, or removed if there is no `json`.
std::string withJsonAt(const std::string& text, const JsonKeyPath& keys, const std::optional<std::string>& json);

/// Returns a theme's text with the models `names` in one slot of a material. Material 0 selects the theme-wide "slots"
/// object.
std::string withSlot(const Theme& theme, const std::string& text, int material, ThemeModelRole slot,
                     const std::vector<std::string>& names);
/// Returns the models that a theme's own file lists in a material's slot. Models inherited from the base theme are left
/// out.
std::vector<std::string> namesIn(const Theme& theme, int material, ThemeModelRole slot);

/// Returns a theme's text with `model` set for one kind of landmark, counted from 1. Without a model, the base theme's
/// model is restored.
std::string withLandmark(const std::string& text, int kind, const std::optional<std::string>& model);

}  // namespace hexmap
