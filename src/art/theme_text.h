#pragma once

#include "art/theme_parcel.h"
#include "theme/theme.h"

// These functions edit the text of a `.hextheme`, which must be valid. They keep the user's own keys, their order and
// the digits of their numbers, but not their spacing.

namespace hexmap {

/// Returns the text of a theme that only names its base. `base` is the index of a built-in theme.
std::string blankThemeText(std::size_t base);

/// Returns the index of the built-in theme that a theme's text names as its base.
std::size_t baseOfThemeText(const std::string& text);

/// Returns the text of a theme that adds the models of `theme`, for placing by hand, to a built-in theme.
std::string modelsOnBase(const Theme& theme, std::size_t base);

/// The keys that lead from the top of a JSON object to one of its nested members.
using KeyPath = std::vector<std::string>;

/// Returns the JSON of the member that `keys` lead to, if the theme has that member.
std::optional<std::string> jsonAt(const std::string& text, const KeyPath& keys);
/// Sets the member that `keys` lead to. Without `json`, the member is removed.
std::string withJsonAt(const std::string& text, const KeyPath& keys, const std::optional<std::string>& json);

/// Sets the models of a material's slot. Material 0 stands for the slots at the top of the theme.
std::string withSlot(const Theme& theme, const std::string& text, int material, ModelSlot slot,
                     const std::vector<std::string>& names);
/// Returns the models that the theme's own file lists in a material's slot, without those of its base.
std::vector<std::string> namesIn(const Theme& theme, int material, ModelSlot slot);

/// Sets the model of one kind of landmark, counted from 1. Without a model, that kind gets the base's model again.
std::string withLandmark(const std::string& text, int kind, const std::optional<std::string>& model);

}  // namespace hexmap
