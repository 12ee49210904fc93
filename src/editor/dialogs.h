#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "editor/recovery.h"
#include "editor/task.h"
#include "generate/world.h"
#include "io/heightmap.h"

// What the editor is asking the user. The `ui` layer draws the topmost, and tests answer it directly.

namespace hexmap {

struct Editor;
using Continuation = std::function<void(Editor&)>;

struct Choice {
  std::string label;
  Continuation run;  ///< May be empty.
};

/// A message. Enter takes the first choice, so that must lose nothing. Escape takes the last that has nothing to
/// run, or failing that the last.
struct Prompt {
  std::string title;
  std::string text;
  std::vector<Choice> choices{{"OK"}};
};

struct FileBrowser {
  struct Entry {
    std::string name;
    bool folder = false;
  };

  std::string title;
  bool saving = false;
  std::vector<std::string> extensions;  ///< When saving, the first is added to a name that has none of them.
  std::function<void(Editor&, const Path&)> onChosen;
  std::string name;  ///< As typed; it may be a whole path.
  Path source;       ///< What the map was imported from, which may not be chosen for saving.
  Path folder;
  std::vector<Entry> entries;
  std::string problem;
  bool focusName = false;  ///< The name field should take the keyboard back.
};

struct NewMapForm {
  WorldRecipe recipe{{48, 36}};  ///< A blank map takes only its shape.
  bool generated = false;
  int palette = 0;  ///< Of a blank map: an index into `builtinPalettes()`.
  std::shared_ptr<Task<Map>> generating;
  std::optional<Map> world;  ///< What the recipe gives, once that is known.
};

struct HeightmapForm {
  Path path;
  ImageSize picture;
  HeightmapPlan plan;
  Options options;  ///< For all else.
  bool keepProportions = true;
};

/// Cells to add on each side; negative to crop.
struct ResizeForm {
  int west = 0;
  int north = 0;
  int east = 0;
  int south = 0;
  int elevation = 0;  ///< Of the new cells, which get the chosen colour.

  bool operator==(const ResizeForm&) const = default;
};

struct ShiftForm {
  int levels = 1;
};

struct SeaLevelForm {
  int level = 0;
};

struct DeleteColourForm {
  int index = 0;
  int replacement = 0;
};

struct RecoveryOffer {
  struct Copy {
    RecoverySlot slot;
    Origin origin;
    std::string age;
  };
  std::vector<Copy> copies;
};

struct ExportForm {};

struct ShortcutSheet {};

struct CommandSearch {
  std::string query;
  int highlighted = 0;
};

using Dialog = std::variant<Prompt, FileBrowser, NewMapForm, HeightmapForm, ResizeForm, ShiftForm, SeaLevelForm,
                            DeleteColourForm, RecoveryOffer, ExportForm, ShortcutSheet, CommandSearch>;

}  // namespace hexmap
