#pragma once

#include "art/adopt.h"
#include "editor/editor.h"

namespace hexmap {

// Choosing the map's theme is an undo step. Changing a theme's file is not: the file is written at once, and every map
// that uses the theme follows.

/// Gives the map a theme. `name` is the name of a built-in theme, or the path of a theme's file.
void chooseTheme(Tab& tab, const std::string& name);
void browseForTheme(Tab& tab);

/// Reads the theme's files again when they change, or when an undo brings back another theme. Returns whether the map
/// looks different now.
bool keepThemeCurrent(Tab& tab);

/// Returns the new text of a theme's file. It runs on another thread.
using ThemeChange = std::function<Result<ThemeWithAddedArt>(const Theme&)>;
/// Runs once a theme's file has changed. `name` is that of the model or material that the change added.
using AfterThemeChange = std::function<void(Tab&, const std::string& name)>;

/// Rewrites the file of the map's theme. If the map has a built-in theme, it first asks where to keep a copy.
void changeTheme(Tab& tab, const ThemeChange& change, const AfterThemeChange& then = {});

}  // namespace hexmap
