#pragma once

#include "art/theme_text.h"
#include "editor/editor.h"

namespace hexmap {

// These commands change the textures and models in the user's own theme, through `changeTheme`.

/// Gives the terrain at that index of the palette the picture in `file` as its texture.
void textureTerrain(Tab& tab, int terrain, const Path& file);
void browseForTexture(Tab& tab);

/// Returns `text`, a version of the theme's file, with `models` put into one of the theme's slots or taken out of it.
std::string withModelIn(const Theme& theme, const std::string& text, const std::vector<std::string>& models,
                        ModelSlot slot, bool given);
/// Puts a model into one of the theme's slots, or takes it out.
void setModelSlot(Tab& tab, const std::string& model, ModelSlot slot, bool given);
/// Makes a model one kind of landmark, which counts from 1, or gives that kind its built-in model again.
void setLandmarkModel(Tab& tab, const std::string& model, int kind, bool given);
void removeModel(Tab& tab, const std::string& model);

/// Sets one member of the theme's file to a JSON value. Without `json`, it removes the member.
void setInTheme(Tab& tab, const KeyPath& keys, const std::optional<std::string>& json);

}  // namespace hexmap
