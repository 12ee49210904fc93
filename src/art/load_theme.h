#pragma once

#include "art/theme_folder.h"
#include "base/progress.h"
#include "base/result.h"
#include "theme/theme.h"

namespace hexmap {

/// Reads a theme file with its models and textures. Returns null if `name` is that of a built-in theme.
std::shared_ptr<const Theme> loadTheme(const std::string& name, const Progress& progress = {});
/// Builds a theme from its text, with the models and textures in `folder`.
Theme themeFromText(Result<std::string> text, ThemeFolder& folder, const Progress& progress = {});

}  // namespace hexmap
