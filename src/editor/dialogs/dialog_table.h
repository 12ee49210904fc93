#pragma once

#include <cstdint>

namespace hexmap {

/// Where a dialog is drawn. A dialog that previews its effect on the map replaces the side panel.
enum class DialogPlacement : std::uint8_t { kCentred, kBesideMap };

/// An X macro that lists every kind of dialog by its state struct. An unlisted struct cannot be opened as a dialog, and
/// a listed one needs a `drawDialog` overload in `ui/dialogs/`, or the program does not link.
#define HEXMAP_DIALOGS(ROW)        \
  ROW(MessageDialog, kCentred)     \
  ROW(FileBrowser, kCentred)       \
  ROW(RecoveryDialog, kCentred)    \
  ROW(HeightmapForm, kCentred)     \
  ROW(ExportForm, kCentred)        \
  ROW(NamePromptForm, kCentred)    \
  ROW(ModelImportForm, kCentred)   \
  ROW(KeyBindingsDialog, kCentred) \
  ROW(CommandSearch, kCentred)     \
  ROW(NewMapForm, kBesideMap)      \
  ROW(GeneratorForm, kBesideMap)   \
  ROW(EditForm, kBesideMap)        \
  ROW(EditTerrainForm, kBesideMap) \
  ROW(DeleteTerrainForm, kBesideMap)

/// Identifies which type of state struct a `Dialog` holds.
enum class DialogKind : std::uint8_t {
#define HEXMAP_KIND(State, placement) k##State,
  HEXMAP_DIALOGS(HEXMAP_KIND)
#undef HEXMAP_KIND
};

/// A type trait that maps a dialog's state struct to its `DialogKind`.
template <class State>
struct DialogKindOf;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name of a type.
#define HEXMAP_ROW(State, placement)                          \
  struct State;                                               \
  template <>                                                 \
  struct DialogKindOf<State> {                                \
    static constexpr DialogKind kKind = DialogKind::k##State; \
  };
HEXMAP_DIALOGS(HEXMAP_ROW)
#undef HEXMAP_ROW
// NOLINTEND(bugprone-macro-parentheses)

DialogPlacement placementOf(DialogKind kind);

}  // namespace hexmap
