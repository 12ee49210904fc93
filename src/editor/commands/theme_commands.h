#pragma once

#include "art/adopt.h"
#include "editor/editor.h"

namespace hexmap {

// The map's theme is an edit like any other. What is in a theme's file is not: it is written at once, and all maps that
// have the theme follow.

/// A built-in theme's name, or a file's path.
void chooseTheme(Tab& tab, const std::string& name);
void browseForTheme(Tab& tab);

/// Reads the theme's files again when they change, or when an undo brings another. Returns whether the look has
/// changed.
bool keepThemeCurrent(Tab& tab);

/// Returns the new text of a theme's file. It runs on another thread.
using ThemeChange = std::function<Result<Adopted>(const Theme&)>;
/// Runs once a theme's file has changed. `name` is that of the model or material that the change added.
using AfterThemeChange = std::function<void(Tab&, const std::string& name)>;

/// Rewrites the file of the map's theme. If the map has a built-in theme, it first asks where to keep a copy.
void changeTheme(Tab& tab, const ThemeChange& change, const AfterThemeChange& then = {});

}  // namespace hexmap
