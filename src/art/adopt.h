#pragma once

#include "art/model_scale.h"
#include "platform/system.h"
#include "theme/model.h"
#include "theme/theme.h"

namespace hexmap {

// These functions add a user's models and textures to a theme on the disk. They never write over an existing file of
// art.

/// The edited text of a theme, and the name of the model or material that was added to it.
struct ThemeWithAddedArt {
  std::string text;
  std::string name;
};

/// Copies a model and the files that it names into the theme's folder, unless they lie there already, and adds the
/// model to `text`. The model is scaled to fit `slot`, or without a slot one hex. Fails if the model cannot be read.
Result<ThemeWithAddedArt> adoptModel(const Path& theme, const std::string& text, const Path& file,
                                     std::optional<ModelSlot> slot);
/// Copies a picture into the theme's folder, and makes it the texture of `material` in `text`.
Result<ThemeWithAddedArt> adoptTexture(const Path& theme, const std::string& text, const Path& file,
                                       const std::string& material);

/// Writes a theme as a new file, with its art beside it. Fails if other files are in the way.
Result<> copyTheme(const Theme& theme, const Path& to);

}  // namespace hexmap
