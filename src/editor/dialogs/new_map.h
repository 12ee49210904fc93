#pragma once

#include "editor/dialogs/map_templates.h"
#include "editor/dialogs/seed_thumbnails.h"
#include "editor/editor.h"
#include "generate/world.h"

namespace hexmap {

struct NewMapForm {
  GridShape shape{48, 36};  ///< Its wrap counts only for an ocean, a plain or a world.
  MapTemplate start = MapTemplate::kPlain;
  int theme = 0;                     ///< One that is built in.
  int radius = 8;                    ///< Of a hexagon board.
  bool round = false;                ///< That is a circle instead.
  Options world{usualWorld(start)};  ///< An island uses its seed too.
  std::shared_ptr<Task<World>> making;
  std::optional<World> result;            ///< Once it is known.
  Outline outline = Outline::kRectangle;  ///< Of one that is generated.
  bool onlyWorld = false;                 ///< It offers no other start.
  SeedThumbnails variants;
  Continuation then;                       ///< Follows once the map is open.
  std::optional<std::uint32_t> freshSeed;  ///< The seed with which each generated start begins.

  /// Also takes that start's usual size.
  void choose(MapTemplate chosen);
  /// After `world` has changed from `before`: gives another kind of world its usual values, and a skirmish its size.
  void followWorld(const Options& before, bool wrapped);
  /// That of the map that it would make.
  [[nodiscard]] GridShape chosenShape() const;

  [[nodiscard]] WorldRecipe recipe() const;
  /// Starts to make the map in the background, in place of any that was under way.
  void preview(Tab& tab);
  /// Shows it once it is ready.
  bool update(Tab& tab);
  [[nodiscard]] bool busy() const { return making != nullptr || variants.making != nullptr; }
  /// Asks about unsaved changes first.
  void accept(Tab& tab) const;
};

/// With what was chosen last time.
void askForNewMap(Tab& tab);
/// With the open map's recipe, if it was generated.
void askToGenerate(Tab& tab);
/// Makes a plain of the size in the form on top, and asks for a picture to lay over it.
void startTracing(Tab& tab);

}  // namespace hexmap
