#pragma once

#include "editor/editor.h"
#include "generate/world.h"
#include "map/builtin.h"

namespace hexmap {

struct NewMapForm {
  GridShape shape{48, 36};
  bool generated = false;
  int palette = 0;                        ///< Of a blank map: an index into `builtinPalettes()`.
  Outline outline = Outline::kRectangle;  ///< Of a blank map too, and so are the next two.
  int radius = 12;                        ///< Of a hexagon.
  bool wrap = false;
  Options world{worldOptions()};

  std::shared_ptr<Task<Map>> generating;
  std::optional<Map> result;  ///< What `world` gives, once that is known.

  /// That of the map that it would make.
  [[nodiscard]] GridShape chosenShape() const;

  /// Starts to generate the world in the background, in place of any that was under way.
  void preview(Editor& editor);
  /// Shows it once it is ready.
  bool update(Editor& editor);
  [[nodiscard]] bool busy() const { return generating != nullptr; }
  /// Asks about unsaved changes first.
  void accept(Editor& editor) const;
};

}  // namespace hexmap
