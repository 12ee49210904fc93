#pragma once

#include "art/adopt.h"
#include "editor/editor.h"

namespace hexmap {

// Choosing a map's theme can be undone. Editing a theme cannot: its file is written at once, which affects every map
// that uses the theme.

/// Gives the map a theme. `name` is the name of a built-in theme, or the path of a theme's file.
void chooseTheme(Tab& tab, const std::string& name);
void browseForTheme(Tab& tab);

/// Reloads the map's theme when its files change, or when an undo restores another theme. Returns whether the map must
/// be redrawn.
bool keepThemeCurrent(Tab& tab);

/// A function that returns the edited text of a theme file. It runs on a worker thread.
using ThemeTextEditFunction = std::function<Result<ThemeWithAddedArt>(const Theme&)>;
/// A callback that runs after a theme file was edited. `name` names the model or material that the edit added.
using AfterThemeChange = std::function<void(Tab&, const std::string& name)>;

/// Applies `change` to the map's theme file. If the map has a built-in theme, the user is first asked where to save an
/// editable copy.
void changeTheme(Tab& tab, const ThemeTextEditFunction& change, const AfterThemeChange& then = {});

}  // namespace hexmap
