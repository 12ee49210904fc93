#pragma once

#include "editor/editor.h"
#include "generate/recipe.h"
#include "generate/world.h"

namespace hexmap {

/// Runs some of the generator's stages on the map, or on its selection, and shows the result as the options change.
struct GeneratorForm {
  std::string_view title;
  std::string introduction;
  Stages stages;
  Options options;
  std::shared_ptr<Task<Result<World>>> making;
  std::optional<Result<World>> result;  ///< Once it is known.

  /// Starts on it in the background, in place of any that was under way.
  void preview(Tab& tab);
  /// Shows it once it is ready.
  bool update(Tab& tab);
  [[nodiscard]] bool busy() const { return making != nullptr; }
  void accept(Tab& tab) const;
};

/// What the window offers to generate.
struct GeneratorCommand {
  std::string_view id;
  std::string_view title;
  std::string_view introduction;
  Stages stages;
};
/// The first is all of a world, and needs a selection.
std::span<const GeneratorCommand> allGeneratorCommands();

void askToRunStages(Tab& tab, const GeneratorCommand& row);

/// After the window has changed `options` from `before`: if that was the kind of world, the sliders take the values
/// that suit the new one. If it was the wrapping, only the sliders that the user has not moved follow it.
void followPreset(Options& options, const Options& before, GridShape shape, bool wrapped);

}  // namespace hexmap
