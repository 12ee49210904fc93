#pragma once

#include "art/theme_text.h"
#include "editor/editor.h"

namespace hexmap {

// These commands change the textures and 3D models in the user's custom theme, through `changeTheme`.

/// Makes the image in `file` the texture of the terrain whose palette index is `terrain`.
void textureTerrain(Tab& tab, int terrain, const Path& file);
void browseForTexture(Tab& tab);

/// Returns the theme file's JSON `text` with `models` added to a model slot (a role such as trees or houses) if `given`
/// is true, and otherwise removed from that slot.
std::string withModelIn(const Theme& theme, const std::string& text, const std::vector<std::string>& models,
                        ThemeModelRole slot, bool given);
/// Adds a 3D model to one of the theme's model slots (roles such as trees or houses), or removes it from that slot.
void setModelSlot(Tab& tab, const std::string& model, ThemeModelRole slot, bool given);
/// Makes the theme draw landmarks of `kind` (counted from 1) with `model`. If `given` is false, it restores the
/// built-in model.
void setLandmarkModel(Tab& tab, const std::string& model, int kind, bool given);
void removeModel(Tab& tab, const std::string& model);

/// Sets the JSON value at the key path `keys` in the map's theme file. Without `json`, it removes that value.
void setInTheme(Tab& tab, const JsonKeyPath& keys, const std::optional<std::string>& json);

}  // namespace hexmap
