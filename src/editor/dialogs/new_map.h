#pragma once

#include "editor/dialogs/map_templates.h"
#include "editor/dialogs/seed_thumbnails.h"
#include "editor/editor.h"
#include "generate/world.h"

namespace hexmap {

/// The New dialog, which previews the map that it would make.
struct NewMapForm {
  GridShape shape{48, 36};  ///< The map's size and layout. Only an ocean, a plain or a world can wrap.
  MapTemplate start = MapTemplate::kPlain;
  int theme = 0;                     ///< The index of a built-in theme.
  int radius = 8;                    ///< The radius of a hexagon board, in hexes.
  bool round = false;                ///< Whether the hexagon board is a circle instead.
  Options world{usualWorld(start)};  ///< The generator's options. An island uses only their seed.
  std::shared_ptr<Task<GeneratedWorld>> making;
  std::optional<GeneratedWorld> result;             ///< The new map, once the background task has made it.
  BoardOutline outline = BoardOutline::kRectangle;  ///< The outline of a generated map.
  bool onlyWorld = false;                           ///< Whether the dialog offers only the World template.
  SeedThumbnails variants;
  Continuation then;                       ///< This function runs once the new map is open.
  std::optional<std::uint32_t> freshSeed;  ///< The seed with which each generated template begins.

  /// Switches to a template, and takes that template's default size.
  void choose(MapTemplate chosen);
  /// Call this after `world` has changed from `before`. Another kind of world gets its default values, and a skirmish
  /// board its small size.
  void followWorld(const Options& before, bool wrapped);
  /// Returns the size and layout of the map that the dialog would make.
  [[nodiscard]] GridShape chosenShape() const;

  [[nodiscard]] WorldRecipe recipe() const;
  /// Starts to make the map in the background, and cancels any earlier attempt.
  void preview(Tab& tab);
  /// Previews the new map once it is ready.
  bool update(Tab& tab);
  [[nodiscard]] bool busy() const { return making != nullptr || variants.making != nullptr; }
  /// Opens the new map, after asking about unsaved changes.
  void accept(Tab& tab) const;
};

/// Opens the New dialog with the values that were chosen last time.
void askForNewMap(Tab& tab);
/// Opens the dialog for generating a world. If the open map was generated, the dialog starts with its recipe.
void askToGenerate(Tab& tab);
/// Makes a flat map of the size in the New dialog, and asks for a picture to trace over it.
void startTracing(Tab& tab);

}  // namespace hexmap
