#pragma once

#include "art/model_scale.h"
#include "platform/system.h"
#include "theme/model.h"
#include "theme/theme.h"

namespace hexmap {

// These functions import a user's models and textures into a theme on disk. They never overwrite an existing model or
// texture file.

/// The edited text of a theme, and the name of the model or material that was added to it.
struct ThemeWithAddedArt {
  std::string text;
  std::string name;
};

/// Copies a model file and the files that it refers to into the theme's folder, unless they are there already, and adds
/// the model to the theme's JSON `text`. The model is scaled to suit its role `slot`, or to fit one hex if there is no
/// slot. Fails if the model cannot be read.
Result<ThemeWithAddedArt> adoptModel(const Path& theme, const std::string& text, const Path& file,
                                     std::optional<ThemeModelRole> slot);
/// Copies an image into the theme's folder, and makes it the texture of `material` in the theme's JSON `text`.
Result<ThemeWithAddedArt> adoptTexture(const Path& theme, const std::string& text, const Path& file,
                                       const std::string& material);

/// Writes a theme as a new file, and copies its models and textures beside it. Fails if different files already have
/// the names of those models or textures.
Result<> copyTheme(const Theme& theme, const Path& to);

}  // namespace hexmap
