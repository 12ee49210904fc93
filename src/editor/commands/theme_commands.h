#pragma once

#include "art/theme_text.h"
#include "editor/editor.h"

namespace hexmap {

// The map's theme is an edit like any other. What is in a theme's file is not: it is written at once, and all maps that
// have the theme follow.

/// A built-in theme's name, or a file's path.
void chooseTheme(Editor& editor, const std::string& name);
void browseForTheme(Editor& editor);

/// Reads the theme's files again when they change, or when an undo brings another. Returns whether the look has
/// changed.
bool keepThemeCurrent(Editor& editor);

/// Asks what one or more models are for.
struct ModelForm {
  std::vector<Path> files;
  Shared<std::vector<std::string>> landmarks;  ///< The labels that `options` shows for the theme's landmarks.
  Options options{rows(*landmarks)};

  /// The rows refer to `landmarks`, which must outlive them.
  static OptionRows rows(std::span<const std::string> landmarks = {});
  void accept(Editor& editor) const;
};

/// Adds it to the form on top, or opens one.
void offerModel(Editor& editor, const Path& file);
void browseForModel(Editor& editor);
/// For the Model tool, which it takes up.
void chooseModel(Editor& editor, const std::string& name);

// These ask for a file first, unless the map has a theme of the user's own that can be written.
void textureTerrain(Editor& editor, int terrain, const Path& file);
void browseForTexture(Editor& editor);
/// Puts a model into one of the theme's slots, or takes it out.
void setModelSlot(Editor& editor, const std::string& model, Slot slot, bool given);
/// Makes a model one kind of landmark, which counts from 1, or gives that kind its built-in model again.
void setLandmarkModel(Editor& editor, const std::string& model, int kind, bool given);
void removeModel(Editor& editor, const std::string& model);
/// Without `json`, it removes the member.
void setInTheme(Editor& editor, const KeyPath& keys, const std::optional<std::string>& json);

}  // namespace hexmap
