#pragma once

#include "art/theme_folder.h"
#include "base/progress.h"
#include "base/result.h"
#include "theme/theme.h"

namespace hexmap {

/// Reads a file, with all that it names. Null for a built-in theme.
std::shared_ptr<const Theme> loadTheme(const std::string& name, const Progress& progress = {});
/// The same from its text, with the files that `folder` has.
Theme themeFromText(Result<std::string> text, ThemeFolder& folder, const Progress& progress = {});

}  // namespace hexmap
