#pragma once

#include "platform/system.h"
#include "theme/model.h"
#include "theme/theme.h"

namespace hexmap {

// Bringing a user's files into a theme on the disk. Nothing that is there is written over but the theme's own text.

/// The text of a theme with the changes so far, and the name that the last thing got.
struct Adopted {
  std::string text;
  std::string name;
};

/// Copies a model, with the files that it names, unless it lies in the theme's folder already. Its scale is what suits
/// `slot`, or without one a cell. Fails if it cannot be used.
Result<Adopted> adoptModel(const Path& theme, const std::string& text, const Path& file, std::optional<Slot> slot);
/// The same for the texture of a material.
Result<Adopted> adoptTexture(const Path& theme, const std::string& text, const Path& file, const std::string& material);

/// Writes a theme as a new file, with its art beside it. Fails if other files are in the way.
Result<> copyTheme(const Theme& theme, const Path& to);

/// In three digits.
double scaleThatSuits(const Geometry& geometry, std::optional<Slot> slot);

}  // namespace hexmap
