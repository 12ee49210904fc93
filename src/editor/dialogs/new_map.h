#pragma once

#include "editor/dialogs/starts.h"
#include "editor/dialogs/variants.h"
#include "editor/editor.h"
#include "generate/world.h"

namespace hexmap {

struct NewMapForm {
  GridShape shape{48, 36};  ///< Its wrap counts only for an ocean, a plain or a world.
  Start start = Start::kPlain;
  int theme = 0;                     ///< One that is built in.
  int radius = 8;                    ///< Of a hexagon board.
  bool round = false;                ///< That is a circle instead.
  Options world{usualWorld(start)};  ///< An island uses its seed too.
  std::shared_ptr<Task<World>> making;
  std::optional<World> result;            ///< Once it is known.
  Outline outline = Outline::kRectangle;  ///< Of one that is generated.
  bool onlyWorld = false;                 ///< It offers no other start.
  Variants variants;
  Continuation then;                       ///< Follows once the map is open.
  std::optional<std::uint32_t> freshSeed;  ///< The seed with which each generated start begins.

  /// Also takes that start's usual size.
  void choose(Start chosen);
  /// After `world` has changed from `before`: gives another kind of world its usual values, and a skirmish its size.
  void followWorld(const Options& before, bool wrapped);
  /// That of the map that it would make.
  [[nodiscard]] GridShape chosenShape() const;

  [[nodiscard]] WorldRecipe recipe() const;
  /// Starts to make the map in the background, in place of any that was under way.
  void preview(Editor& editor);
  /// Shows it once it is ready.
  bool update(Editor& editor);
  [[nodiscard]] bool busy() const { return making != nullptr || variants.making != nullptr; }
  /// Asks about unsaved changes first.
  void accept(Editor& editor) const;
};

/// With what was chosen last time.
void askForNewMap(Editor& editor);
/// With the open map's recipe, if it was generated.
void askToGenerate(Editor& editor);
/// Makes a plain of the size in the form on top, and asks for a picture to lay over it.
void startTracing(Editor& editor);

}  // namespace hexmap
