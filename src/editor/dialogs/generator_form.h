#pragma once

#include "editor/editor.h"
#include "generate/recipe.h"
#include "generate/world.h"

namespace hexmap {

/// The dialog that runs some of the world generator's stages on the map or its selection, and previews the result.
struct GeneratorForm {
  std::string_view title;
  std::string introduction;
  GeneratorStages stages;
  Options options;
  std::shared_ptr<Task<Result<GeneratedWorld>>> making;
  std::optional<Result<GeneratedWorld>> result;  ///< The generated map, once the background task has finished.

  /// Starts the world generator in the background, and cancels any earlier run.
  void preview(Tab& tab);
  /// Previews the generated map once it is ready.
  bool update(Tab& tab);
  [[nodiscard]] bool busy() const { return making != nullptr; }
  void accept(Tab& tab) const;
};

/// One item of the Map > Generate menu, with the generator's stages that it runs.
struct GeneratorCommand {
  std::string_view id;
  std::string_view title;
  std::string_view introduction;
  GeneratorStages stages;
};
/// Lists the items of the Map > Generate menu. The first runs all the default generator stages, and needs a selection.
std::span<const GeneratorCommand> allGeneratorCommands();

void askToRunStages(Tab& tab, const GeneratorCommand& row);

/// Adjusts the world generator's sliders after the user has changed `options` from `before`. Choosing another world
/// preset resets the sliders to its defaults. Toggling east-west wrapping resets only the sliders that the user has not
/// moved.
void followPreset(Options& options, const Options& before, GridShape shape, bool wrapped);

}  // namespace hexmap
