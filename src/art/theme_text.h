#pragma once

#include <set>

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

// Changes to the text of a `.hextheme` that leave the rest of it as the user had it, but for its spacing.

/// One that only names its base, which must be built in.
std::string blankThemeText(std::size_t base);

/// The text of a theme that is a built-in one with the models of `theme` added, to be placed by hand.
std::string modelsOnBase(const Theme& theme, std::size_t base);

using KeyPath = std::vector<std::string>;

/// The JSON that the keys lead to. `text` must be an object that has been read.
std::optional<std::string> jsonAt(const std::string& text, const KeyPath& keys);
/// With that JSON there, or without the member.
std::string withJsonAt(const std::string& text, const KeyPath& keys, const std::optional<std::string>& json);
/// With the names of those models in a slot, of the theme or, unless that is the plain one, of a material.
std::string withSlot(const Theme& theme, const std::string& text, int material, Slot slot,
                     const std::vector<std::string>& names);
std::vector<std::string> namesIn(const Theme& theme, int material, Slot slot);
/// With `model` as one kind of landmark, which counts from 1, and the other kinds as they were. Without a model, that
/// kind is the base's again.
std::string withLandmark(const std::string& text, int kind, const std::optional<std::string>& model);

/// The text of a theme, and the files that go with it.
struct ThemeParcel {
  std::string text;
  std::set<std::string> files;
};

/// All of a theme that has a text.
ThemeParcel parcelOf(const Theme& theme);
/// Only as much of the map's theme as dresses it. Nothing else leaves a trace, not even its name.
ThemeParcel parcelUsedBy(const Map& map);

}  // namespace hexmap
