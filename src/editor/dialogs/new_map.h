#pragma once

#include "editor/dialogs/starts.h"
#include "editor/editor.h"
#include "generate/world.h"

namespace hexmap {

struct NewMapForm {
  GridShape shape{48, 36};  ///< Its wrap counts only for a rectangle that is not generated.
  Start start = Start::kPlain;
  int theme = 0;                     ///< One that is built in.
  int radius = 8;                    ///< Of a hexagon board.
  bool round = false;                ///< That is a circle instead.
  Options world{usualWorld(start)};  ///< An island uses its seed too.
  std::shared_ptr<Task<Map>> making;
  std::optional<Map> result;  ///< Once it is known.
  Continuation then;          ///< Follows once the map is open.

  /// Also takes that start's usual size.
  void choose(Start chosen);
  /// That of the map that it would make.
  [[nodiscard]] GridShape chosenShape() const;

  /// Starts to make the map in the background, in place of any that was under way.
  void preview(Editor& editor);
  /// Shows it once it is ready.
  bool update(Editor& editor);
  [[nodiscard]] bool busy() const { return making != nullptr; }
  /// Asks about unsaved changes first.
  void accept(Editor& editor) const;
};

/// With what was chosen last time.
void askForNewMap(Editor& editor);
void askToGenerate(Editor& editor);
/// Makes a plain of the size in the form on top, and asks for a picture to lay over it.
void startTracing(Editor& editor);

}  // namespace hexmap
