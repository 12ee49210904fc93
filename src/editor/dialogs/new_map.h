#pragma once

#include "editor/dialogs/map_templates.h"
#include "editor/dialogs/seed_thumbnails.h"
#include "editor/editor.h"
#include "generate/world.h"

namespace hexmap {

/// The dialog that creates a new map, and previews it.
struct NewMapForm {
  /// The new map's size and layout. Only the Ocean, Plain and World templates can wrap east-west.
  GridShape shape{48, 36};
  MapTemplate start = MapTemplate::kPlain;
  int theme = 0;                     ///< The index of a built-in theme.
  int radius = 8;                    ///< The radius of a hexagon board, in hexes.
  bool round = false;                ///< Whether the Hexagon template makes a circular board instead.
  Options world{usualWorld(start)};  ///< The world generator's options. The Island template uses only the seed.
  std::shared_ptr<Task<GeneratedWorld>> making;
  std::optional<GeneratedWorld> result;         ///< The new map, once the background task has made it.
  MapOutline outline = MapOutline::kRectangle;  ///< The outline of a generated map.
  bool onlyWorld = false;                       ///< Whether the dialog offers only the World template.
  SeedThumbnails variants;
  TabCallback then;                        ///< This function runs once the new map is open.
  std::optional<std::uint32_t> freshSeed;  ///< The initial random seed for the templates that run the world generator.

  /// Switches the dialog to a new-map template, and resets the map size to that template's default.
  void choose(MapTemplate chosen);
  /// Call this after the generator options in `world` have changed from `before`. A newly chosen world preset gets its
  /// default values, and the Skirmish preset also gets a small map size.
  void followWorld(const Options& before, bool wrapped);
  /// Returns the size and layout of the map that the dialog would make.
  [[nodiscard]] GridShape chosenShape() const;

  [[nodiscard]] WorldRecipe recipe() const;
  /// Starts to build the new map in the background, and cancels any earlier attempt.
  void preview(Tab& tab);
  /// Previews the new map once it is ready.
  bool update(Tab& tab);
  [[nodiscard]] bool busy() const { return making != nullptr || variants.making != nullptr; }
  /// Opens the new map, after asking about unsaved changes.
  void accept(Tab& tab) const;
};

/// Opens the dialog for creating a map, with the values that were chosen last time.
void askForNewMap(Tab& tab);
/// Opens the dialog for generating a world. If the open map was generated, the dialog starts with the same parameters.
void askToGenerate(Tab& tab);
/// Creates a flat map of the size set in the open "New map" dialog, and asks for an image to trace over it.
void startTracing(Tab& tab);

}  // namespace hexmap
